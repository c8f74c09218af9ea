"""Specialization constants, and the ops that use them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.symbols import declared_here, referent
from mlir_ir.dialects.spirv import types
from mlir_ir.dialects.spirv.constants import REFERENCE
from mlir_ir.dialects.spirv.symbols import listed_referents
from mlir_ir.dialects.spirv.tokens import (
    parse_colon_type,
    parse_flat_symbol,
    parse_named,
    parse_symbols,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr, FloatAttr, IntegerAttr, OpaqueAttr, TypeAttr
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import UNKNOWN, Type
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

SCALAR = "spirv.SpecConstant"
COMPOSITE = "spirv.SpecConstantComposite"
_REPLICATED = "spirv.EXT.SpecConstantCompositeReplicate"


def declared_type(form: Form) -> Type:
    """The type of a specialization constant or a global variable."""
    if not form.valid:
        return UNKNOWN
    if form.name == SCALAR:
        return type_of(form.attributes["default_value"]) or UNKNOWN
    return form.type_attr("type")


@parses(SCALAR)
def parse_scalar(parser: OpParser) -> None:
    parser.symbol_name()
    if parser.accept("spec_id"):
        parser.expect("(")
        if not isinstance(parser.attribute_as("spec_id"), IntegerAttr):
            parser.fail("invalid-attribute", parser.form.at("spec_id"), "expected an integer")
        parser.expect(")")
    parser.expect("=")
    parser.attribute_as("default_value")


@verifies(SCALAR)
def spec_id_is_not_negative(form: Form) -> Iterator[Finding]:
    if (number := form.attr("spec_id", IntegerAttr)) and number.value < 0:
        message = f"a spec_id cannot be negative, but this is {number.value}"
        yield Finding("out-of-bounds", form.at("spec_id"), message)


@verifies(SCALAR)
def default_is_a_spirv_scalar(form: Form) -> Iterator[Finding]:
    value = form.attributes["default_value"]
    scalar = isinstance(value, (IntegerAttr, FloatAttr)) and types.is_scalar(value.type)
    if not scalar and not isinstance(value, OpaqueAttr):
        message = f"the default must be a boolean or a number of a SPIR-V type, but is {value}"
        yield Finding("invalid-attribute", form.at("default_value"), message)


@verifies(SCALAR, until="22")
def default_is_no_small_float(form: Form) -> Iterator[Finding]:
    if (value := form.attr("default_value", FloatAttr)) and value.type.text in types.SMALL_FLOATS:
        message = f"the default is {value}, but SPIR-V's floats have 16, 32 or 64 bits"
        yield Finding("invalid-attribute", form.at("default_value"), message)


@parses(COMPOSITE, _REPLICATED)
def parse_composite(parser: OpParser) -> None:
    parser.symbol_name()
    parser.expect("(")
    if parser.form.name == COMPOSITE:
        parse_named(parser, "constituents", parse_symbols)
    else:
        parse_named(parser, "constituent", parse_flat_symbol)
    parser.expect(")")
    whole = parse_colon_type(parser)
    parser.set_attribute("type", TypeAttr(whole.type), whole.span)


@verifies(COMPOSITE, _REPLICATED)
def type_has_a_member_for_each_constituent(form: Form) -> Iterator[Finding]:
    whole, constituents = form.type_attr("type"), form.attr("constituents", ArrayAttr)
    if not types.is_known(whole):
        return
    if not types.is_composite(whole) or types.members_of(whole) == ():
        yield Finding("invalid-type", form.at("type"), f"{whole} has no members to fill")
    elif constituents and (count := types.member_count(whole)) != len(constituents.values):
        needs = "has no fixed size" if count is None else f"needs {count}"
        message = (
            f"this has {counted(len(constituents.values), 'constituent')}, but {whole} {needs}"
        )
        yield Finding("count-mismatch", form.at("constituents"), message)


@verifies_in_context(COMPOSITE, until="22")
@verifies_in_context(_REPLICATED)
def constituents_are_the_scalar_members(op: Operation, context: Context) -> Iterator[Finding]:
    return _constituent_faults(op, context, (SCALAR,))


@verifies_in_context(COMPOSITE, since="23")
def constituents_are_the_members(op: Operation, context: Context) -> Iterator[Finding]:
    return _constituent_faults(op, context, (SCALAR, COMPOSITE))


def _constituent_faults(
    op: Operation, context: Context, kinds: tuple[str, ...]
) -> Iterator[Finding]:
    whole = declared_type(op.form)
    name = "constituents" if op.name == COMPOSITE else "constituent"
    for index, (found, at) in enumerate(listed_referents(op, context, name, kinds)):
        if isinstance(found, Finding):
            yield found
            return
        if found and types.is_known(whole):
            given, member = declared_type(found.form), types.member_type(whole, index)
            if differ(given, member):
                message = f"this constituent is {given}, but {whole} holds {member}"
                yield Finding("type-mismatch", at, message, related=declared_here(found))
                return


@verifies_in_context(REFERENCE)
def reference_has_the_constants_type(op: Operation, context: Context) -> Iterator[Finding]:
    yield from result_has_the_symbols_type(op, context, "spec_const", (SCALAR, COMPOSITE))


def result_has_the_symbols_type(
    op: Operation, context: Context, attribute: str, kinds: tuple[str, ...]
) -> Iterator[Finding]:
    symbol, result = referent(op, context, attribute, kinds), op.form.result
    if isinstance(symbol, Finding):
        yield symbol
    elif symbol and differ(declared := declared_type(symbol.form), result.type):
        message = f"the result is {result.type}, but {op.form.attributes[attribute]} is {declared}"
        yield Finding("type-mismatch", result, message, related=declared_here(symbol))
