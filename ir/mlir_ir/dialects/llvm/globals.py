"""The definitions of globals, aliases and indirect functions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.llvm import types
from mlir_ir.dialects.llvm.constants import byte_count, string_fault
from mlir_ir.dialects.llvm.functions import has_body
from mlir_ir.dialects.llvm.keywords import (
    CONSTANT,
    LINKAGE,
    THREAD_LOCAL,
    UNNAMED_ADDRESS,
    VISIBILITY,
    parse_choice,
    parse_comdat,
    parse_keywords,
    print_comdat,
    print_keywords,
)
from mlir_ir.dialects.llvm.predicates import is_outwardly_compatible
from mlir_ir.dialects.shared.functions import print_optional_body
from mlir_ir.dialects.shared.regions import on_parent, yielded
from mlir_ir.dialects.shared.type_lists import mismatch
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import (
    ArrayAttr,
    Attribute,
    FloatAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
    TypeAttr,
)
from mlir_ir.model.elements import DenseElementsAttr, ElementsAttr
from mlir_ir.model.form import Form, RegionHeader
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I8, TOKEN, OpaqueType, Type, type_name
from mlir_ir.ods.hooks import (
    Context,
    parses,
    parses_directive,
    prints,
    prints_directive,
    verifies,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

_ALIAS_KEYWORDS = (LINKAGE, VISIBILITY, THREAD_LOCAL, UNNAMED_ADDRESS)
_GLOBAL_KEYWORDS = (*_ALIAS_KEYWORDS, CONSTANT)
_WITHOUT_STORAGE = ("llvm.void", "llvm.token", "llvm.metadata", "llvm.label")
_NAMED_BARRIER = "amdgcn.named.barrier"
_BARRED_LINKAGES = {
    "llvm.mlir.alias": ("appending", "extern_weak", "common"),
    "llvm.mlir.ifunc": ("appending", "extern_weak", "common", "available_externally"),
}


@parses("llvm.mlir.global")
def parse_global(parser: OpParser) -> None:
    parse_keywords(parser, _GLOBAL_KEYWORDS)
    parse_global_from_name(parser)


def parse_global_from_name(parser: OpParser) -> None:
    parser.symbol_name()
    parser.expect("(")
    value = None if parser.token == ")" else parser.attribute_as("value")
    parser.expect(")")
    parse_comdat(parser)
    parser.attr_dict()
    region = RegionHeader(None, parser.form.span)
    if isinstance(value, StringAttr) and parser.token != ":":
        parser.set_attribute("global_type", TypeAttr(types.array(I8, byte_count(value))))
    else:
        _parse_type(parser, "global_type")
        if parser.at_region():
            region = parser.region()
    parser.regions["initializer"] = [region]


@parses("llvm.mlir.alias")
def parse_alias(parser: OpParser) -> None:
    parse_keywords(parser, _ALIAS_KEYWORDS)
    parse_alias_from_name(parser)


def parse_alias_from_name(parser: OpParser) -> None:
    parser.symbol_name()
    parser.attr_dict()
    _parse_type(parser, "alias_type")
    parser.regions["initializer"] = [parser.region()]


def _parse_type(parser: OpParser, attribute: str) -> None:
    parser.expect(":")
    typed = parser.typed()
    parser.set_attribute(attribute, TypeAttr(typed.type), typed.span)


@prints("llvm.mlir.global")
def print_global(printer: OpPrinter) -> None:
    print_keywords(printer, _GLOBAL_KEYWORDS)
    printer.write(" ")
    printer.symbol_name()
    printer.write("(", printer.attr("value", Attribute) or "", ")")
    print_comdat(printer)
    printer.attr_dict(("global_type",))
    printer.write(" : ", printer.draft.attributes["global_type"])
    print_optional_body(printer)


@parses_directive("llvm.LLVMLinkage")
def parse_linkage(parser: OpParser, _: Variable) -> None:
    parse_choice(parser, LINKAGE)


@prints_directive("llvm.LLVMLinkage")
def print_linkage(printer: OpPrinter, linkage: Variable) -> None:
    printer.write(
        LINKAGE.keyword(printer.attr(linkage.name, Attribute), printer.definition.dialects) or ""
    )


def _stored_type(form: Form) -> Type | None:
    held = form.attr("global_type", TypeAttr) or form.attr("alias_type", TypeAttr)
    return held.value if held and not isinstance(held.value, OpaqueType) else None


def _may_be_zero(value: Attribute) -> bool:
    if isinstance(value, (IntegerAttr, FloatAttr)):
        return not value.value
    if isinstance(value, ArrayAttr):
        return all(map(_may_be_zero, value.values))
    if isinstance(value, DenseElementsAttr):
        return not any(value.values)
    return isinstance(value, (ElementsAttr, OpaqueAttr))


@verifies("llvm.mlir.global", "llvm.mlir.alias")
def type_can_be_stored(form: Form) -> Iterator[Finding]:
    if not (type_ := _stored_type(form)):
        return
    at = form.at("global_type") or form.at("alias_type")
    has_no_storage = type_ is TOKEN or type_name(type_) in _WITHOUT_STORAGE
    if has_no_storage or is_outwardly_compatible(type_) is False:
        yield Finding("invalid-type", at, f"{form.name} cannot have the type {type_}")


@verifies("llvm.mlir.global")
def value_suits_the_global(form: Form) -> Iterator[Finding]:
    type_, value, at = _stored_type(form), form.attributes.get("value"), form.at("value")
    if type_ is None:
        return
    target = types.target_name(type_)
    if isinstance(value, StringAttr) and (fault := string_fault(value, type_)):
        yield Finding("type-mismatch", at, fault)
    elif target is not None and not target.startswith("spirv.") and target != _NAMED_BARRIER:
        yield Finding("invalid-type", form.at("global_type"), f"no global can hold {type_}")
    elif target is not None and value:
        yield Finding("invalid-attribute", at, f"a global of {type_} cannot be given a value")


@verifies("llvm.mlir.global")
def linkage_suits_the_global(form: Form) -> Iterator[Finding]:
    linkage, value, type_ = LINKAGE.of(form), form.attributes.get("value"), _stored_type(form)
    if linkage == "common" and value and not _may_be_zero(value):
        yield Finding("invalid-attribute", form.at("value"), "a common global's value must be zero")
    elif linkage == "appending" and type_ and type_name(type_) != "llvm.array":
        message = f"an appending global must be an array, not {type_}"
        yield Finding("invalid-type", form.at("global_type"), message)


@verifies("llvm.mlir.global")
def alignment_is_a_power_of_two(form: Form) -> Iterator[Finding]:
    alignment = form.attr("alignment", IntegerAttr)
    if alignment and (alignment.value % 2**64).bit_count() != 1:
        message = f"the alignment is {alignment.value}, which is not a power of two"
        yield Finding("invalid-attribute", form.at("alignment"), message)


@verifies(*_BARRED_LINKAGES)
def linkage_suits_another_name(form: Form) -> Iterator[Finding]:
    if (linkage := LINKAGE.of(form)) in _BARRED_LINKAGES[form.name]:
        message = f"{form.name} cannot have {linkage} linkage"
        yield Finding("invalid-attribute", form.at("linkage"), message)


@verifies_in_context("llvm.mlir.global", "llvm.mlir.alias")
def return_is_written_out(op: Operation, _: Context) -> Iterator[Finding]:
    end = yielded(op.regions[0], "llvm.return")
    if end and not end.op and (has_body(op) or op.name == "llvm.mlir.alias"):
        last = next(reversed(op.regions[0].blocks[0].operations), None)
        message = "an initializer must end with llvm.return"
        yield Finding("missing-terminator", None, message, owner=last)


@verifies_in_context("llvm.mlir.global")
def initializer_gives_the_only_value(op: Operation, _: Context) -> Iterator[Finding]:
    type_, end = _stored_type(op.form), yielded(op.regions[0], "llvm.return")
    if "value" in op.form.attributes and has_body(op):
        message = "a global has a value or an initializer, but not both"
        yield Finding("invalid-region", op.form.at("value"), message)
    elif type_ and end and end.op:
        fault = mismatch(end.operands, [type_], "returned value", "the global needs")
        if fault:
            yield on_parent(fault, end.op)


@verifies_in_context("llvm.mlir.alias")
def alias_returns_a_pointer(op: Operation, _: Context) -> Iterator[Finding]:
    if not (end := yielded(op.regions[0], "llvm.return")) or not end.op:
        return
    type_ = end.operands[0].type if end.operands else None
    if type_ is None or types.is_not_pointer(type_):
        message = f"an alias must return a pointer, but this returns {type_ or 'nothing'}"
        yield on_parent(Finding("invalid-type", None, message), end.op)


@verifies_in_context("llvm.mlir.global", "llvm.mlir.alias")
def initializer_has_no_effects(op: Operation, _: Context) -> Iterator[Finding]:
    for block in op.regions[0].blocks[:1]:
        for inner in block.operations:
            if inner.form.valid and inner is not block.terminator and _has_effects(inner.form):
                message = f"{inner.name} may touch memory, which an initializer cannot do"
                related = Related(op, "the initializer belongs to this")
                yield Finding("wrong-parent", None, message, related=related, owner=inner)


def _has_effects(form: Form) -> bool:
    if form.name in ("llvm.load", "llvm.store"):
        return True
    return not form.has_trait("Pure") and not form.has_trait("MemoryEffectOpInterface")
