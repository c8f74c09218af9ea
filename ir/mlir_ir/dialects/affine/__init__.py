"""The affine dialect."""

from mlir_ir.dialects.affine import access, arithmetic, control, operands, parallel

__all__ = ["access", "arithmetic", "control", "operands", "parallel"]
