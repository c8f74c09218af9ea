"""The gather of StableHLO and of MHLO. Neither dialect has a table, and the rest is unknown."""

from mlir_ir.dialects.stablehlo import constraints, dimension_numbers

__all__ = ["constraints", "dimension_numbers"]
