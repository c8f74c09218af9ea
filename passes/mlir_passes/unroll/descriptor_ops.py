"""What the ops on block and scattered descriptors share: the tiles of the descriptor."""

from collections.abc import Sequence
from functools import lru_cache

from mlir_ir.dialects.xegpu import TensorDesc, xe2
from mlir_ir.dialects.xegpu.descriptors import TENSOR_DESC
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Shape, Type, bit_width, dims
from mlir_ir.ods.hooks import verifies_term
from mlir_ir.ods.registry import Dialects
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll import grid
from mlir_passes.unroll.builder import TileBuilder
from mlir_passes.unroll.layouts import tile_attributes, tile_layout
from mlir_passes.unroll.pattern import UnrollPattern

# The 1-D blocks of one instruction, in which each lane moves up to eight elements.
FLAT_BLOCKS = [(xe2.SUBGROUP_SIZE * each,) for each in (1, 2, 4, 8)]


class OnDescriptor(UnrollPattern):
    """An access through offsets has no descriptor, and `desc` is the one that it could have."""

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self.desc = self.described()
        self.shape = self.desc.shape

    def described(self) -> TensorDesc:
        desc = TensorDesc.of(self.descriptor.type) if self.descriptor else None
        if desc is None:
            raise Refusal("the type of its descriptor cannot be read")
        return desc

    def stated(self) -> Shape | None:
        in_type = self.desc.layout.inst_data if self.desc.layout else None
        return in_type or self.in_attributes()

    def in_attributes(self) -> Shape | None:
        return super().stated()

    def fitted(self, asked: Shape) -> Shape:
        return super().fitted(self.with_chunk(asked))

    def with_chunk(self, tile: Shape) -> Shape:
        """A tile for the lanes alone leaves the chunks whole."""
        chunked = self.desc.chunk_size > 1 and len(tile) == self.desc.rank - 1
        return (*tile, self.desc.chunk_size) if chunked else tile

    def tile_desc(self, tile: Shape) -> TensorDesc:
        desc, squeezed = self.desc, self._squeezed_rank(tile)
        return desc._replace(
            shape=tile[:-1] if squeezed else tile,
            chunk_size=tile[-1] if desc.chunk_size > 1 else 1,
            array_length=desc.array_length if tile[-1] == desc.shape[-1] else 1,
            layout=tile_layout(desc.layout, squeezed),
        )

    def area(self, tile: Shape) -> Shape:
        """What the tiles cover. Narrower blocks of an array would not be neighbours in memory."""
        *rows, columns = self.shape
        return (*rows, columns if tile[-1] == columns else columns * self.desc.array_length)

    def count(self, tile: Shape) -> int:
        return grid.count(self.area(tile), tile)

    def places(self, tile: Shape) -> list[tuple[Shape, str]]:
        """The corner and the label of each tile."""
        return [(it, grid.label(it, tile)) for it in grid.corners(self.area(tile), tile)]

    def check(self, tile: Shape) -> None:
        if self.descriptor and (fault := _fault_of(self.tile_desc(tile), self.op.form.dialects)):
            raise Refusal(f"a {dims(tile)} tile would not be valid: {fault}")

    def prepare(self, tile: Shape, build: TileBuilder) -> Sequence[AnyValue]:
        """Fits the attributes to the tiles, and gives the tiles of the descriptor operand."""
        if squeezed := self._squeezed_rank(tile):
            build.attributes = tile_attributes(self.op, squeezed)
        return build.descriptors()

    def hardware_tiles(self) -> Sequence[Shape]:
        desc = self.desc
        if desc.scattered:
            rank = len(desc.lanes)
            lines = (grid.batched((xe2.SUBGROUP_SIZE, *[1] * ones), rank) for ones in range(rank))
            return list(map(self.with_chunk, lines))
        if desc.rank == 1:
            return FLAT_BLOCKS
        blocks = self.hardware_blocks(bit_width(desc.element) or 0)
        shapes = (shape for it in blocks if it.array_lengths[0] == 1 for shape in it.shapes)
        return [grid.batched(shape, desc.rank) for shape in shapes]

    def hardware_blocks(self, bits: int) -> list[xe2.Blocks]:
        return xe2.block_loads(bits)

    def oversized(self) -> bool:
        desc = self.desc
        if desc.scattered:
            return grid.count(desc.lanes, (1,)) > xe2.SUBGROUP_SIZE
        return exceeds_every_block(desc.shape, desc.element)

    def _squeezed_rank(self, tile: Shape) -> int:
        """The rank, if the tiles lose a dimension: a chunk of one element has none."""
        return len(tile) if self.desc.chunk_size > 1 and tile[-1] == 1 else 0


@lru_cache(maxsize=256)
def _fault_of(desc: TensorDesc, dialects: Dialects) -> str | None:
    rules = dialects.hooks(verifies_term, f"!{TENSOR_DESC}")
    return next((fault.message for rule in rules for fault in rule(desc.type(dialects))), None)


def exceeds_every_block(shape: Shape, element: Type) -> bool:
    if len(shape) == 1:
        return shape > FLAT_BLOCKS[-1]
    loads = xe2.block_loads(bit_width(element) or 0)
    largest = [grid.batched((max(it.rows), it.columns), len(shape)) for it in loads]
    return bool(largest) and all(grid.clamped(block, shape) != shape for block in largest)
