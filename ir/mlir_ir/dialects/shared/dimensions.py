"""What rules ask of shaped types: their elements, and lists that pick or reorder dimensions."""

from collections.abc import Iterator, Sequence
from typing import cast

from mlir_ir.dialects.shared.index_lists import entry_span, static_list
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.form import Form, Operand, Typed
from mlir_ir.model.term import may_equal
from mlir_ir.model.types import ShapedType, shape_of


def shaped(typed: Typed) -> ShapedType:
    """The type of an operand or result that its op's table constrains to a shaped type."""
    return cast(ShapedType, typed.type)


def number(form: Form, attribute: str) -> int:
    """The value of a required integer attribute."""
    found = form.attr(attribute, IntegerAttr)
    return found.value if found else 0


def one_index_per_dimension(base: Operand, indices: Sequence[Operand]) -> Iterator[Finding]:
    rank = len(shape_of(base.type))
    if len(indices) != rank:
        at = (indices[0].span[0], indices[-1].span[1]) if indices else base
        message = f"{base.type} needs {counted(rank, 'index')}, but this has {len(indices)}"
        yield Finding("count-mismatch", at, message)


def selection_fault(form: Form, attribute: str, shaped: ShapedType) -> Finding | None:
    """The first entry of a list that is not a dimension of `shaped`, or that repeats one."""
    dimensions = static_list(form, attribute)
    for place, dimension in enumerate(dimensions):
        if not 0 <= dimension < shaped.rank:
            message = f"{shaped} has no dimension {dimension}"
            return Finding("out-of-bounds", entry_span(form, attribute, place), message)
        if dimension in dimensions[:place]:
            message = f"dimension {dimension} is listed twice"
            return Finding("invalid-attribute", entry_span(form, attribute, place), message)
    return None


def permutation_fault(form: Form, attribute: str, shaped: ShapedType) -> Finding | None:
    """Why a list does not name each dimension of `shaped` once."""
    if (length := len(static_list(form, attribute))) != shaped.rank:
        message = f"this permutes {counted(length, 'dimension')}, but {shaped} has {shaped.rank}"
        return Finding("rank-mismatch", form.at(attribute), message)
    return selection_fault(form, attribute, shaped)


def element_fault(form: Form) -> Finding | None:
    """The result has the element type of the first operand."""
    source, result = shaped(form.operands[0]).element, shaped(form.result).element
    if may_equal(source, result):
        return None
    message = f"the result has {result} elements, but the source has {source}"
    return Finding("element-type-mismatch", form.result, message)
