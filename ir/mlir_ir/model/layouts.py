"""What a memref's layout says about where its elements are."""

from collections.abc import Sequence

from mlir_ir.model.affine import AffineExpr, AffineMapAttr, constant
from mlir_ir.model.attributes import StridedLayoutAttr
from mlir_ir.model.types import DYNAMIC, MemRefType


def contiguous_strides(shape: Sequence[int]) -> tuple[int, ...]:
    """The strides of the identity layout."""
    strides, running = [], 1
    for size in reversed(shape):
        strides.append(running)
        running = running * size if size > 0 and running != DYNAMIC else DYNAMIC
    return tuple(reversed(strides))


def strides_and_offset(memref: MemRefType) -> tuple[tuple[int, ...], int] | None:
    """None if the layout is not strided, or not known to be. A `?` is DYNAMIC."""
    layout = memref.layout
    if not memref.ranked:
        return None
    if layout is None:
        return contiguous_strides(memref.shape), 0
    if isinstance(layout, StridedLayoutAttr):
        return layout.strides, layout.offset
    if not isinstance(layout, AffineMapAttr) or len(layout.results) != 1:
        return None
    # The offset is kept last, after the stride of each dim.
    sums = [constant(0)] * (layout.dims + 1)
    pending: list[tuple[AffineExpr, AffineExpr]] = [(layout.results[0], constant(1))]
    while pending:
        term, factor = pending.pop()
        if term.kind == "+":
            pending += [(operand, factor) for operand in term.operands]
        elif term.kind == "*":
            pending.append((term.operands[0], factor * term.operands[1]))
        elif term.operands:
            return None
        elif term.kind == "dim":
            sums[term.value] += factor
        else:
            sums[-1] += term * factor
    *strides, offset = (each.value if each.kind == "constant" else DYNAMIC for each in sums)
    return tuple(strides), offset
