"""Quantized types, and the casts to and from them."""

from mlir_ir.dialects.quant import casts, types  # noqa: F401
