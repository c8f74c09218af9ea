"""The linalg dialect."""

from mlir_ir.dialects.linalg import bodies, relayout, structured, syntax, transforms

__all__ = ["bodies", "relayout", "structured", "syntax", "transforms"]
