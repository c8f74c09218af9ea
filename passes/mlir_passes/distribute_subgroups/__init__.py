"""Turns a workgroup's XeGPU kernel into the kernel that each of its subgroups runs."""

from collections.abc import Iterator, Sequence
from itertools import islice

from mlir_ir.analysis.document import Document
from mlir_ir.dialects.xegpu.inference import kernel_around
from mlir_ir.findings import Span, shortened
from mlir_ir.model.operation import Operation
from mlir_passes.distribute_subgroups.conversion import Distribute
from mlir_passes.distribute_subgroups.launches import Launches
from mlir_passes.distribute_subgroups.plan import Obstacle
from mlir_passes.lowering import Lowering, Options
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.unroll.layouts import for_workgroup

# A trial runs on moves of the cursor, so a kernel with more ops is offered untried.
_OPS_TRIED = 100
_MARKS = ("xegpu.", "layout_result_", "layout_operand_")


def _workgroup_ops(document: Document, span: Span) -> Iterator[Operation]:
    """An alias anywhere may hold the layout, but most files have none and need no search."""
    source = document.source
    if any(source.near(("sg_layout",), 0, len(source))):
        yield from filter(for_workgroup, document.ops_mentioning(_MARKS, *span))


def _run(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
    launches = Launches(rewriter.document)
    for kernel, op in {kernel_around(op): op for op in reversed(ops)}.items():
        if kernel is None or not kernel.bodies:
            rewriter.left[op] = "it is in no function"
            continue
        mark = rewriter.mark()
        try:
            Distribute(rewriter, kernel, launches.subgroups(kernel)).distribute()
        except Obstacle as obstacle:
            rewriter.undo(mark)
            rewriter.left[obstacle.op] = shortened(str(obstacle))
        rewriter.close_logs(mark)


def _would_change(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> bool:
    kernels = filter(None, map(kernel_around, ops))
    if any(next(islice(it.walk(), _OPS_TRIED, None), None) for it in set(kernels)):
        return True
    _run(rewriter, ops, options)
    return bool(rewriter.replaced)


LOWERING = Lowering(
    "distribute-subgroups",
    _MARKS,
    for_workgroup,
    _run,
    unit=kernel_around,
    would_change=_would_change,
    find=_workgroup_ops,
    then="unroll",
)
