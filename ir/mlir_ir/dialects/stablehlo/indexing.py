"""The constraints on gather and scatter, most of which they share."""

from typing import NamedTuple

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import (
    elements_agree,
    has_inputs,
    length_is,
    rank_is,
    result_count_is,
    result_has,
    shapes_agree,
    sizes_differ,
    tensor,
)
from mlir_ir.dialects.stablehlo.bodies import combines, holds_elements_of, scalar
from mlir_ir.dialects.stablehlo.gather import (
    NUMBERS,
    SCATTER_NUMBERS,
    SIZES,
    Gather,
    read_gather,
    read_scatter,
)
from mlir_ir.dialects.stablehlo.numbers import Numbers, numbers
from mlir_ir.dialects.stablehlo.rules import rule, rule_in_context
from mlir_ir.dialects.stablehlo.shapes import constant_operand
from mlir_ir.dialects.stablehlo.terms import GATHERS, SCATTER_FIELDS, DimensionNumbers
from mlir_ir.findings import Finding, ParseError, counted
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, I1, IndexType, IntegerType, OpaqueType
from mlir_ir.ods.hooks import Context


class _Lists(NamedTuple):
    """The dimension numbers with their places, under the names of the op at hand."""

    offsets: Numbers
    collapsed: Numbers
    operand_batching: Numbers
    index_batching: Numbers
    index_map: Numbers
    vector: Numbers


def _lists(form: Form, gather: Gather, holder: str) -> _Lists:
    names = SCATTER_FIELDS if holder == SCATTER_NUMBERS else DimensionNumbers._fields
    values = (*gather.numbers[:-1], (gather.numbers.index_vector_dim,))
    return _Lists(*(Numbers(form, *each, holder) for each in zip(names, values, strict=True)))


def _numbers_are_consistent(gather: Gather, lists: _Lists, indices_name: str) -> Findings:
    """The slice sizes give the rank even of an unranked operand."""
    indices, vector = gather.indices, gather.numbers.index_vector_dim
    if vector < 0 or (indices.ranked and vector > indices.rank):
        bound = f"from 0 to {indices.rank} for {indices}" if indices.ranked else "at least 0"
        message = f"index_vector_dim is {vector}, but must be {bound}"
        yield Finding("out-of-bounds", lists.vector.at(0), message)
    for each in lists.collapsed, lists.operand_batching, lists.index_map:
        yield from each.within(len(gather.slice_sizes), "the operand")
    yield from lists.index_batching.within(indices.rank if indices.ranked else None, indices_name)
    yield from lists.offsets.distinct()
    yield from lists.operand_batching.distinct()
    yield from lists.collapsed.distinct(lists.operand_batching)
    yield from lists.index_map.distinct(lists.operand_batching)
    yield from lists.index_batching.distinct(lists.vector)
    for each in lists.offsets, lists.collapsed, lists.operand_batching:
        yield from each.ascend()
    yield from _batching_dimensions_pair_up(gather, lists, indices_name)
    given, needed = len(lists.offsets.values), len(gather.window_dims)
    if given != needed:
        message = (
            f"{lists.offsets.name} has {counted(given, 'dimension')}, but the operand has {needed}"
            f" outside {lists.collapsed.name} and {lists.operand_batching.name}"
        )
        yield Finding("rank-mismatch", lists.offsets.at(), message)
    given = len(lists.index_map.values)
    if indices.ranked and sizes_differ(size := (*indices.shape, 1)[vector], given):
        has = f"each index vector of {indices} has {counted(size, 'index')}"
        message = f"{lists.index_map.name} has {counted(given, 'dimension')}, but {has}"
        yield Finding("count-mismatch", lists.index_map.at(), message)


def _batching_dimensions_pair_up(gather: Gather, lists: _Lists, indices_name: str) -> Findings:
    ours, theirs = lists.operand_batching, lists.index_batching
    if len(ours.values) != len(theirs.values):
        has = f"{ours.name} has {counted(len(ours.values), 'dimension')}"
        at = (theirs if theirs.values else ours).at()
        yield Finding("count-mismatch", at, f"{has}, but {theirs.name} has {len(theirs.values)}")
    elif gather.operand.ranked and gather.indices.ranked:
        indices, operand = gather.indices.shape, gather.operand.shape
        yield from theirs.partner_sizes(
            (indices_name, indices), "batched", ours, ("the operand", operand)
        )


