"""The ops on block descriptors.

A descriptor's position is the sum of the offsets of its creation and its updates, and an access
adds its own to that. The block lies in the innermost dimensions of the source.
"""

from collections.abc import Sequence
from math import prod

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.xegpu import xe2
from mlir_ir.dialects.xegpu.block_ops import is_lane_access, loaded_shape, transposition
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, Type, VectorType, bit_width, dims, shape_of
from mlir_passes.rewriter.builder import Operands
from mlir_passes.rewriter.conversion import Results
from mlir_passes.rewriter.drafts import AnyValue, NewOp
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll import grid
from mlir_passes.unroll.builder import TileBuilder
from mlir_passes.unroll.descriptor_ops import OnDescriptor
from mlir_passes.unroll.layouts import inst_data
from mlir_passes.unroll.pattern import Tiling, UnrollPattern


class CreateBlock(OnDescriptor):
    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        types = [self.tile_desc(tiling.tile).type(self.op.form.dialects)]
        if tiling.one_descriptor:
            return build.copy("tile", types, {}).results
        rank = len(
            static_list(self.op.form, "const_shape") or shape_of(self.operand("source").type)
        )
        places = self.places(tiling.tile)
        return [[build.copy_at(label, types, {}, at, rank).result for at, label in places]]


class UpdateBlock(OnDescriptor):
    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        pairs = zip(self.prepare(tiling.tile, build), self.places(tiling.tile), strict=False)
        return [[build.copy(at[1], [it.type], {"TensorDesc": it}).result for it, at in pairs]]


class BlockAccess(OnDescriptor):
    def is_one_instruction(self) -> bool:
        if self.desc.rank == 1:
            return super().is_one_instruction()
        *batch, rows, columns = self.shape
        blocks = self.hardware_blocks(bit_width(self.desc.element) or 0)
        return prod(batch) == 1 and any(it.cover(rows, columns) for it in blocks)

    def accesses(
        self,
        tiling: Tiling,
        build: TileBuilder,
        results: Sequence[Type] = (),
        value: Value | None = None,
    ) -> dict[Shape, NewOp]:
        descriptors, made = self.prepare(tiling.tile, build), {}
        for index, (corner, label) in enumerate(self.places(tiling.tile)):
            changed: dict[str, Operands] = {"TensorDesc": descriptors[index % len(descriptors)]}
            if value:
                changed["value"] = build.slice(value, corner, tiling.tile)
            if tiling.one_descriptor and self.count(tiling.tile) > 1:
                made[corner] = build.copy_at(label, results, changed, corner, self.desc.rank)
            else:
                made[corner] = build.copy(label, results, changed)
        return made


class PrefetchBlock(BlockAccess):
    def hardware_blocks(self, bits: int) -> list[xe2.Blocks]:
        return xe2.block_prefetches(bits)

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        self.accesses(tiling, build)
        return ()


class StoreBlock(BlockAccess):
    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self.per_lane = is_lane_access(self.desc, self.operand("value").type)

    def hardware_blocks(self, bits: int) -> list[xe2.Blocks]:
        return xe2.block_stores(bits)

    def vectors(self, tile: Shape) -> Sequence[tuple[Value, Shape]]:
        return [(self.operand("value"), tile)]

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        self.accesses(tiling, build, value=self.operand("value"))
        return ()


