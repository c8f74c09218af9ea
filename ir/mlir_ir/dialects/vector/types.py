"""What the rules of vector ops ask of their types."""

from collections.abc import Sequence
from typing import cast

from mlir_ir.model.form import Typed
from mlir_ir.model.types import I1, ComplexType, IndexType, Type, VectorType, bit_width


def vector_of(typed: Typed) -> VectorType:
    """The type of an operand or result that its op's table constrains to a vector."""
    return cast(VectorType, typed.type)


def with_dimensions(vector: VectorType, kept: Sequence[int]) -> VectorType:
    """The vector that has only the `kept` dimensions, in that order."""
    shape, scalable = [vector.shape[it] for it in kept], [vector.scalable[it] for it in kept]
    return VectorType(shape, vector.element, scalable)


def mask_for(vector: VectorType) -> VectorType:
    return VectorType(vector.shape, I1, vector.scalable)


def size_at(vector: VectorType, dimension: int) -> str:
    """One size as the type spells it: `4`, or `[4]` if it is scalable."""
    size = vector.shape[dimension]
    return f"[{size}]" if vector.scalable[dimension] else str(size)


def row_length(vector: VectorType) -> int:
    return vector.shape[-1] if vector.shape else 1


def widths(element: Type) -> tuple[int, ...]:
    """The sizes in bits that an element may have; none if its size is not known.

    That of `index` is set by the module's data layout, which an op's own text does not show.
    """
    if isinstance(element, IndexType):
        return 64, 32, 16
    if isinstance(element, ComplexType):
        return tuple(2 * width for width in widths(element.element) if width % 8 == 0)
    width = bit_width(element)
    return (width,) if width else ()
