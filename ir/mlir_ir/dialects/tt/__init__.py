"""Triton's own dialect: tensors of numbers and of pointers, whose layouts are optional."""

from mlir_ir.dialects.shared.triton import traits  # noqa: F401
from mlir_ir.dialects.tt import (  # noqa: F401
    elementwise,
    functions,
    memory,
    products,
    regions,
    shapes,
    types,
)
