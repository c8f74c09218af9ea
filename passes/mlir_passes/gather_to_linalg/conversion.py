"""The conversion of gathers, in which no type changes."""

from mlir_ir.dialects.stablehlo.gather import Gather
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_passes.gather_to_linalg.generic import lower_gather, lowerable
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.conversion import Conversion, Results
from mlir_passes.rewriter.rewriter import Rewriter


class GatherToLinalg(Conversion):
    def __init__(self, rewriter: Rewriter) -> None:
        super().__init__(rewriter)
        self._gathers: dict[Form, Gather] = {}

    def rewrite(self, op: Operation, builder: Builder) -> Results:
        if op.form not in self._gathers:
            self._gathers[op.form] = lowerable(op.form)
        return [lower_gather(op, self._gathers[op.form], builder)]
