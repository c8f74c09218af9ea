"""Lowers `stablehlo.gather` and `mhlo.gather` to `linalg.generic`."""

from collections.abc import Sequence

from mlir_ir.dialects.stablehlo.terms import GATHERS
from mlir_ir.model.operation import Operation
from mlir_passes.gather_to_linalg.generic import lower_gather
from mlir_passes.lowering import Lowering, Options
from mlir_passes.rewriter.rewriter import Rewriter


def _run(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
    for op in ops:
        with rewriter.attempt(op):
            build = rewriter.at(op)
            build.replace(lower_gather(op, build))


LOWERING = Lowering("gather-to-linalg", ("hlo.gather",), lambda op: op.name in GATHERS, _run)
