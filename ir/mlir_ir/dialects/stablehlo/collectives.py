"""The ops in which a group of processes exchange tensors."""

from collections import Counter
from collections.abc import Sequence

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import (
    has_inputs,
    result_count_is,
    result_has,
    results_are,
    tensor,
)
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.dialects.stablehlo.bodies import combines, scalar
from mlir_ir.dialects.stablehlo.numbers import numbers, parameters
from mlir_ir.dialects.stablehlo.rules import rule, rule_in_context
from mlir_ir.findings import Finding
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form, Operand, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import DYNAMIC, I32, Shape, ShapedType, TensorType
from mlir_ir.ods.hooks import Context

_GROUPS, _PAIRS, _CHANNEL = "replica_groups", "source_target_pairs", "channel_handle"


def _table_shape(form: Form, name: str) -> Shape | None:
    """None if the groups are given by the axes of a mesh."""
    type_ = type_of(form.attributes[name])
    return type_.shape if isinstance(type_, ShapedType) else None


def _group_size(form: Form) -> int:
    shape = _table_shape(form, _GROUPS)
    return shape[1] if shape and len(shape) == 2 and all(shape) else DYNAMIC


def _once_each(form: Form, name: str, ids: Sequence[int], noun: str) -> Findings:
    for process, count in Counter(ids).items():
        if process < 0:
            yield Finding("out-of-bounds", form.at(name), f"there is no process {process}")
        if count > 1:
            message = f"process {process} is {noun} {count} times"
            yield Finding("invalid-attribute", form.at(name), message)


def _groups_are_disjoint(form: Form, ragged: bool = False, complete: bool = True) -> Findings:
    """In `ragged` groups, -1 fills up the shorter ones."""
    by_device = "use_global_device_ids" in form.attributes
    least = 0 if form.name == "stablehlo.all_gather" else 1
    handle = parameters(form, _CHANNEL)["handle"] if _CHANNEL in form.attributes else 0
    if by_device and handle < least:
        message = f"use_global_device_ids needs a channel whose handle is at least {least}"
        yield Finding("invalid-attribute", form.at(_CHANNEL), message)
    shape, at = _table_shape(form, _GROUPS), form.at(_GROUPS)
    if shape is None:
        return
    if len(shape) != 2:
        message = f"{_GROUPS} has a row for each group, so its rank is 2, not {len(shape)}"
        yield Finding("rank-mismatch", at, message)
    ids = [each for each in numbers(form, _GROUPS).values if each != -1 or not ragged]
    if by_device and not all(shape):
        yield Finding("invalid-attribute", at, "use_global_device_ids needs at least one group")
    yield from _once_each(form, _GROUPS, ids, "listed")
    if complete and (missing := set(range(len(ids))).difference(ids)):
        yield Finding("invalid-attribute", at, f"process {min(missing)} is in no group")


def _data(form: Form) -> Sequence[Operand]:
    return form.operands[:-1] if "has_dynamic_root" in form.attributes else form.operands


def _one_result_for_each(form: Form) -> Findings:
    data = _data(form)
    yield from has_inputs(form, data)
    yield from result_count_is(form, len(data), "its operands need")
    roots = TensorType([len(data)], I32)
    if len(data) < len(form.operands) and differ((last := form.operands[-1]).type, roots):
        message = f"the last operand holds a root for each other one, so it must be {roots}"
        yield Finding("type-mismatch", type_span(last), message)


def _with_size(shape: Shape, dim: int, size: int) -> Shape:
    return (*shape[:dim], size, *shape[dim + 1 :])


def _resized(form: Form, name: str, index: int, grows: bool) -> Findings:
    """One dimension is multiplied or divided by the size of a group.

    A group may stand for more processes than it lists, so any whole factor may be right.
    """
    source, along = tensor(form.operands[index]), numbers(form, name)
    yield from along.within(source.rank, "the operand")
    (dim,), result, group = along.values, tensor(form.results[index]), _group_size(form)
    size = source.shape[dim]
    if size == 0:
        yield Finding("invalid-type", along.at(), f"dimension {dim} of {source} is empty")
    written = result.shape[dim] if dim < result.rank else 0
    whole, part = (written, size) if grows else (size, written)
    if DYNAMIC not in (size, written) and (not written or whole % part):
        times = size * group if grows else size // group
        written = times if group != DYNAMIC and (grows or size % group == 0) else size
    shape = _with_size(source.shape, dim, written)
    yield from result_has(
        form, shape, "these groups give", source.element if grows else None, index
    )


@rule("all_gather")
def all_gather_joins_one_dimension(form: Form) -> Findings:
    yield from _one_result_for_each(form)
    for index in range(len(form.operands)):
        yield from _resized(form, "all_gather_dim", index, grows=True)
    yield from _groups_are_disjoint(form)


@rule("reduce_scatter")
def reduce_scatter_splits_one_dimension(form: Form) -> Findings:
    yield from _resized(form, "scatter_dimension", 0, grows=False)
    yield from _groups_are_disjoint(form)


@rule("all_reduce", "collective_reduce")
def reduction_keeps_each_shape(form: Form) -> Findings:
    yield from _one_result_for_each(form)
    for index, operand in enumerate(_data(form)):
        yield from result_has(form, tensor(operand).shape, "the operand makes it", index=index)
    yield from _groups_are_disjoint(form, True, complete=form.name == "stablehlo.all_reduce")


@rule_in_context("all_reduce", "collective_reduce", "reduce_scatter")
def computation_combines_two_scalars(op: Operation, _: Context) -> Findings:
    yield from combines(op, op.regions[0], [scalar(op.form.operands[0].type)])


@rule("all_to_all")
def all_to_all_splits_and_joins(form: Form) -> Findings:
    yield from _one_result_for_each(form)
    split, joined = numbers(form, "split_dimension"), numbers(form, "concat_dimension")
    count, (cut,), (grown,) = number(form, "split_count"), split.values, joined.values
    for index, operand in enumerate(form.operands):
        source = tensor(operand)
        yield from split.within(source.rank, "the operand")
        yield from joined.within(source.rank, "the operand")
        shape = list(source.shape)
        if shape[cut] != DYNAMIC and shape[cut] % count:
            message = f"dimension {cut} has size {shape[cut]}, which does not split in {count}"
            yield Finding("shape-mismatch", form.at("split_count"), message)
        shape[cut] //= 1 if shape[cut] == DYNAMIC else count
        shape[grown] *= 1 if shape[grown] == DYNAMIC else count
        yield from result_has(form, shape, "this exchange gives", source.element, index)
    if _group_size(form) not in (count, DYNAMIC):
        message = f"split_count is {count}, but a group has {_group_size(form)} processes"
        yield Finding("count-mismatch", form.at("split_count"), message)
    yield from _groups_are_disjoint(form)


@rule("collective_broadcast")
def broadcast_keeps_each_type(form: Form) -> Findings:
    yield from _one_result_for_each(form)
    yield from results_are(form, types_of(_data(form)), "the operand is")
    yield from _groups_are_disjoint(form, complete=False)


@rule("collective_permute")
def each_process_sends_and_receives_once(form: Form) -> Findings:
    shape = _table_shape(form, _PAIRS)
    if shape is not None and shape[1:] != (2,):
        message = f"each row of {_PAIRS} must be one source and one target"
        yield Finding("shape-mismatch", form.at(_PAIRS), message)
    ids = numbers(form, _PAIRS).values
    yield from _once_each(form, _PAIRS, ids[::2], "a source")
    yield from _once_each(form, _PAIRS, ids[1::2], "a target")
