"""Splits XeGPU ops into instruction-sized tiles."""

from collections.abc import Sequence

from mlir_ir.model.operation import Operation
from mlir_passes.lowering import Lowering, Options
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.unroll.builder import TileBuilder, Workshop
from mlir_passes.unroll.control_flow import ControlFlow
from mlir_passes.unroll.kinds import kind_of
from mlir_passes.unroll.layouts import has_inst_data
from mlir_passes.unroll.offers import is_due, offered_tiles
from mlir_passes.unroll.plan import Plan
from mlir_passes.unroll.slots import CARRIERS


def handles(op: Operation) -> bool:
    if op.name in CARRIERS:
        return bool(op.form.attributes) and has_inst_data(op)
    return kind_of(op) is not None


def unroll(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
    plan, workshop = Plan(rewriter, ops, options.tile), Workshop(rewriter)
    flow = ControlFlow(workshop, plan.carried)
    for op in _definitions_first({*plan.cuts, *flow.ops}):
        if op in plan.cuts:
            split, cut = plan.cuts[op]
            split.build(cut, TileBuilder(workshop, op))
        else:
            flow.rebuild(op)


def would_unroll(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> bool:
    plan = Plan(rewriter, ops, options.tile)
    return bool(plan.cuts or plan.carried)


def _definitions_first(ops: set[Operation]) -> list[Operation]:
    """The order of the text, except where a block comes before the one that dominates it."""
    done: dict[Operation, None] = {}
    entered: set[Operation] = set()
    pending = sorted(ops, key=lambda op: op.segment.order, reverse=True)
    while pending:
        op = pending[-1]
        if op in entered:
            done.setdefault(pending.pop())
            continue
        entered.add(op)
        makers = (value.op or value.block.region.parent for value in op.operands if value)
        pending += (maker for maker in makers if maker in ops and maker not in entered)
    return list(done)


_MARKS = ("xegpu.", "layout_result_", "layout_operand_")
LOWERING = Lowering(
    "unroll", _MARKS, handles, unroll, tiles=offered_tiles, due=is_due, would_change=would_unroll
)
