"""Reductions, scans and maps, whose regions work on single elements."""

from mlir_ir.dialects.shared.regions import ends_with, entry_arguments_match, yields_match
from mlir_ir.dialects.shared.triton.encodings import IN_REGISTERS, SLICE, kind_of
from mlir_ir.dialects.shared.triton.linear import is_power_of_two
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    has_type,
    is_dimension,
    number,
    rule,
    rule_in_context,
)
from mlir_ir.dialects.shared.triton.types import tensor
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import TensorType, Type, element_of
from mlir_ir.ods.hooks import Context

# A longer list of types is not worth making: no region has that many arguments.
_MOST_PACKED = 1 << 16


@rule("tt.reduce", "tt.scan")
def each_source_has_its_result(form: Form) -> Findings:
    if len(form.results) != len(form.operands):
        given = counted(len(form.operands), "operand"), counted(len(form.results), "result")
        yield Finding("count-mismatch", None, f"this has {given[0]}, but {given[1]}")
    for source, result in zip(form.operands, form.results, strict=True):
        yield from is_dimension(form, "axis", source)
        reduces = form.name == "tt.reduce"
        wanted = _reduced(tensor(source.type), number(form, "axis")) if reduces else source.type
        yield from has_type(form, result, wanted)


def _reduced(source: TensorType, axis: int) -> Type:
    shape, parent = source.shape[:axis] + source.shape[axis + 1 :], source.encoding
    if not shape or not parent:
        return TensorType(shape, source.element) if shape else source.element
    if kind_of(parent) not in IN_REGISTERS:
        raise UnreadableError
    text = f"#{SLICE}<{{dim = {axis}, parent = {parent}}}>"
    sliced = DialectAttr(SLICE, text, {"dim": axis, "parent": parent})
    return TensorType(shape, source.element, sliced)


@rule_in_context("tt.reduce", "tt.scan")
def region_combines_two_of_each_element(op: Operation, _: Context) -> Findings:
    elements = [element_of(operand.type) for operand in op.form.operands]
    region, terminator = op.regions[0], f"{op.name}.return"
    yield from entry_arguments_match(region, elements * 2, f"{op.name} passes")
    if (last := ends_with(region)) and last != terminator:
        message = f"the region ends with {last}, but must end with {terminator}"
        yield Finding("wrong-terminator", None, message)
    yield from yields_match(region, terminator, elements, f"{op.name} combines")


@rule("tt.map_elementwise")
def pack_is_a_power_of_two(form: Form) -> Findings:
    if not is_power_of_two(pack := number(form, "pack")):
        message = f"pack is {pack}, but must be a power of two"
        yield Finding("invalid-attribute", form.at("pack"), message)


def _packs(form: Form, types: list[Type]) -> list[Type]:
    if (pack := number(form, "pack")) > _MOST_PACKED:
        raise UnreadableError
    return [element_of(type_) for type_ in types for _ in range(pack)]


@rule_in_context("tt.map_elementwise")
def region_takes_a_pack_of_each_operand(op: Operation, _: Context) -> Findings:
    wanted = _packs(op.form, [operand.type for operand in op.form.operands])
    yield from entry_arguments_match(op.regions[0], wanted, f"{op.name} passes")


@rule_in_context("tt.map_elementwise.return")
def region_returns_a_pack_of_each_result(op: Operation, _: Context) -> Findings:
    if op.parent and op.parent.name == "tt.map_elementwise" and op.parent.form.valid:
        wanted = _packs(op.parent.form, [result.type for result in op.parent.form.results])
        yield from types_match(op.form.operands, wanted, "returned value", "the map needs")
