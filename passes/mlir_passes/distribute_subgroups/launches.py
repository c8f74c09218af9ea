"""How many subgroups run a kernel, as far as the file says."""

from math import prod

from mlir_ir.analysis.document import Document
from mlir_ir.dialects.xegpu import xe2
from mlir_ir.model.attributes import SymbolRefAttr, integers
from mlir_ir.model.operation import Operation
from mlir_passes.patterns import operands
from mlir_passes.unroll import constants

_LAUNCH = "gpu.launch_func"


class Launches:
    """Reads a file's launches once, for all of its kernels."""

    def __init__(self, document: Document) -> None:
        self._threads: dict[str | None, int] = {}
        for op in document.ops_mentioning([_LAUNCH], 0, len(document.source)):
            if op.name == _LAUNCH and (callee := op.form.attr("kernel", SymbolRefAttr)):
                name = callee.path[-1]
                self._threads[name] = max(self._threads.get(name, 0), _threads_of(op))

    def subgroups(self, kernel: Operation) -> int:
        """The most that its `known_block_size` or a launch of constant size gives it."""
        known = prod(integers(kernel.form.attributes.get("known_block_size")) or ())
        own = _threads_of(kernel) if kernel.name == "gpu.launch" else 0
        return max(known, own, self._threads.get(kernel.plan.symbol, 0)) // xe2.SUBGROUP_SIZE


def _threads_of(launch: Operation) -> int:
    sizes = (size for axis in "XYZ" for size in operands(launch, f"blockSize{axis}"))
    return prod(constants.number(size) or 1 for size in sizes)
