"""Local and global variables."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.codes import Code
from mlir_ir.dialects.shared.attributes import parse_attribute_of
from mlir_ir.dialects.shared.symbols import referent
from mlir_ir.dialects.spirv import specialization, types
from mlir_ir.dialects.spirv.constants import CONSTANT, REFERENCE, origin_fault
from mlir_ir.dialects.spirv.modules import linkage_of
from mlir_ir.dialects.spirv.tokens import (
    parse_colon_type,
    parse_flat_symbol,
    parse_i32,
    parse_named,
    set_implied_enum,
)
from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.attributes import StringAttr, TypeAttr
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Type
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

_LOCAL = "spirv.Variable"
_GLOBAL = "spirv.GlobalVariable"
_ADDRESS = "spirv.mlir.addressof"


def _parse_decorations_and_type(parser: OpParser) -> Typed:
    if parser.at_word():
        keyword = parser.keyword(("bind", "built_in"))
        parser.expect("(")
        if keyword == "bind":
            parse_named(parser, "descriptor_set", parse_i32)
            parser.expect(",")
            parse_named(parser, "binding", parse_i32)
        else:
            parse_named(
                parser, keyword, lambda _: parse_attribute_of(parser, StringAttr, "a string")
            )
        parser.expect(")")
    parser.attr_dict()
    pointer = parse_colon_type(parser)
    if not types.is_known(pointer.type):
        raise UnreadableError
    if not types.is_pointer(pointer.type):
        message = f"a variable's type is a !spirv.ptr, but this is {pointer.type}"
        parser.fail("invalid-type", pointer.span, message)
    return pointer


def _accept_opening(parser: OpParser, keyword: str) -> bool:
    """`keyword(`, which may stand before the decorations."""
    if not parser.at_word() or parser.token in ("bind", "built_in"):
        return False
    parser.keyword((keyword, "bind", "built_in"))
    parser.expect("(")
    return True


@parses(_LOCAL)
def parse_local(parser: OpParser) -> None:
    initializer = []
    if _accept_opening(parser, "init"):
        initializer.append(parser.operand())
        parser.expect(")")
    pointer = _parse_decorations_and_type(parser)
    parser.add_operands("initializer", initializer, types.pointee_of(pointer.type))
    parser.add_results("pointer", [pointer])
    set_implied_enum(parser, "storage_class", types.storage_class_of(pointer.type), pointer.span)


@parses(_GLOBAL)
def parse_global(parser: OpParser) -> None:
    parser.symbol_name()
    if _accept_opening(parser, "initializer"):
        parse_named(parser, "initializer", parse_flat_symbol)
        parser.expect(")")
    pointer = _parse_decorations_and_type(parser)
    parser.set_attribute("type", TypeAttr(pointer.type), pointer.span)


@verifies(_LOCAL)
def local_is_in_function_storage(form: Form) -> Iterator[Finding]:
    for storage in types.storage_class_of(form.result.type), case(form, "storage_class"):
        if storage not in ("Function", None):
            message = f"a {_LOCAL} is in Function storage; {storage} needs a {_GLOBAL}"
            yield Finding("memory-space-mismatch", form.result, message)
            return


@verifies(_LOCAL)
def local_is_no_part_of_the_interface(form: Form) -> Iterator[Finding]:
    for name in "descriptor_set", "binding", "built_in":
        if name in form.attributes:
            yield Finding("invalid-attribute", form.at(name), f"only a {_GLOBAL} may have a {name}")
            return


@verifies(_LOCAL)
def local_physical_pointer_says_if_it_aliases(form: Form) -> Iterator[Finding]:
    return _aliasing_faults(form, form.result.type)


@verifies(_GLOBAL, since="23")
def global_physical_pointer_says_if_it_aliases(form: Form) -> Iterator[Finding]:
    if (declared := form.attr("type", TypeAttr)) and types.is_pointer(declared.value):
        yield from _aliasing_faults(form, declared.value)


def _aliasing_faults(form: Form, pointer: Type) -> Iterator[Finding]:
    held = types.pointee_of(pointer)
    if not types.is_physical(types.params_of(held, types.ARRAY).get("elementType", held)):
        return
    aliased = "aliased_pointer" in form.attributes
    if aliased == ("restrict_pointer" in form.attributes):
        message = "a variable that holds a physical buffer pointer needs exactly one of"
        code: Code = "invalid-attribute" if aliased else "missing-attribute"
        yield Finding(code, None, f"{message} aliased_pointer and restrict_pointer")


@verifies_in_context(_LOCAL)
def local_initializer_is_constant(op: Operation, _: Context) -> Iterator[Finding]:
    for operand in op.form.operands:
        if fault := origin_fault(op, operand, "an initializer", (CONSTANT, REFERENCE, _ADDRESS)):
            yield fault


@verifies(_GLOBAL)
def global_points_to_module_storage(form: Form) -> Iterator[Finding]:
    declared = form.attr("type", TypeAttr)
    if not declared or not types.is_known(declared.value):
        return
    if not types.is_pointer(declared.value):
        message = f"a variable's type is a !spirv.ptr, but this is {declared}"
        yield Finding("invalid-type", form.at("type"), message)
    elif (storage := types.storage_class_of(declared.value)) in ("Generic", "Function"):
        message = f"a {_GLOBAL} cannot be in {storage} storage"
        yield Finding("memory-space-mismatch", form.at("type"), message)


@verifies(_GLOBAL, since="23")
def imported_global_has_no_initializer(form: Form) -> Iterator[Finding]:
    if "initializer" in form.attributes and linkage_of(form) == "Import":
        message = "a variable whose linkage is Import cannot have an initializer"
        yield Finding("invalid-attribute", form.at("initializer"), message)


@verifies_in_context(_GLOBAL)
def global_initializer_is_a_spec_constant(op: Operation, context: Context) -> Iterator[Finding]:
    found = referent(op, context, "initializer", (specialization.SCALAR, specialization.COMPOSITE))
    if isinstance(found, Finding):
        yield found


@verifies_in_context(_ADDRESS)
def address_has_the_globals_type(op: Operation, context: Context) -> Iterator[Finding]:
    yield from specialization.result_has_the_symbols_type(op, context, "variable", (_GLOBAL,))
