"""Of MHLO only the gather is known, and StableHLO's hooks serve it."""

from mlir_ir.dialects import stablehlo

__all__ = ["stablehlo"]
