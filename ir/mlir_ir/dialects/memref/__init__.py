"""The memref dialect."""

from mlir_ir.dialects.memref import access, allocation, casts, globals_, transfers, views

__all__ = ["access", "allocation", "casts", "globals_", "transfers", "views"]
