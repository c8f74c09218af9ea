"""Convolutions."""

from typing import NamedTuple

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import (
    elements_agree,
    is_quantized,
    rank_is,
    result_has,
    sizes_differ,
    tensor,
)
from mlir_ir.dialects.stablehlo.convolution_syntax import LETTERS
from mlir_ir.dialects.stablehlo.dots import precisions_are_for_two
from mlir_ir.dialects.stablehlo.numbers import parameters
from mlir_ir.dialects.stablehlo.rules import rule, rule_in_context
from mlir_ir.dialects.stablehlo.shapes import constant_operand
from mlir_ir.dialects.stablehlo.terms import Dims
from mlir_ir.dialects.stablehlo.windows import Window, window_is_possible, windows
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, FloatType, Shape, compatible
from mlir_ir.ods.hooks import Context

_NUMBERS, _FEATURE_GROUPS, _BATCH_GROUPS = (
    "dimension_numbers",
    "feature_group_count",
    "batch_group_count",
)


class DimensionRoles(NamedTuple):
    """Which dimensions have which roles. A kernel's `batch` holds its input features."""

    batch: int
    feature: int
    spatial: Dims

    def sizes(self, shape: Shape) -> tuple[int, int, Shape]:
        return shape[self.batch], shape[self.feature], tuple(shape[dim] for dim in self.spatial)


def layouts(form: Form) -> list[DimensionRoles]:
    """Those of the input, the kernel and the output."""
    fields = parameters(form, _NUMBERS)
    found = []
    for name, letters in LETTERS.items():
        batch, feature = (fields[each] for each in letters.values())
        found.append(DimensionRoles(batch, feature, fields[f"{name}_spatial_dimensions"]))
    return found


def _groups_divide(form: Form, batch: int, features: int, taken: int, made: int) -> Findings:
    by_feature, by_batch = number(form, _FEATURE_GROUPS), number(form, _BATCH_GROUPS)
    if by_feature > 1 and by_batch > 1:
        message = f"only one of {_FEATURE_GROUPS} and {_BATCH_GROUPS} can be more than 1"
        yield Finding("invalid-attribute", form.at(_BATCH_GROUPS), message)
    for name, size, what in (
        (_BATCH_GROUPS, batch, "the input's batch of {}"),
        (_FEATURE_GROUPS, features, "the input's {} features"),
        (_BATCH_GROUPS, made, "the kernel's {} output features"),
        (_FEATURE_GROUPS, made, "the kernel's {} output features"),
    ):
        if size != DYNAMIC and size % number(form, name):
            message = f"{name} is {number(form, name)}, which does not divide {what.format(size)}"
            yield Finding("shape-mismatch", form.at(name), message)
    if features != DYNAMIC and sizes_differ(features // by_feature, taken):
        each = f" in each of {by_feature} groups" * (by_feature > 1)
        has = f"the input has {features // by_feature}{each}"
        message = f"the kernel takes {taken} features, but {has}"
        yield Finding("shape-mismatch", type_span(form.operand("rhs")), message)


def _elements_are_of_one_kind(form: Form) -> Findings:
    """Floats of different precisions may be multiplied."""
    lhs, rhs = form.operands[:2]
    if not all(isinstance(tensor(each).element, FloatType) for each in (lhs, rhs)):
        yield from elements_agree(form, lhs, rhs)


@rule("convolution", "dynamic_conv")
def kernel_slides_over_the_input(form: Form) -> Findings:
    lhs, rhs = form.operands[:2]
    rank = tensor(lhs).rank
    yield from rank_is(form, lhs, 2)
    yield from rank_is(form, rhs, rank, rank)
    if not is_quantized(tensor(rhs).element):
        yield from _elements_are_of_one_kind(form)
    every = layouts(form)
    for name, layout in zip(LETTERS, every, strict=True):
        if sorted((layout.batch, layout.feature, *layout.spatial)) != list(range(rank)):
            message = f"the layout of the {name} must name each of its {rank} dimensions once"
            yield Finding("rank-mismatch", form.at(_NUMBERS), message)
    batch, features, _ = every[0].sizes(tensor(lhs).shape)
    taken, made, _ = every[1].sizes(tensor(rhs).shape)
    yield from _groups_divide(form, batch, features, taken, made)
    yield from precisions_are_for_two(form)
    padding = form.optional_operand("padding")
    if padding is None:
        yield from _windows_give_the_result(form)
    elif not compatible(tensor(padding).shape, (rank - 2, 2)):
        message = f"padding must be {rank - 2}x2, but is {padding.type}"
        yield Finding("shape-mismatch", type_span(padding), message)


@rule_in_context("dynamic_conv")
def window_with_constant_padding_is_possible(op: Operation, context: Context) -> Findings:
    """With any other padding, StableHLO accepts any window. It never checks the result."""
    yield from window_is_possible(op.form, len(constant_operand(op, context, "padding")) // 2)


def _windows_give_the_result(form: Form) -> Findings:
    (lhs, rhs), (source, kernel, output) = form.operands[:2], layouts(form)
    batch, _, extents = source.sizes(tensor(lhs).shape)
    _, made, sizes = kernel.sizes(tensor(rhs).shape)
    yield from window_is_possible(form, len(sizes))
    if 0 in sizes:
        yield Finding("invalid-type", type_span(rhs), f"the window of {rhs.type} is empty")
    places = map(Window.places, windows(form, sizes), extents)
    shape = dict(zip(output.spatial, places, strict=True))
    shape[output.batch] = batch if batch == DYNAMIC else batch // number(form, _BATCH_GROUPS)
    shape[output.feature] = made
    yield from result_has(form, [shape[dim] for dim in sorted(shape)], "this convolution gives")
