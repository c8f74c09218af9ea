"""The emitc dialect."""

from mlir_ir.dialects.emitc import control, declarations, expressions, operators, types

__all__ = ["control", "declarations", "expressions", "operators", "types"]
