"""Lowers `stablehlo.gather` and `mhlo.gather` to `linalg.generic`."""

from mlir_ir.dialects.stablehlo.terms import GATHERS
from mlir_passes.gather_to_linalg.conversion import GatherToLinalg
from mlir_passes.lowering import Lowering

LOWERING = Lowering(
    "gather-to-linalg", ("hlo.gather",), lambda op: op.name in GATHERS, GatherToLinalg.lower
)
