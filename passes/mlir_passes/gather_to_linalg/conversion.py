"""The conversion of gathers, in which no type changes."""

from mlir_ir.model.operation import Operation
from mlir_passes.gather_to_linalg.generic import lower_gather
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.conversion import Conversion, Results


class GatherToLinalg(Conversion):
    def rewrite(self, op: Operation, builder: Builder) -> Results:
        return [lower_gather(op, builder)]
