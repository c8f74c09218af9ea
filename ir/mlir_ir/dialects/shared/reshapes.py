"""The rules that collapse_shape and expand_shape have on both tensors and memrefs."""

from math import prod

from mlir_ir.dialects.shared.dimensions import element_fault
from mlir_ir.dialects.shared.index_lists import entry_span, list_fault, static_list
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr, integers
from mlir_ir.model.form import Form
from mlir_ir.model.types import DYNAMIC, ShapedType, dims, shape_of


def reassociation(form: Form) -> list[tuple[int, ...]]:
    """For each collapsed dimension, the expanded dimensions that it stands for."""
    groups = form.attr("reassociation", ArrayAttr)
    return [integers(group) or () for group in groups.values] if groups else []


def reshape_fault(form: Form) -> Finding | None:
    """The first fault in a reshape's ranks, groups, sizes and element type."""
    source, result = form.operand("src").type, form.result.type
    if not isinstance(source, ShapedType) or not isinstance(result, ShapedType):
        return None
    if not source.ranked or not result.ranked:
        return None
    expanding = form.name.endswith("expand_shape")
    collapsed, expanded = (source, result) if expanding else (result, source)
    if collapsed.rank > expanded.rank:
        change = "expanding cannot lower" if expanding else "collapsing cannot raise"
        message = f"{change} the rank, but it goes from {source.rank} to {result.rank}"
        return Finding("rank-mismatch", form.result, message)
    if fault := _grouping_fault(form, collapsed, expanded):
        return fault
    for index, group in enumerate(reassociation(form)):
        sizes = [expanded.shape[dimension] for dimension in group]
        merged = DYNAMIC if DYNAMIC in sizes else prod(sizes)
        if merged != collapsed.shape[index]:
            message = (
                f"the group {list(group)} has the sizes {dims(sizes)}, which make {dims([merged])},"
                f" but dimension {index} of {collapsed} is {dims([collapsed.shape[index]])}"
            )
            return Finding("shape-mismatch", form.result, message)
    return element_fault(form)


def output_shape_fault(form: Form) -> Finding | None:
    """expand_shape lists one size for each dimension of its result."""
    result = form.result.type
    if not isinstance(result, ShapedType) or not result.ranked:
        return None
    why = f"the result has rank {result.rank}"
    return list_fault(form, "static_output_shape", "output_shape", result.rank, why)


def static_output_fault(form: Form) -> Finding | None:
    """The list repeats each static size of the result."""
    return _output_size_fault(form, dynamic=False)


def dynamic_output_fault(form: Form) -> Finding | None:
    """The list has an operand for each dynamic size of the result."""
    return _output_size_fault(form, dynamic=True)


def _output_size_fault(form: Form, dynamic: bool) -> Finding | None:
    result, listed = form.result.type, static_list(form, "static_output_shape")
    for index, (given, size) in enumerate(zip(listed, shape_of(result), strict=False)):
        if given != size and (size == DYNAMIC) == dynamic:
            message = f"this size is {dims([given])}, but {result} has {dims([size])} there"
            at = entry_span(form, "static_output_shape", index)
            return Finding("shape-mismatch", at, message)
    return None


def scalar_fault(form: Form) -> Finding | None:
    shapes = shape_of(form.operand("src").type), shape_of(form.result.type)
    expanded = max(shapes, key=len)
    if all(shapes) or all(size == 1 for size in expanded):
        return None
    message = f"rank 0 holds one element, so it cannot stand for {dims(expanded)}"
    return Finding("shape-mismatch", form.result, message)


def _grouping_fault(form: Form, collapsed: ShapedType, expanded: ShapedType) -> Finding | None:
    groups, at = reassociation(form), form.at("reassociation")
    if len(groups) != collapsed.rank:
        message = f"this has {counted(len(groups), 'group')}, but {collapsed} has rank"
        return Finding("count-mismatch", at, f"{message} {collapsed.rank}")
    covered = 0
    for index, group in enumerate(groups):
        if group != tuple(range(covered, covered + len(group))):
            message = f"the group {list(group)} must count up from dimension {covered}"
            return Finding("invalid-attribute", entry_span(form, "reassociation", index), message)
        covered += len(group)
    if groups and covered != expanded.rank:
        message = f"the groups cover {counted(covered, 'dimension')}, but {expanded} has"
        return Finding("rank-mismatch", at, f"{message} {expanded.rank}")
    return None
