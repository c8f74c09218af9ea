"""The wasmssa dialect."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import first_fault
from mlir_ir.dialects.shared.functions import parse_optional_body, parse_signature, set_dictionaries
from mlir_ir.dialects.shared.regions import entry_block
from mlir_ir.dialects.shared.symbols import declared_here, name_of, referent
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import UNIT, StringAttr, TypeAttr
from mlir_ir.model.form import Form, RegionHeader, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import UNKNOWN, DialectType, FunctionType, OpaqueType, Type, bit_width
from mlir_ir.ods.hooks import (
    Context,
    infers,
    parses,
    parses_directive,
    verifies,
    verifies_in_context,
)
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.spelling import type_from


def _held(local: Type) -> Type | None:
    """The type of the value in a local; None for a type that is known not to be a local."""
    if isinstance(local, DialectType) and local.name == "wasmssa.local":
        element: Type = local.params["elementType"]
        return element
    return UNKNOWN if isinstance(local, OpaqueType) else None


def _local(form: Form, held: Type) -> Type:
    return type_from(f"!wasmssa<local ref to {held}>", form.dialects) if held.exact else UNKNOWN


def _accept(parser: OpParser, word: str) -> bool:
    """This dialect's keywords may be quoted."""
    return parser.accept(word) or parser.accept(f'"{word}"')


def _parse_flag(parser: OpParser, word: str, attribute: str) -> None:
    span = parser.span
    if _accept(parser, word):
        parser.set_attribute(attribute, UNIT, span)


def _parse_value_type(parser: OpParser) -> None:
    typed = parser.typed()
    parser.set_attribute("type", TypeAttr(typed.type), typed.span)


@parses("wasmssa.func")
def parse_function(parser: OpParser) -> None:
    def held_by(given: Typed) -> Type:
        if (held := _held(given.type)) is None:
            message = f"an argument is a local such as !wasmssa<local ref to i32>, not {given.type}"
            parser.fail("invalid-type", given.span, message)
        return held

    _parse_flag(parser, "exported", "exported")
    parser.symbol_name()
    signature = parse_signature(parser)
    type_ = FunctionType([held_by(it) for it in signature.inputs], signature.type.results)
    parser.set_attribute("functionType", TypeAttr(type_), signature.span)
    set_dictionaries(parser, "arg_attrs", signature.input_attributes, signature.span)
    set_dictionaries(parser, "res_attrs", signature.result_attributes, signature.span)
    parser.attr_dict_with_keyword()
    parser.regions["body"] = [parse_optional_body(parser, signature.arguments)]


@parses("wasmssa.global")
def parse_global(parser: OpParser) -> None:
    _parse_flag(parser, "exported", "exported")
    parser.symbol_name()
    _parse_value_type(parser)
    _parse_flag(parser, "mutable", "isMutable")
    parser.expect(":")
    parser.regions["initializer"] = [parser.region()]


@parses("wasmssa.import_global")
def parse_imported_global(parser: OpParser) -> None:
    for attribute, word in ("importName", "from"), ("moduleName", "as"):
        span = parser.span
        parser.set_attribute(attribute, StringAttr(parser.string()), span)
        if not _accept(parser, word):
            parser.expected(f"`{word}`")
    parser.symbol_name()
    _parse_flag(parser, "mutable", "isMutable")
    parser.expect(":")
    _parse_value_type(parser)


@parses_directive("wasmssa.ElseRegion")
def parse_else(parser: OpParser, region: Variable) -> None:
    header = parser.region() if _accept(parser, "else") else RegionHeader(None, parser.form.span)
    parser.set(region, [header])


@verifies_in_context("wasmssa.func")
def arguments_are_locals(op: Operation, _: Context) -> Iterator[Finding]:
    block, signature = entry_block(op.regions[0]), op.form.type_attr("functionType")
    if block and isinstance(signature, FunctionType):
        locals_ = [_local(op.form, each) for each in signature.inputs]
        takes = f"{name_of(op.form)} takes"
        yield from types_match(block.arguments, locals_, "entry block argument", takes)


@verifies_in_context("wasmssa.global")
@first_fault
def initializer_is_constant(op: Operation, _: Context) -> Iterator[Finding]:
    for inner in op.regions[0].walk():
        constant = inner.name == "wasmssa.return" or inner.form.has_trait("ConstantExprOpTrait")
        if inner.form.definition and not constant:
            message = f"an initializer must be constant, but this holds {inner.name}"
            yield Finding("invalid-region", None, message, related=Related(inner, "it is here"))


@verifies_in_context("wasmssa.global_get")
def initializer_reads_only_constant_imports(op: Operation, context: Context) -> Iterator[Finding]:
    if not op.enclosing("wasmssa.global"):
        return
    target = referent(op, context, "global", ["wasmssa.import_global"])
    if isinstance(target, Finding):
        yield target
    elif target and "isMutable" in target.form.attributes:
        message = f"an initializer must be constant, but {name_of(target.form)} is mutable"
        at = op.form.at("global")
        yield Finding("invalid-symbol", at, message, related=declared_here(target))


@infers("wasmssa.local")
def local_of_its_type(form: Form) -> list[Type]:
    return [_local(form, form.type_attr("type"))]


@infers("wasmssa.local_get", "wasmssa.local_tee")
def value_of_the_local(form: Form) -> list[Type] | None:
    held = _held(form.operand("localVar").type)
    return [held] if held else None


@verifies("wasmssa.local_set", "wasmssa.local_tee")
def value_fits_the_local(form: Form) -> Iterator[Finding]:
    value, held = form.operand("value"), _held(form.operand("localVar").type)
    if held and differ(value.type, held):
        message = f"the value is {value.type}, but the local holds {held}"
        yield Finding("type-mismatch", value, message)


@verifies("wasmssa.extend")
def low_bits_are_a_narrower_integer(form: Form) -> Iterator[Finding]:
    bits, type_, at = number(form, "bitsToTake"), form.operand("input").type, form.at("bitsToTake")
    if bits not in (8, 16, 32):
        yield Finding("invalid-attribute", at, f"this can extend 8, 16 or 32 bits, not {bits}")
    elif (width := bit_width(type_)) and bits >= width:
        yield Finding("invalid-attribute", at, f"{type_} has no bits above its low {bits}")


@verifies("wasmssa.reinterpret")
def bits_get_another_type(form: Form) -> Iterator[Finding]:
    source, result = form.operand("input").type, form.result.type
    if source.exact and source == result:
        yield Finding("invalid-cast", form.result, f"the input is already {source}")
    elif (before := bit_width(source)) and (after := bit_width(result)) and before != after:
        message = f"{source} has {before} bits, but {result} has {after}"
        yield Finding("invalid-cast", form.result, message)
