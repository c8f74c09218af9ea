"""Building composites, and reaching their members."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.index_lists import entry_span, static_list
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.dialects.spirv import types
from mlir_ir.dialects.spirv.tokens import only_attribute, parse_colon_type
from mlir_ir.findings import Finding, ParseError, Span, counted
from mlir_ir.model.attributes import ArrayAttr, OpaqueAttr, integers
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import UNKNOWN, Type, VectorType, type_name
from mlir_ir.ods.hooks import parses, prints, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

# A shuffle's selector for a lane whose value does not matter: 0xFFFFFFFF.
UNDEFINED_LANE = -1


def member_at(composite: Type, index: int | None, at: Span | None) -> Type | Finding:
    """One member's type, or why there is none. `index` is None if it is not a constant."""
    if not types.is_known(composite):
        return UNKNOWN
    if not types.is_composite(composite):
        return Finding("invalid-type", at, f"this index is into {composite}, which has no members")
    count = types.member_count(composite)
    if index is not None and count is not None and not 0 <= index < count:
        message = f"index {index} is outside {composite}, which has {counted(count, 'member')}"
        return Finding("out-of-bounds", at, message)
    return types.member_type(composite, index or 0)


def _indexed_member(form: Form, composite: Type) -> Type | Finding:
    written = form.attributes["indices"]
    if isinstance(written, OpaqueAttr):
        return UNKNOWN
    indices = integers(written) if isinstance(written, ArrayAttr) else None
    if not indices:
        message = f"expected one or more indices, as in `[0 : i32]`, but found {written}"
        return Finding("invalid-attribute", form.at("indices"), message)
    for position, index in enumerate(indices):
        member = member_at(composite, index, None)
        if isinstance(member, Finding):
            return member._replace(at=entry_span(form, "indices", position))
        composite = member
    return composite


@parses("spirv.CompositeExtract")
def parse_extract(parser: OpParser) -> None:
    operand = parser.operand()
    parser.attribute_as("indices")
    parser.add_operands("composite", [operand], [parse_colon_type(parser)])
    member = _indexed_member(parser.form, operand.type)
    if isinstance(member, Finding):
        raise ParseError(member)
    parser.add_results("component", [member])


@parses("spirv.CompositeInsert")
def parse_insert(parser: OpParser) -> None:
    member = parser.operand()
    parser.expect(",")
    composite = parser.operand()
    parser.attribute_as("indices")
    parser.add_operands("object", [member], [parse_colon_type(parser)])
    parser.expect("into")
    whole = parser.typed()
    parser.add_operands("composite", [composite], [whole])
    parser.add_results("result", [whole])


@prints("spirv.CompositeExtract", "spirv.CompositeInsert")
def print_member_access(printer: OpPrinter) -> None:
    operands = printer.all_operands()
    printer.write(" ", operands, only_attribute(printer, "indices"), " : ")
    printer.write(" into ".join(printer.spelt(operand.type) for operand in operands))


@verifies("spirv.CompositeExtract", "spirv.CompositeInsert")
def indices_reach_a_member_of_that_type(form: Form) -> Iterator[Finding]:
    member = _indexed_member(form, form.operand("composite").type)
    value = form.optional_operand("object") or form.result
    if isinstance(member, Finding):
        yield member
    elif differ(member, value.type):
        yield Finding("type-mismatch", value, f"this is {value.type}, but the member is {member}")


@verifies("spirv.CompositeInsert")
def insertion_keeps_the_composites_type(form: Form) -> Iterator[Finding]:
    if differ(composite := form.operand("composite").type, form.result.type):
        message = f"the result is {form.result.type}, but the composite is {composite}"
        yield Finding("type-mismatch", form.result, message)


@verifies("spirv.CompositeConstruct")
def constituents_fill_the_composite(form: Form) -> Iterator[Finding]:
    whole, parts = form.result.type, form.operands
    if not types.is_known(whole):
        return
    count = 1 if type_name(whole) == types.COOPERATIVE_MATRIX else types.member_count(whole)
    if count == len(parts):
        members = [types.member_type(whole, index) for index in range(count)]
        yield from types_match(parts, members, "constituent", f"{whole} holds")
    elif not isinstance(whole, VectorType):
        needs = "has no fixed size" if count is None else f"needs {count}"
        message = f"this has {counted(len(parts), 'constituent')}, but {whole} {needs}"
        yield Finding("count-mismatch", form.result, message)
    elif stray := next(
        (it for it in parts if differ(types.lane_type(it.type), whole.element)), None
    ):
        message = f"this is {stray.type}, but {whole} holds {whole.element}"
        yield Finding("element-type-mismatch", stray, message)
    elif (lanes := sum(types.lane_count(it.type) for it in parts)) != count:
        message = f"the constituents have {counted(lanes, 'lane')}, but {whole} has {count}"
        yield Finding("count-mismatch", form.result, message)


@verifies("spirv.VectorShuffle")
def each_result_lane_selects_a_source_lane(form: Form) -> Iterator[Finding]:
    selectors, lanes = static_list(form, "components"), types.lane_count(form.result.type)
    if len(selectors) != lanes:
        message = f"this has {counted(len(selectors), 'component')}, but the result has {lanes}"
        yield Finding("count-mismatch", form.at("components"), message)
        return
    available = sum(types.lane_count(operand.type) for operand in form.operands)
    for position, selector in enumerate(selectors):
        if not UNDEFINED_LANE <= selector < available:
            message = f"component {selector} is outside the {available} lanes of the two vectors"
            yield Finding("out-of-bounds", entry_span(form, "components", position), message)
            return
