"""Splits XeGPU ops into instruction-sized tiles."""

from collections.abc import Sequence

from mlir_ir.model.operation import Operation
from mlir_passes.lowering import Lowering, Options
from mlir_passes.rewriter.liveness import Liveness
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.unroll.constants import CONSTANT
from mlir_passes.unroll.conversion import Unroll
from mlir_passes.unroll.kinds import kind_of
from mlir_passes.unroll.layouts import for_workgroup, has_inst_data, states_inst_data
from mlir_passes.unroll.offers import is_due, offered_tiles
from mlir_passes.unroll.tiles import WORKGROUP


def _handles(op: Operation) -> bool:
    return kind_of(op) is not None or states_inst_data(op)


def _run(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
    unroll = Unroll(rewriter, ops, options)
    unroll.run(unroll.nodes)
    _report_kept(rewriter, ops)


def _would_change(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> bool:
    if Unroll(rewriter, ops, options).nodes:
        return True
    _report_kept(rewriter, ops)
    return False


def _report_kept(rewriter: Rewriter, ops: Sequence[Operation]) -> None:
    """Leaves with a reason each op that still has `inst_data`."""
    kept = [op for op in ops if op not in rewriter.replaced and op not in rewriter.left]
    kept = list(filter(has_inst_data, kept))
    removed = Liveness(rewriter).removed if any(op in rewriter.spare for op in kept) else {}
    for op in kept:
        if op not in removed:
            why = "an op needs it whole" if op.name == CONSTANT else "unroll cannot split it"
            reason = WORKGROUP if for_workgroup(op) else f"it keeps its inst_data, since {why}"
            rewriter.left[op] = reason


LOWERING = Lowering(
    "unroll",
    ("xegpu.", "layout_result_", "layout_operand_"),
    _handles,
    _run,
    tiles=offered_tiles,
    due=is_due,
    would_change=_would_change,
)
