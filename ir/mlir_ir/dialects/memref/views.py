"""The ops whose result's layout follows from their source's: subviews, reshapes and transposes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.memref.comparisons import (
    has_known_layout,
    is_identity,
    memref_of,
    space_fault,
    times,
)
from mlir_ir.dialects.shared.dimensions import element_fault
from mlir_ir.dialects.shared.index_lists import entry_span, static_list
from mlir_ir.dialects.shared.memory import parse_memref_type
from mlir_ir.dialects.shared.reshapes import (
    dynamic_output_fault,
    output_shape_fault,
    reassociation,
    reshape_fault,
    scalar_fault,
    static_output_fault,
)
from mlir_ir.dialects.shared.slices import slice_fault, slice_lists_fault
from mlir_ir.findings import Finding, Fix
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import StridedLayoutAttr
from mlir_ir.model.form import Form
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.term import may_equal
from mlir_ir.model.types import DYNAMIC, MemRefType, dims
from mlir_ir.ods.groups import ALL_RESULTS
from mlir_ir.ods.hooks import parses, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

Groups = Sequence[Sequence[int]]


def _wrong_layout(form: Form, layout: StridedLayoutAttr | None) -> Finding:
    result = memref_of(form.result)
    needed, has = (it or "the identity layout" for it in (layout, result.layout))
    correct = MemRefType(result.shape, result.element, layout, result.memory_space)
    fix = Fix(f"Change to {correct}", correct.text)
    message = f"the result must have {needed}, but has {has}"
    return Finding("invalid-layout", form.result, message, fix=fix)


@verifies("memref.subview")
def subview_has_the_shape_and_layout_of_its_slice(form: Form) -> Iterator[Finding]:
    if slice_lists_fault(form):
        return
    whole = form.operand("source")
    source, result = memref_of(whole), memref_of(form.result)
    if fault := space_fault(form) or slice_fault(form, whole, form.result):
        yield fault
        return
    if not has_known_layout(source) or not has_known_layout(result):
        return
    if not (layout := strides_and_offset(source)):
        yield Finding("invalid-layout", whole, f"the source must be strided, but is {source}")
        return
    offset = layout[1]
    for skipped in map(times, static_list(form, "static_offsets"), layout[0]):
        offset = DYNAMIC if DYNAMIC in (offset, skipped) else offset + skipped
    sizes = static_list(form, "static_sizes")
    strides = list(map(times, static_list(form, "static_strides"), layout[0]))
    given = strides_and_offset(result)
    if not given or given[1] != offset or _kept_strides(sizes, strides, given[0]) != list(given[0]):
        yield _wrong_slice_layout(form, sizes, strides, offset)


def _wrong_slice_layout(
    form: Form, sizes: Sequence[int], strides: list[int], offset: int
) -> Finding:
    shape, kept = list(memref_of(form.result).shape), []
    for size, stride in zip(reversed(sizes), reversed(strides), strict=False):
        if shape and shape[-1] == size:
            shape.pop()
            kept.append(stride)
    kept.reverse()
    if _kept_strides(sizes, strides, kept) == kept:
        return _wrong_layout(form, StridedLayoutAttr(kept, offset))
    whole = StridedLayoutAttr(strides, offset)
    message = f"the slice has {whole}, whose strides do not tell which sizes of 1 are dropped"
    return Finding("invalid-layout", form.result, message)


def _kept_strides(sizes: Sequence[int], strides: list[int], given: Sequence[int]) -> list[int]:
    """Where only some dimensions of size 1 are dropped, the result's strides tell which."""
    if len(given) == len(strides):
        return strides
    all_dropped = len(given) == len(sizes) - sizes.count(1)
    spare, kept = Counter(strides) - Counter(given), []
    for size, stride in zip(sizes, strides, strict=False):
        if size == 1 and (all_dropped or spare[stride] > 0):
            spare[stride] -= 1
        else:
            kept.append(stride)
    return kept


@verifies("memref.expand_shape", "memref.collapse_shape")
def reshape_regroups_the_same_elements(form: Form) -> Iterator[Finding]:
    if fault := (
        reshape_fault(form)
        or scalar_fault(form)
        or space_fault(form)
        or _reshaped_layout_fault(form)
        or (form.name == "memref.expand_shape" and _output_shape_fault(form))
    ):
        yield fault


