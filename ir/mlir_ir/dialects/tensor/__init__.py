"""The tensor dialect."""

from mlir_ir.dialects.tensor import construction, elements, reshapes, slices

__all__ = ["construction", "elements", "reshapes", "slices"]
