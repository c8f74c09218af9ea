"""Lowers `stablehlo.gather` and `mhlo.gather` to `linalg.generic`."""

from collections.abc import Sequence

from mlir_ir.model.operation import Operation
from mlir_passes.lowering import Lowering, Options
from mlir_passes.rewriter.rewriter import Rewriter


def _run(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
    rewriter.left.update(dict.fromkeys(ops, "its dimension numbers cannot be read"))


LOWERING = Lowering(
    "gather-to-linalg",
    ("hlo.gather",),
    lambda op: op.name in ("stablehlo.gather", "mhlo.gather"),
    _run,
)