@verifies("memref.expand_shape", since="23")
def operands_give_the_dynamic_sizes(form: Form) -> Iterator[Finding]:
    if not _output_shape_fault(form) and (fault := dynamic_output_fault(form)):
        yield fault


def _output_shape_fault(form: Form) -> Finding | None:
    return output_shape_fault(form) or static_output_fault(form)


def _reshaped_layout_fault(form: Form) -> Finding | None:
    source, result = memref_of(form.operand("src")), memref_of(form.result)
    if not has_known_layout(source) or not has_known_layout(result):
        return None
    if is_identity(source):
        return _wrong_layout(form, None) if result.layout else None
    groups, layout = reassociation(form), strides_and_offset(source)
    if not layout or not all(groups):
        return None
    if form.name == "memref.expand_shape":
        strides = _expanded_strides(layout[0], result.shape, groups)
    else:
        strides = [_group_stride(layout[0], source.shape, group) for group in groups]
        for index, group in enumerate(groups):
            if _has_gaps(layout[0], source.shape, group):
                message = f"the dimensions {list(group)} of {source} are not contiguous"
                return Finding("invalid-layout", entry_span(form, "reassociation", index), message)
    needed = StridedLayoutAttr(strides, layout[1])
    return None if may_equal(needed, result.layout) else _wrong_layout(form, needed)


def _expanded_strides(strides: Sequence[int], shape: Sequence[int], groups: Groups) -> list[int]:
    expanded = [1] * len(shape)
    for outer, group in zip(strides, groups, strict=False):
        stride = outer
        for dimension in reversed(group):
            expanded[dimension] = stride
            stride = times(stride, shape[dimension])
    return expanded


def _group_stride(strides: Sequence[int], shape: Sequence[int], group: Sequence[int]) -> int:
    """The stride of the last dimension whose size is not 1. A dynamic size might be 1."""
    last = next((it for it in reversed(group) if shape[it] != 1), group[0])
    return DYNAMIC if shape[last] == DYNAMIC and last != group[0] else strides[last]


def _has_gaps(strides: Sequence[int], shape: Sequence[int], group: Sequence[int]) -> bool:
    stride = _group_stride(strides, shape, group)
    for dimension in reversed(group[1:]):
        stride, outer = times(stride, shape[dimension]), strides[dimension - 1]
        if shape[dimension - 1] != 1 and DYNAMIC not in (stride, outer) and stride != outer:
            return True
    return False


@parses("memref.transpose")
def parse_transpose(parser: OpParser) -> None:
    source, start = parser.operand(), parser.start
    parser.set_attribute("permutation", parser.affine_map_body(), parser.since(start))
    parser.attr_dict()
    parser.expect(":")
    parser.add_operands("in", [source], [parse_memref_type(parser)[0]])
    parser.expect("to")
    parser.add_results(ALL_RESULTS, [parse_memref_type(parser)[0]])


@verifies("memref.transpose")
def transpose_permutes_sizes_and_strides(form: Form) -> Iterator[Finding]:
    source, result = memref_of(form.operand("in")), memref_of(form.result)
    if not (map_ := form.attr("permutation", AffineMapAttr)):
        return
    order = [result.value for result in map_.results]
    if not map_.is_permutation() or len(order) != source.rank:
        message = f"this must be a permutation of the {source.rank} dimensions of {source}"
        yield Finding("invalid-attribute", form.at("permutation"), message)
    elif (shape := tuple(source.shape[it] for it in order)) != result.shape:
        message = f"the transposed shape is {dims(shape)}, but the result is {result}"
        yield Finding("shape-mismatch", form.result, message)
    elif fault := element_fault(form) or space_fault(form):
        yield fault
    elif (before := strides_and_offset(source)) and (after := strides_and_offset(result)):
        needed = StridedLayoutAttr([before[0][it] for it in order], before[1])
        # MLIR does not take these for the identity, even where the strides are the same.
        explicit = needed.text in ("strided<[1]>", "strided<[?, 1]>") and 0 not in shape
        if needed != StridedLayoutAttr(*after) or (explicit and not result.layout):
            yield _wrong_layout(form, needed)