class LoadBlock(BlockAccess):
    """Its tile is a part of the block in memory, before any transposing or packing."""

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self.result = op.results[0]
        self.per_lane = is_lane_access(self.desc, self.result.type)
        self.unmoved = tuple(range(self.desc.rank))
        self.order = transposition(op.form, self.desc) or self.unmoved
        packed = "packed" in op.form.attributes and self.desc.rank == 2
        self.packing = shape_of(self.result.type)[-1] if packed else 0
        self.block = self._loaded_block(self.shape)
        self.is_array = self.desc.array_length > 1
        # The blocks of an array follow one another in the first dimension, or have their own.
        self.stacked = self.is_array and len(shape_of(self.result.type)) == len(self.block)

    def _loaded_block(self, tile: Shape) -> Shape:
        order = self.order if self._permutes else None
        return loaded_shape(self.desc._replace(shape=tile, array_length=1), order, self.packing)

    def in_attributes(self) -> Shape | None:
        of_result = inst_data(self.op, self.op.form.result)
        stated = inst_data(self.op, self.op.form.operand("TensorDesc"))
        return stated or (of_result and (self.producing(of_result) or of_result))

    def producing(self, result_tile: Shape) -> Shape | None:
        if self.packing and len(result_tile) > 2:
            result_tile = (result_tile[-3] * result_tile[-1], result_tile[-2])
        tile = result_tile[-self.desc.rank :]
        return (
            grid.unpermuted(tile, self.order)
            if len(tile) == len(self.order) and self._permutes
            else None
        )

    @property
    def _permutes(self) -> bool:
        return tuple(sorted(self.order)) == self.unmoved

    def check(self, tile: Shape) -> None:
        super().check(tile)
        transposed = self.order != self.unmoved
        if not self._permutes:
            raise Refusal(f"transpose = {list(self.order)} is not an order of its dimensions")
        if transposed and (self.packing or "transpose_bit_width" in self.op.form.attributes):
            raise Refusal("MLIR does not define a load that both packs and transposes")
        if self.packing and tile[0] % self.packing:
            raise Refusal(f"it packs {self.packing} rows together, which a {dims(tile)} tile cuts")

    def hardware_blocks(self, bits: int) -> list[xe2.Blocks]:
        return xe2.block_loads(bits, bool(self.packing), self.order != self.unmoved)

    def vectors(self, tile: Shape) -> Sequence[tuple[Value, Shape]]:
        block, length = self._loaded_block(tile), self.tile_desc(tile).array_length
        if self.stacked:
            return [(self.result, shape_of(self.result.type) if tile == self.shape else block)]
        return [(self.result, (length, *block) if self.is_array else block)]

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        block, length = self._loaded_block(tiling.tile), self.tile_desc(tiling.tile).array_length
        ((_, tile),) = self.vectors(tiling.tile)
        loaded = (length, *block) if length > 1 else block
        if self.stacked:
            loaded = (length * block[0], *block[1:])
        loads = self.accesses(tiling, build, [VectorType(loaded, self.desc.element)])
        parts: dict[Shape, AnyValue] = {}
        for corner, load in loads.items():
            if not self.stacked:
                parts[self._in_result(corner)] = build.reshaped(load.result, tile)
                continue
            # In the result, the rest of each block lies between the rows that one load gives.
            for index, within in enumerate(grid.corners(loaded, tile)):
                column = corner[-1] + index * self.shape[-1]
                at = self._in_result((*corner[:-1], column))
                parts[at] = build.slice(load.result, within, tile)
        return [grid.in_order(parts)]

    def _in_result(self, corner: Shape) -> Shape:
        block, column = divmod(corner[-1], self.shape[-1])
        corner = grid.permuted((*corner[:-1], column), self.order)
        if self.packing:
            corner = (corner[0] // self.packing, corner[1], 0)
        if self.stacked:
            return (block * self.block[0] + corner[0], *corner[1:])
        return (block, *corner) if self.is_array else corner


def one_descriptor_serves(patterns: Sequence[UnrollPattern]) -> bool:
    """Whether the ops on a descriptor are to take their offsets at the accesses.

    They keep the style that they are written in. With no offsets anywhere, that is this one.
    """
    if not all(isinstance(it, CreateBlock | UpdateBlock | BlockAccess) for it in patterns):
        return False
    placed = [it for it in patterns if static_list(it.op.form, "const_offsets")]
    return not placed or any(isinstance(it, BlockAccess) for it in placed)
