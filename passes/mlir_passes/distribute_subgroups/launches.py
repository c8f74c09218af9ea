"""How many subgroups run a kernel, as far as the file says."""

from math import prod

from mlir_ir.analysis.document import Document
from mlir_ir.dialects.xegpu import xe2
from mlir_ir.model.attributes import SymbolRefAttr, integers
from mlir_ir.model.operation import Operation
from mlir_passes.patterns import operands
from mlir_passes.unroll import constants

_LAUNCH = "gpu.launch_func"


def launched_subgroups(document: Document, kernel: Operation) -> int:
    """The most that its `known_block_size` or a launch of constant size gives it."""
    launches = [kernel] if kernel.name == "gpu.launch" else []
    for op in document.ops_mentioning([_LAUNCH], 0, len(document.source)):
        callee = op.form.attr("kernel", SymbolRefAttr) if op.name == _LAUNCH else None
        if callee and callee.path[-1] == kernel.plan.symbol:
            launches.append(op)
    blocks = [integers(kernel.form.attributes.get("known_block_size")) or ()]
    for launch in launches:
        sizes = (size for axis in "XYZ" for size in operands(launch, f"blockSize{axis}"))
        blocks.append(tuple(constants.number(size) or 1 for size in sizes))
    return max(map(prod, blocks)) // xe2.SUBGROUP_SIZE
