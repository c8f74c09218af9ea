"""The ops that give a whole memref another type."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.memref.comparisons import (
    dynamic_sizes_fault,
    has_known_layout,
    layout_fault,
    memref_of,
    shown,
    space_fault,
)
from mlir_ir.dialects.shared.dimensions import element_fault
from mlir_ir.dialects.shared.index_lists import entry_span, static_list
from mlir_ir.dialects.shared.slices import slice_lists_fault
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.term import differ, may_equal
from mlir_ir.model.types import DYNAMIC, INDEX, MemRefType, Type
from mlir_ir.ods.hooks import infers, verifies


@verifies("memref.cast", since="23")
def cast_keeps_the_strides_that_matter(form: Form) -> Iterator[Finding]:
    yield from _only_adds_or_drops_static_facts(form, unit_strides_matter=False)


@verifies("memref.cast", until="22")
def cast_has_a_rank_and_keeps_every_stride(form: Form) -> Iterator[Finding]:
    if memref_of(form.operands[0]).ranked or memref_of(form.result).ranked:
        yield from _only_adds_or_drops_static_facts(form, unit_strides_matter=True)
    else:
        yield Finding("invalid-cast", form.result, "one side of a cast must have a rank")


def _only_adds_or_drops_static_facts(form: Form, unit_strides_matter: bool) -> Iterator[Finding]:
    source, result = memref_of(form.operands[0]), memref_of(form.result)
    if fault := element_fault(form) or space_fault(form):
        yield fault
    elif reason := _layout_conflict(source, result, unit_strides_matter):
        yield Finding("invalid-cast", form.result, f"{source} cannot be cast to {result}: {reason}")


def _layout_conflict(
    source: MemRefType, result: MemRefType, unit_strides_matter: bool
) -> str | None:
    if not source.ranked or not result.ranked:
        return None
    if may_equal(source.layout, result.layout) or not all(map(has_known_layout, (source, result))):
        return None
    before, after = strides_and_offset(source), strides_and_offset(result)
    if before is None or after is None:
        return "the layouts differ and are not both strided"
    if _conflict(before[1], after[1]):
        return f"the offset would change from {before[1]} to {after[1]}"
    for index, (old, new) in enumerate(zip(before[0], after[0], strict=False)):
        is_unit = 1 in (source.shape[index], result.shape[index])
        if _conflict(old, new) and (unit_strides_matter or not is_unit):
            return f"the stride of dimension {index} would change from {old} to {new}"
    return None


def _conflict(left: int, right: int) -> bool:
    return left != right and DYNAMIC not in (left, right)


@verifies("memref.memory_space_cast")
def only_the_memory_space_changes(form: Form) -> Iterator[Finding]:
    source, result = memref_of(form.operands[0]), memref_of(form.result)
    known = has_known_layout(source) and has_known_layout(result)
    layouts_differ = known and differ(source.layout, result.layout)
    if layouts_differ or (source.ranked, source.shape) != (result.ranked, result.shape):
        message = f"only the memory space may change, but this casts {source} to {result}"
        yield Finding("invalid-cast", form.result, message)


@verifies("memref.reinterpret_cast", until="23")
def result_has_the_given_offset_sizes_and_strides(form: Form) -> Iterator[Finding]:
    return _reinterpretation_faults(form, may_forget=True)


@verifies("memref.reinterpret_cast", since="main")
def result_has_exactly_the_given_offset_sizes_and_strides(form: Form) -> Iterator[Finding]:
    return _reinterpretation_faults(form, may_forget=False)


def _reinterpretation_faults(form: Form, may_forget: bool) -> Iterator[Finding]:
    """`may_forget` lets the result have `?` for a number that is given."""
    result = memref_of(form.result)
    if slice_lists_fault(form):
        return
    if fault := space_fault(form) or element_fault(form):
        yield fault
        return
    declared = [("size", result.shape)]
    if has_known_layout(result) and (layout := strides_and_offset(result)):
        declared += [("offset", (layout[1],)), ("stride", tuple(layout[0]))]
    for noun, numbers in declared:
        attribute = f"static_{noun}s"
        pairs = zip(numbers, static_list(form, attribute), strict=False)
        for index, (in_type, given) in enumerate(pairs):
            if in_type != given and not (may_forget and in_type == DYNAMIC):
                message = f"this {noun} is {shown(given)}, but {result} has {shown(in_type)} there"
                at = entry_span(form, attribute, index)
                yield Finding("shape-mismatch" if noun == "size" else "invalid-layout", at, message)
                return


@verifies("memref.reshape")
def shape_operand_has_the_length_of_the_rank(form: Form) -> Iterator[Finding]:
    source, shape, result = form.operand("source"), form.operand("shape"), memref_of(form.result)
    length = memref_of(shape).shape[0]
    if fault := (
        element_fault(form) or layout_fault(source, "source") or layout_fault(form.result, "result")
    ):
        yield fault
    elif result.ranked and length != result.rank:
        message = f"the shape has length {shown(length)}, but the result has rank {result.rank}"
        yield Finding("rank-mismatch", shape, message)


@verifies("memref.view")
def view_is_contiguous_and_sized(form: Form) -> Iterator[Finding]:
    if fault := (
        layout_fault(form.operand("source"), "source")
        or layout_fault(form.result, "result")
        or space_fault(form)
        or dynamic_sizes_fault(form, "sizes")
    ):
        yield fault


@infers("memref.extract_strided_metadata")
def metadata_is_a_base_an_offset_sizes_and_strides(form: Form) -> Sequence[Type] | None:
    source = form.operands[0].type
    if not isinstance(source, MemRefType) or not source.ranked:
        return None
    base = MemRefType((), source.element, None, source.memory_space)
    return [base, *[INDEX] * (1 + 2 * source.rank)]
