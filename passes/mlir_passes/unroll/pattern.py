"""What each kind of op must say of itself in order to be unrolled."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape
from mlir_passes.patterns import operands
from mlir_passes.rewriter.conversion import Results
from mlir_passes.unroll import grid
from mlir_passes.unroll.builder import TileBuilder
from mlir_passes.unroll.layouts import inst_data, is_descriptor

# The tile that the layout of a value's definition gives it.
TileOf = Callable[[Value], Shape | None]


class Tiling(NamedTuple):
    """With `one_descriptor`, a single descriptor serves all tiles, and the accesses move it."""

    tile: Shape
    one_descriptor: bool = False


class UnrollPattern:
    """One op. Its tile is a part of `shape`; `check` passes before a tile is used for anything."""

    shape: Shape
    # Whether it is in SIMT form.
    per_lane = False

    def __init__(self, op: Operation) -> None:
        self.op = op
        self.descriptor = next(filter(is_descriptor, (*op.results, *operands(op))), None)

    def operand(self, name: str) -> Value:
        return operands(self.op, name)[0]

    def stated(self) -> Shape | None:
        """The tile that its own attributes give."""
        return inst_data(self.op, *self.op.form.results, *self.op.form.operands)

    def inherited(self, tile_of: TileOf) -> Shape | None:
        """The tile that its attributes give together with the definitions of its operands."""
        return self.stated()

    def fitted(self, asked: Shape) -> Shape:
        """What a tile that is given for a whole kernel means for this op."""
        rank = len(self.shape)
        tile = grid.batched(asked, rank) if len(asked) > 1 else asked
        return grid.clamped((max(asked),) if rank == 1 else tile[:rank], self.shape)

    def producing(self, result_tile: Shape) -> Shape | None:
        """The tile whose results have this shape."""
        return None

    def check(self, tile: Shape) -> None:
        """Raises a `Refusal` if a tile that divides the shape cannot be used."""

    def count(self, tile: Shape) -> int:
        return grid.count(self.shape, tile)

    def vectors(self, tile: Shape) -> Sequence[tuple[Value, Shape]]:
        """The vectors that it takes and gives, with their tiles."""
        return ()

    def hardware_tiles(self) -> Sequence[Shape]:
        """The tiles that Xe2 can execute, whether or not they divide the shape."""
        return ()

    def oversized(self) -> bool:
        """Whether it is beyond doubt too large for one instruction."""
        return False

    def is_one_instruction(self) -> bool:
        return not self.oversized()

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        raise NotImplementedError
