"""The vector dialect."""

from mlir_ir.dialects.vector import (
    contraction,
    masks,
    memory,
    positions,
    reductions,
    shapes,
    strided_slices,
    transfers,
)

__all__ = [
    "contraction",
    "masks",
    "memory",
    "positions",
    "reductions",
    "shapes",
    "strided_slices",
    "transfers",
]