def _slices_fit(gather: Gather, sizes: Numbers) -> Findings:
    roles = dict.fromkeys(gather.numbers.collapsed_slice_dims, "collapsed")
    roles |= dict.fromkeys(gather.numbers.operand_batching_dims, "a batching dimension")
    for dim, size in enumerate(sizes.values):
        extent = gather.operand.shape[dim] if gather.operand.ranked else DYNAMIC
        if size < 0:
            message = f"a slice cannot have the size {size}"
        elif size > 1 and dim in roles:
            message = f"dimension {dim} is {roles[dim]}, so its slice size is 0 or 1, not {size}"
        elif extent != DYNAMIC and size > extent:
            message = f"a slice of {size} does not fit in dimension {dim} of {gather.operand}"
        else:
            continue
        yield Finding("out-of-bounds", sizes.at(dim), message)


@rule(*GATHERS, "dynamic_gather")
def gather_meets_its_specification(form: Form) -> Findings:
    try:
        gather = read_gather(form)
    except ParseError as error:
        yield error.finding
        return
    operand, indices, result = gather[:3]
    # An i1 is a boolean here, not an integer.
    index = indices.element
    if index.text == I1.text or not isinstance(index, (IntegerType, IndexType, OpaqueType)):
        message = f"start_indices must hold integers, not {index}"
        yield Finding("invalid-type", type_span(form.operands[1]), message)
    lists, sizes = _lists(form, gather, NUMBERS), numbers(form, SIZES)
    if dynamic := form.optional_operand(SIZES):
        yield from length_is(form, dynamic, operand.rank, "the operand has rank")
    elif operand.ranked:
        yield from sizes.one_for_each(operand.rank, "dimension", "the operand")
    yield from _numbers_are_consistent(gather, lists, "start_indices")
    yield from _slices_fit(gather, sizes)
    if indices.ranked:
        yield from lists.offsets.within(gather.result_rank, "the result")
        why = "these indices and slices give"
        yield from result_has(form, gather.result_shape, why, operand.element)
    else:
        yield from lists.offsets.within(result.rank if result.ranked else None, "the result")
        yield from elements_agree(form, form.operands[0], form.result)


@rule_in_context("dynamic_gather")
def constant_slices_fit(op: Operation, context: Context) -> Findings:
    sizes = Numbers(op.form, SIZES, constant_operand(op, context, SIZES))
    gather = read_gather(op.form)._replace(slice_sizes=sizes.values)
    yield from _slices_fit(gather, sizes)
    yield from result_has(op.form, gather.result_shape, "these indices and slices give")


def _updates_fit(form: Form, scatter: Gather) -> Findings:
    updates, at = scatter.result, type_span(form.operand("updates"))
    for source, dim in scatter.batch_dims.items():
        if sizes_differ(size := updates.shape[dim], other := scatter.indices.shape[source]):
            message = (
                f"dimension {dim} of the updates has size {size}, but runs along"
                f" dimension {source} of scatter_indices, which has size {other}"
            )
            yield Finding("shape-mismatch", at, message)
    for dim, target in zip(scatter.numbers.offset_dims, scatter.window_dims, strict=True):
        if DYNAMIC != scatter.operand.shape[target] < (size := updates.shape[dim]):
            message = f"a window of {size} does not fit in dimension {target} of {scatter.operand}"
            yield Finding("out-of-bounds", at, message)


@rule("scatter")
def scatter_meets_its_specification(form: Form) -> Findings:
    inputs, updates = form.group("inputs"), form.group("updates")
    yield from has_inputs(form, inputs)
    yield from shapes_agree(form, *inputs)
    yield from shapes_agree(form, *updates)
    scatter = read_scatter(form)
    lists = _lists(form, scatter, SCATTER_NUMBERS)
    yield from _numbers_are_consistent(scatter, lists, "scatter_indices")
    yield from rank_is(form, updates[0], scatter.result_rank, scatter.result_rank)
    yield from lists.offsets.within(scatter.result_rank, "each update")
    yield from _updates_fit(form, scatter)
    yield from result_count_is(form, len(inputs), "its inputs need")
    for index, each in enumerate(inputs):
        yield from result_has(form, tensor(each).shape, "the input makes it", index=index)


@rule_in_context("scatter")
def computation_combines_inputs_and_updates(op: Operation, _: Context) -> Findings:
    form, region = op.form, op.regions[0]
    yield from combines(op, region, [scalar(each.type) for each in form.group("updates")])
    yield from holds_elements_of(region, form.group("inputs"))
