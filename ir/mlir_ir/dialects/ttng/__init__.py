"""Triton on NVIDIA's GPUs: barriers, the copy engine, tensor memory and the tensor cores."""

from mlir_ir.dialects.shared.triton import traits  # noqa: F401
from mlir_ir.dialects.ttng import (  # noqa: F401
    barriers,
    copies,
    packed,
    products,
    syntax,
    tensor_memory,
    terms,
)
