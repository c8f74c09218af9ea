"""What the rules of ops that turn one memref into another ask of the two types."""

from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import StridedLayoutAttr
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.types import DYNAMIC, MemRefType


def memref_of(typed: Typed) -> MemRefType:
    """The type of an operand or result that the op's constraints allow to be a memref only."""
    assert isinstance(typed.type, MemRefType)
    return typed.type


def is_identity(memref: MemRefType) -> bool:
    """`strided<[1]>` counts, since MLIR decides by the layout's affine map."""
    layout = memref.layout
    if isinstance(layout, StridedLayoutAttr):
        return layout.strides == (1,) and layout.offset == 0
    return layout is None


def has_known_layout(memref: MemRefType) -> bool:
    """False for a dialect's layout, whose strides only that dialect knows."""
    return memref.layout is None or not memref.layout.text.startswith("#")


def times(left: int, right: int) -> int:
    if left == 0 or right == 0:
        return 0
    return DYNAMIC if DYNAMIC in (left, right) else left * right


def shown(number: int) -> str:
    return "?" if number == DYNAMIC else str(number)


def layout_fault(typed: Typed, role: str) -> Finding | None:
    memref = memref_of(typed)
    if is_identity(memref) or not has_known_layout(memref):
        return None
    message = f"the {role} must have the identity layout, but has {memref.layout}"
    return Finding("invalid-layout", type_span(typed), message)


def space_fault(form: Form) -> Finding | None:
    """The result is in the memory space of the first operand."""
    source, result = memref_of(form.operands[0]).memory_space, memref_of(form.result).memory_space
    if source == result or any(space and not space.exact for space in (source, result)):
        return None
    spaces = [f"memory space {it}" if it else "the default memory space" for it in (result, source)]
    message = f"the result is in {spaces[0]}, but the source is in {spaces[1]}"
    return Finding("memory-space-mismatch", form.result, message)


def dynamic_sizes_fault(form: Form, group: str) -> Finding | None:
    """An operand gives each dynamic size of the result."""
    result, given = memref_of(form.result), form.group(group)
    needed = result.shape.count(DYNAMIC)
    if len(given) == needed:
        return None
    message = f"{result} has {counted(needed, 'dynamic size')}, but this gives {len(given)}"
    return Finding("count-mismatch", given[needed] if len(given) > needed else form.result, message)
