"""The ops that apply a region to elements: reductions, pooling, map and sort."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import (
    elements_agree,
    has_inputs,
    refined,
    result_count_is,
    result_has,
    results_are,
    shapes_agree,
    tensor,
)
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.dialects.stablehlo.bodies import (
    TRUTH,
    combines,
    holds_elements_of,
    returns,
    scalar,
    takes,
)
from mlir_ir.dialects.stablehlo.numbers import numbers
from mlir_ir.dialects.stablehlo.rules import rule, rule_in_context
from mlir_ir.dialects.stablehlo.windows import window_is_possible, windows
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Shape, compatible, dims
from mlir_ir.ods.hooks import Context


def _inputs_are_alike(form: Form) -> Findings:
    inputs = form.group("inputs")
    yield from has_inputs(form, inputs)
    yield from shapes_agree(form, *inputs)


def _input_shape(form: Form) -> Shape:
    return refined([tensor(each).shape for each in form.group("inputs")])


def _results_have(form: Form, shape: Sequence[int], why: str) -> Findings:
    yield from result_count_is(form, len(form.group("inputs")), "its inputs need")
    for index in range(len(form.results)):
        yield from result_has(form, shape, why, index=index)


@rule("reduce")
def reduce_drops_its_dimensions(form: Form) -> Findings:
    yield from _inputs_are_alike(form)
    source, dropped = _input_shape(form), numbers(form, "dimensions")
    yield from dropped.pick(len(source), "the input")
    shape = [size for dim, size in enumerate(source) if dim not in dropped.values]
    yield from _results_have(form, shape, "reducing these dimensions gives")
    if form.regions[0].opaque:
        yield from _applied_op_keeps_the_element(form, shape)


def _applied_op_keeps_the_element(form: Form, shape: Sequence[int]) -> Findings:
    source, initial = form.operands[0], form.operands[-1]
    if tensor(initial).rank:
        message = f"the initial value must be a scalar tensor, but is {initial.type}"
        yield Finding("rank-mismatch", type_span(initial), message)
    yield from elements_agree(form, source, initial)
    yield from result_has(form, shape, "the input makes it", tensor(source).element)


def _pooled(form: Form, source: Shape) -> Shape:
    sliding = windows(form, numbers(form, "window_dimensions").values)
    return tuple(window.places(size) for window, size in zip(sliding, source, strict=True))


def _window_covers_every_dimension(form: Form, rank: int) -> Findings:
    sizes = numbers(form, "window_dimensions")
    yield from sizes.one_for_each(rank, "dimension", "the input")
    yield from sizes.at_least(1)
    yield from window_is_possible(form, rank)


@rule("reduce_window")
def each_window_gives_one_element(form: Form) -> Findings:
    yield from _inputs_are_alike(form)
    source = _input_shape(form)
    yield from _window_covers_every_dimension(form, len(source))
    yield from _results_have(form, _pooled(form, source), "these windows give")


@rule_in_context("reduce", "reduce_window")
def body_combines_the_inputs(op: Operation, _: Context) -> Findings:
    yield from combines(op, op.regions[0], types_of(op.form.group("init_values")))
    yield from holds_elements_of(op.regions[0], op.form.group("inputs"))


@rule("select_and_scatter")
def source_has_one_element_per_window(form: Form) -> Findings:
    operand, source, _ = form.operands
    shape = tensor(operand).shape
    yield from elements_agree(form, operand, source)
    yield from _window_covers_every_dimension(form, len(shape))
    if not compatible(tensor(source).shape, pooled := _pooled(form, shape)):
        message = f"source is {source.type}, but there are {dims(pooled)} windows"
        yield Finding("shape-mismatch", type_span(source), message)
    yield from result_has(form, shape, "the operand makes it")


@rule_in_context("select_and_scatter")
def one_region_selects_and_one_combines(op: Operation, _: Context) -> Findings:
    select, scatter = op.regions
    yield from takes(select, [scalar(op.form.operands[0].type)] * 2, "a selection compares")
    yield from returns(select, [TRUTH], "a selection returns")
    yield from combines(op, scatter, [op.form.operand("init_value").type])


@rule("map")
def map_covers_every_dimension(form: Form) -> Findings:
    yield from _inputs_are_alike(form)
    shape, mapped = _input_shape(form), numbers(form, "dimensions")
    yield from mapped.one_for_each(len(shape), "dimension", "the input")
    yield from mapped.pick(len(shape), "the input")
    yield from mapped.ascend()
    yield from result_has(form, shape, "the inputs make it")


@rule_in_context("map")
def computation_maps_scalars(op: Operation, _: Context) -> Findings:
    yield from takes(op.regions[0], [scalar(it.type) for it in op.form.operands], "map passes")
    yield from returns(op.regions[0], [scalar(op.form.result.type)], "the result needs")


@rule("sort")
def sorted_dimension_exists(form: Form) -> Findings:
    yield from _inputs_are_alike(form)
    rank, dimension = len(_input_shape(form)), numbers(form, "dimension", (-1,))
    if not -rank <= dimension.values[0] < rank:
        message = f"the input has no dimension {dimension.values[0]}: its rank is {rank}"
        yield Finding("out-of-bounds", dimension.at(), message)
    yield from results_are(form, types_of(form.operands), "sorting these inputs gives")


@rule_in_context("sort")
def comparator_takes_two_of_each(op: Operation, _: Context) -> Findings:
    pairs = [scalar(each.type) for each in op.form.operands for _ in range(2)]
    yield from takes(op.regions[0], pairs, "sort passes")
    yield from returns(op.regions[0], [TRUTH], "a comparator returns")
