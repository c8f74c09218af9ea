"""Triton on a GPU: layouts, buffers in shared memory, and warps with jobs of their own."""

from mlir_ir.dialects.shared.triton import traits  # noqa: F401
from mlir_ir.dialects.ttg import (  # noqa: F401
    buffer_type,
    layout_rules,
    layout_syntax,
    memory,
    registers,
    views,
    warps,
)
