"""The patterns by op name. Each gives a subgroup's tiles of every result."""

from collections.abc import Callable

from mlir_ir.model.operation import Operation
from mlir_passes.distribute_subgroups.builder import ShareBuilder, Tiles

Pattern = Callable[[Operation, ShareBuilder], list[Tiles]]
PATTERNS: dict[str, Pattern] = {}


def distributes(*names: str) -> Callable[[Pattern], Pattern]:
    def register(pattern: Pattern) -> Pattern:
        PATTERNS.update(dict.fromkeys(names, pattern))
        return pattern

    return register


def tile_by_tile(op: Operation, build: ShareBuilder) -> list[Tiles]:
    """For an op with no pattern of its own, such as an elementwise one."""
    return build.each(lambda corner: build.copy(corner, build.at(corner)))
