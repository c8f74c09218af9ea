"""The ops whose regions compute on a sparse tensor's elements."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.regions import (
    ends_with,
    entry_arguments_match,
    initial_values_match,
    is_absent,
    yielded,
    yields_match,
)
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.dialects.sparse_tensor.encoding import encoding_of
from mlir_ir.findings import Finding, counted, defined_at
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.operation import Operation, Region
from mlir_ir.model.term import differ
from mlir_ir.model.types import I1, INDEX, TensorType, Type
from mlir_ir.ods.hooks import Context, verifies_in_context

YIELD = "sparse_tensor.yield"


def _computes(region: Region, name: str, inputs: Sequence[Type], output: Type) -> Findings:
    if is_absent(region):
        return
    yield from entry_arguments_match(region, inputs, f"the {name} region takes")
    if (end := ends_with(region)) and end != YIELD:
        yield Finding("wrong-terminator", None, f"the {name} region ends with {end}, not {YIELD}")
    yield from yields_match(region, YIELD, [output], f"the {name} region gives")


@verifies_in_context("sparse_tensor.binary")
@first_fault
def each_side_gives_the_output(op: Operation, _: Context) -> Findings:
    form, output = op.form, op.form.result.type
    yield from _computes(op.regions[0], "overlap", types_of(form.operands), output)
    for side, region, operand in zip(("left", "right"), op.regions[1:], form.operands, strict=True):
        yield from _computes(region, side, [operand.type], output)
        if (
            is_absent(region)
            and f"{side}_identity" in form.attributes
            and differ(operand.type, output)
        ):
            message = f"{side}=identity gives this {operand.type}, but the result is {output}"
            yield Finding("type-mismatch", operand, message)


@verifies_in_context("sparse_tensor.unary")
@first_fault
def present_and_absent_give_the_output(op: Operation, context: Context) -> Findings:
    (present, absent), output = op.regions, op.form.result.type
    yield from _computes(present, "present", types_of(op.form.operands), output)
    yield from _computes(absent, "absent", [], output)
    end = yielded(absent, YIELD)
    value = end.op.operands[0] if end and end.op else None
    if value is None or value.block not in (op.block, absent.blocks[0]):
        return
    source = context.definition(value)
    if source is None or (source.form.definition and not source.form.has_trait("ConstantLike")):
        message = f"the absent value {value} must be a constant, or come from another block"
        yield Finding("invalid-operand", None, message, related=defined_at(value))


@verifies_in_context("sparse_tensor.reduce")
@first_fault
def reduction_combines_two_values(op: Operation, _: Context) -> Findings:
    type_ = op.form.operands[0].type
    yield from _computes(op.regions[0], "reduce", [type_, type_], type_)


@verifies_in_context("sparse_tensor.select")
@first_fault
def selection_gives_a_boolean(op: Operation, _: Context) -> Findings:
    yield from _computes(op.regions[0], "select", types_of(op.form.operands), I1)


@verifies_in_context("sparse_tensor.foreach")
@first_fault
def body_visits_each_element(op: Operation, _: Context) -> Findings:
    form, body = op.form, op.regions[0]
    tensor, results = form.operand("tensor").type, types_of(form.results)
    yield from initial_values_match(form, "initArgs")
    if not isinstance(tensor, TensorType):
        return
    arguments = [*[INDEX] * tensor.rank, tensor.element, *results]
    yield from entry_arguments_match(body, arguments, "the loop passes")
    yield from yields_match(body, YIELD, results, "the loop carries")
    if order := form.attr("order", AffineMapAttr):
        levels = len(encoding_of(tensor).levels) if tensor.encoding else tensor.rank
        if order.dims != levels:
            message = f"this orders {counted(order.dims, 'level')}, but the tensor has {levels}"
            yield Finding("rank-mismatch", form.at("order"), message)
