"""How many lanes, warps and blocks run an op. Each raises UnreadableError if that is hidden."""

from collections.abc import Iterator

from mlir_ir.findings import UnreadableError
from mlir_ir.model.attributes import IntegerAttr, integers
from mlir_ir.model.operation import Operation

SPECIALIZE, PARTITIONS = "ttg.warp_specialize", "ttg.warp_specialize.partitions"
WARPS, LANES, BLOCKS = "ttg.num-warps", "ttg.threads-per-warp", "ttg.num-ctas"


def lanes_of(op: Operation) -> int:
    return _of_module(op, LANES, 32)


def blocks_of(op: Operation) -> int:
    return _of_module(op, BLOCKS, 1)


def warps_of(op: Operation) -> int | None:
    """None if nothing around the op says."""
    for inner, outer in _nesting(op):
        if outer.name in (SPECIALIZE, PARTITIONS):
            # The custom syntax has the default region before the partitions.
            index = outer.regions.index(inner.block.region) - (outer.name == SPECIALIZE)
            if index >= 0:
                return _partition_warps(outer if outer.name == SPECIALIZE else outer.parent, index)
        elif count := outer.form.attr(WARPS, IntegerAttr):
            return count.value
    return None


def _partition_warps(op: Operation | None, index: int) -> int:
    counts = integers(op.form.attributes.get("partitionNumWarps")) if op else None
    if not counts or index >= len(counts):
        raise UnreadableError
    return counts[index]


def _of_module(op: Operation, name: str, default: int) -> int:
    for _, outer in _nesting(op):
        if outer.name == "builtin.module":
            count = outer.form.attr(name, IntegerAttr)
            return count.value if count else default
    return default


def _nesting(op: Operation) -> Iterator[tuple[Operation, Operation]]:
    """Each op on the way out with its parent. An unknown parent may have warps of its own."""
    for outer in op.ancestors():
        if not outer.form.valid or not outer.form.definition:
            raise UnreadableError
        if op.block.region not in outer.regions:
            raise UnreadableError
        yield op, outer
        op = outer
