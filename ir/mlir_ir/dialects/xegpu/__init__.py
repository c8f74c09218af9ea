"""XeGPU: Intel GPUs' block, scattered and matrix accesses, and their matrix product."""

from mlir_ir.dialects.xegpu import (  # noqa: F401
    block_ops,
    layout_ops,
    matrix_ops,
    register_ops,
    removed,
    scatter_ops,
    syntax,
    terms,
)
from mlir_ir.dialects.xegpu.descriptors import MemDesc, TensorDesc
from mlir_ir.dialects.xegpu.layouts import Layout

__all__ = ["Layout", "MemDesc", "TensorDesc"]
