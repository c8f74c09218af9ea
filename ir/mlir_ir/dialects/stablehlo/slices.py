"""The ops that cut a part out of a tensor, write one into it, or pad it."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import (
    bounds_of,
    elements_agree,
    length_is,
    rank_is,
    result_has,
    result_is,
    tensor,
)
from mlir_ir.dialects.stablehlo.numbers import Numbers, numbers
from mlir_ir.dialects.stablehlo.rules import rule, rule_in_context
from mlir_ir.dialects.stablehlo.shapes import constant_operand, keeps_element
from mlir_ir.dialects.stablehlo.terms import Dims
from mlir_ir.findings import Finding, Span, counted
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, TensorType
from mlir_ir.ods.hooks import Context

_RANGES = ("start_indices", "limit_indices", "strides")
_PADDINGS = ("edge_padding_low", "edge_padding_high", "interior_padding")


def _per_dimension(source: TensorType, lists: Sequence[Numbers]) -> Findings:
    for each in lists:
        yield from each.one_for_each(source.rank, "dimension", "the operand")


def _range_at(form: Form, dim: int) -> Span | None:
    """One `start:limit:stride` of custom syntax."""
    whole = form.at("strides")
    if form.generic or whole is None:
        return numbers(form, "limit_indices").at(dim)
    ranges = form.text[whole[0] + 1 : whole[1] - 1].split(",")
    if dim >= len(ranges):
        return whole
    end = whole[0] + sum(len(each) + 1 for each in ranges[: dim + 1])
    return end - len(ranges[dim].lstrip()), end


@rule("slice")
def ranges_lie_in_the_operand(form: Form) -> Findings:
    source, lists = tensor(form.operands[0]), [numbers(form, name) for name in _RANGES]
    yield from _per_dimension(source, lists)
    shape = []
    extents = [max(pair) for pair in zip(source.shape, bounds_of(source), strict=False)]
    rows = zip(extents or source.shape, *(each.values for each in lists), strict=True)
    for dim, (size, start, limit, stride) in enumerate(rows):
        if stride < 1:
            message = f"the stride of dimension {dim} must be at least 1, not {stride}"
        elif not 0 <= start <= limit:
            message = f"dimension {dim} cannot be sliced from {start} to {limit}"
        elif DYNAMIC != size < limit:
            message = f"this slices dimension {dim} up to {limit}, but its size is {size}"
        else:
            shape.append(-((start - limit) // stride))
            continue
        yield Finding("out-of-bounds", _range_at(form, dim), message)
    yield from result_has(form, shape, "these ranges give", source.element)


def _one_start_per_dimension(form: Form) -> Findings:
    starts, source = form.group("start_indices"), tensor(form.operands[0])
    if len(starts) != source.rank:
        message = f"{source} needs {counted(source.rank, 'start index')}, not {len(starts)}"
        yield Finding("count-mismatch", None, message)
    if starts:
        yield from elements_agree(form, *starts)


@rule("dynamic_slice")
def slice_fits_in_the_operand(form: Form) -> Findings:
    source, sizes = tensor(form.operands[0]), numbers(form, "slice_sizes")
    yield from _one_start_per_dimension(form)
    yield from _per_dimension(source, [sizes])
    yield from sizes.at_least(0)
    for dim, (size, extent) in enumerate(zip(sizes.values, source.shape, strict=True)):
        if DYNAMIC != extent < size:
            message = f"a slice of {size} does not fit in dimension {dim} of {source}"
            yield Finding("out-of-bounds", sizes.at(dim), message)
    yield from result_has(form, sizes.values, "these sizes give", source.element)


@rule("dynamic_update_slice")
def update_fits_in_the_operand(form: Form) -> Findings:
    operand, update = form.operands[:2]
    source = tensor(operand)
    yield from rank_is(form, update, source.rank, source.rank)
    yield from _one_start_per_dimension(form)
    yield from elements_agree(form, operand, update)
    for dim, (size, extent) in enumerate(zip(tensor(update).shape, source.shape, strict=True)):
        if DYNAMIC != extent < size:
            message = f"an update of {size} does not fit in dimension {dim} of {source}"
            yield Finding("out-of-bounds", type_span(update), message)
    yield from result_is(form, source, "the operand is")


@rule("real_dynamic_slice", "dynamic_pad")
def lists_cover_every_dimension(form: Form) -> Findings:
    rank = tensor(form.operands[0]).rank
    yield from length_is(form, form.operands[-1], rank, "the operand has rank")
    if form.name == "stablehlo.dynamic_pad":
        yield from elements_agree(form, *form.operands[:2])
        yield from keeps_element(form)


def _is_padded(form: Form, low: Dims, high: Dims, interior: Dims) -> Findings:
    source, shape = tensor(form.operands[0]), []
    for dim, size in enumerate(source.shape):
        padded = size + low[dim] + high[dim] + max(size - 1, 0) * interior[dim]
        if size != DYNAMIC and padded < 0:
            message = f"this padding leaves dimension {dim} with the size {padded}"
            yield Finding("out-of-bounds", form.at(_PADDINGS[0]), message)
        shape.append(DYNAMIC if size == DYNAMIC else padded)
    yield from result_has(form, shape, "this padding gives", source.element)


@rule("pad")
def padding_gives_the_result(form: Form) -> Findings:
    lists = [numbers(form, name) for name in _PADDINGS]
    yield from elements_agree(form, *form.operands)
    yield from _per_dimension(tensor(form.operands[0]), lists)
    yield from lists[-1].at_least(0)
    yield from _is_padded(form, *(each.values for each in lists))


@rule_in_context("dynamic_pad")
def constant_padding_gives_the_result(op: Operation, context: Context) -> Findings:
    interior = constant_operand(op, context, _PADDINGS[-1])
    yield from Numbers(op.form, _PADDINGS[-1], interior).at_least(0)
    low, high = (constant_operand(op, context, name) for name in _PADDINGS[:-1])
    yield from _is_padded(op.form, low, high, interior)
