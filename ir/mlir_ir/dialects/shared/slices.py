"""The rules on a part that offsets, sizes and strides cut out of a tensor or memref."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.index_lists import entry_span, list_fault, static_list
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.term import differ
from mlir_ir.model.types import DYNAMIC, ShapedType, dims


def is_rank_reduced(shape: Sequence[int], reduced: Sequence[int]) -> bool:
    """Whether `reduced` is `shape` without some of its dimensions of size 1."""
    kept = 0
    for size in shape:
        if kept < len(reduced) and size == reduced[kept]:
            kept += 1
        elif size != 1:
            return False
    return kept == len(reduced)


def slice_lists_fault(form: Form) -> Finding | None:
    """What is wrong with an op's offsets, sizes and strides as lists, whatever its result is."""
    if form.name == "memref.reinterpret_cast":
        role, whole = "result", form.result.type
    else:
        role = "dest" if "dest" in form.operand_groups else "source"
        operand = form.optional_operand(role)
        if operand is None:
            return None
        whole = operand.type
    if not isinstance(whole, ShapedType) or not whole.ranked:
        return None
    for group in ("offsets", "sizes", "strides"):
        length, why = whole.rank, f"the {role} has rank {whole.rank}"
        if (role, group) == ("result", "offsets"):
            length, why = 1, "a memref has one offset"
        if fault := list_fault(form, f"static_{group}", group, length, why):
            return fault
    for attribute, noun in ("static_offsets", "an offset"), ("static_sizes", "a size"):
        for index, number in enumerate(static_list(form, attribute)):
            if DYNAMIC < number < 0:
                message = f"{noun} cannot be negative, but this is {number}"
                return Finding("out-of-bounds", entry_span(form, attribute, index), message)
    return None


def slice_fault(form: Form, whole: Typed, part: Typed) -> Finding | None:
    """The first fault in the part's shape and element type, or in its place within the whole.

    It is None too when the lists themselves are wrong, which their own rule reports.
    """
    outer, inner = whole.type, part.type
    if not isinstance(outer, ShapedType) or not isinstance(inner, ShapedType):
        return None
    if slice_lists_fault(form):
        return None
    at = type_span(part)
    sizes = static_list(form, "static_sizes")
    if inner.rank > outer.rank:
        message = f"the slice has rank {inner.rank}, but is cut from rank {outer.rank}"
        return Finding("rank-mismatch", at, message)
    if not is_rank_reduced(sizes, inner.shape):
        message = f"the sizes give a slice of {dims(sizes)}, but its type is {inner}"
        return Finding("shape-mismatch", form.at("static_sizes"), message)
    if differ(inner.element, outer.element):
        message = f"the slice has {inner.element} elements, but is cut from {outer}"
        return Finding("element-type-mismatch", at, message)
    return _bounds_fault(form, outer.shape)


def _bounds_fault(form: Form, shape: Sequence[int]) -> Finding | None:
    lists = (static_list(form, f"static_{name}") for name in ("offsets", "sizes", "strides"))
    for index, (limit, offset, size, stride) in enumerate(zip(shape, *lists, strict=False)):
        if DYNAMIC in (limit, offset):
            continue
        if offset >= limit:
            message = f"the offset {offset} is outside dimension {index}, whose size is {limit}"
            return Finding("out-of-bounds", entry_span(form, "static_offsets", index), message)
        if DYNAMIC not in (size, stride) and (last := offset + (size - 1) * stride) >= limit:
            message = f"the slice reaches index {last} of dimension {index}, whose size is {limit}"
            return Finding("out-of-bounds", entry_span(form, "static_sizes", index), message)
    return None
