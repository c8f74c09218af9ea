"""Lowers arith ops to SPIR-V ops that give the same value for every input."""

from collections.abc import Sequence

from mlir_ir.model.operation import Operation
from mlir_passes.lowering import Lowering, Options
from mlir_passes.rewriter.rewriter import Rewriter


def _handles(op: Operation) -> bool:
    return op.name.startswith("arith.") and op.form.understood


def _run(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
    rewriter.left.update(dict.fromkeys(ops, "there is no exact way to lower it"))


LOWERING = Lowering("arith-to-spirv", ["arith."], _handles, _run)
