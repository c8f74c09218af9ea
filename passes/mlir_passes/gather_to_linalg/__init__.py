"""Lowers `stablehlo.gather` and `mhlo.gather` to `linalg.generic`."""

from mlir_ir.dialects.stablehlo.terms import GATHERS
from mlir_ir.model.operation import Operation
from mlir_passes.gather_to_linalg.generic import lower_gather
from mlir_passes.lowering import Lowering
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.conversion import Conversion, Results


class GatherToLinalg(Conversion):
    def rewrite(self, op: Operation, builder: Builder) -> Results:
        return [lower_gather(op, builder)]


LOWERING = Lowering(
    "gather-to-linalg", ("hlo.gather",), lambda op: op.name in GATHERS, GatherToLinalg.lower
)
