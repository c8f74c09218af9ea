"""The matrix product, and the accesses to a matrix in shared local memory."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.xegpu import xe2
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, VectorType, bit_width, dims, element_of, shape_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll import grid
from mlir_passes.unroll.builder import TileBuilder
from mlir_passes.unroll.descriptor_ops import exceeds_every_block
from mlir_passes.unroll.glue import Tiled
from mlir_passes.unroll.layouts import inst_data, layouts_on
from mlir_passes.unroll.split import Cut, Split, TileOf


class MatrixAccess(Split):
    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self.data = op.results[0] if op.results else self.operand("data")
        self.shape, self.element = shape_of(self.data.type), element_of(self.data.type)
        self.per_lane = len(self.shape) < 2 and not layouts_on(op)

    def inherited(self, tile_of: TileOf) -> Shape | None:
        return self.stated() or (None if self.op.results else tile_of(self.data))

    def producing(self, result_tile: Shape) -> Shape | None:
        return result_tile

    def check(self, tile: Shape) -> None:
        offsets = len(static_list(self.op.form, "const_offsets"))
        if not offsets == len(self.shape) == 2:
            raise Refusal(f"MLIR does not define a {dims(self.shape)} access at {offsets} offsets")

    def vectors(self, tile: Shape) -> Sequence[tuple[Value, Shape]]:
        return [(self.data, tile)]

    def hardware_tiles(self) -> Sequence[Shape]:
        stores = xe2.block_stores(bit_width(self.element) or 0)
        return [shape for blocks in stores for shape in blocks.shapes]

    def oversized(self) -> bool:
        return exceeds_every_block(self.shape, self.element)

    def build(self, cut: Cut, build: TileBuilder) -> None:
        tile, parts = cut.tile, {}
        for corner in grid.corners(self.shape, tile):
            label = grid.label(corner, tile)
            if self.op.results:
                types = [VectorType(tile, self.element)]
                parts[corner] = build.copy_at(label, types, {}, corner).result
            else:
                build.copy_at(label, [], {"data": build.piece(self.data, corner, tile)}, corner)
        build.finish(*(Tiled(tile, parts) for _ in self.op.results))


class Product(Split):
    """Its shape and its tile are M by N by K."""

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self.lhs, self.rhs, *self.acc = operands(op)
        self.result = op.results[0]
        left, right = shape_of(self.lhs.type), shape_of(self.rhs.type)
        self.per_lane = len(left) < 2
        self.shape = (*shape_of(self.result.type), left[-1])
        self.packing = right[2] if len(right) == 3 else 0
        self.depth = xe2.dpas_depth(bit_width(element_of(self.lhs.type)) or 0) or left[-1]

    def stated(self) -> Shape | None:
        return self.inherited(lambda value: None)

    def inherited(self, tile_of: TileOf) -> Shape | None:
        """Each size comes from its own layouts, or else from its operands', or else from Xe2."""
        own = self._sizes(
            inst_data(self.op, "layout_a", "layout_operand_0"),
            inst_data(self.op, "layout_b", "layout_operand_1"),
            inst_data(self.op, "layout_cd", "layout_result_0", "layout_operand_2"),
        )
        for name, sizes in zip("MNK", own, strict=True):
            if len(set(sizes)) > 1:
                raise Refusal(f"its layouts disagree: {name} is both {sizes[0]} and {sizes[1]}")
        acc = tile_of(self.acc[0]) if self.acc else None
        given = self._sizes(tile_of(self.lhs), tile_of(self.rhs), acc)
        if not any(own + given):
            return None
        rows = max(each for each in xe2.DPAS_ROWS if self.shape[0] % each == 0)
        usual = grid.clamped((rows, xe2.DPAS_COLUMNS, self.depth), self.shape)
        tile = []
        for mine, theirs, best, whole in zip(own, given, usual, self.shape, strict=True):
            sizes = mine or theirs or [whole if whole % best else best]
            tile.append(best if best in sizes else sizes[0])
        return tuple(tile)

    def _sizes(self, a: Shape | None, b: Shape | None, c: Shape | None) -> list[list[int]]:
        """What the tiles of A, B and C say of M, of N and of K."""
        if b and len(b) == 3:
            b = (b[0] * b[2], b[1])
        sizes: list[list[int]] = [[], [], []]
        for tile, roles in ((c, (0, 1)), (a, (0, 2)), (b, (2, 1))):
            if tile and len(tile) != 2:
                raise Refusal(f"inst_data = {list(tile)} is not the tile of a matrix")
            for size, role in zip(tile or (), roles, strict=False):
                sizes[role].append(size)
        return sizes

    def fitted(self, asked: Shape) -> Shape:
        return grid.clamped((*asked, self.depth) if len(asked) == 2 else asked, self.shape)

    def check(self, tile: Shape) -> None:
        if self.packing and tile[2] % self.packing:
            raise Refusal(f"B packs {self.packing} rows together, which K = {tile[2]} cuts")

    def vectors(self, tile: Shape) -> Sequence[tuple[Value, Shape]]:
        m, n, k = tile
        sums = [(value, (m, n)) for value in (*self.acc, self.result)]
        return [(self.lhs, (m, k)), (self.rhs, self._in_b(k, n, self.packing)), *sums]

    def hardware_tiles(self) -> Sequence[Shape]:
        return [(rows, xe2.DPAS_COLUMNS, self.depth) for rows in xe2.DPAS_ROWS]

    def oversized(self) -> bool:
        return grid.clamped(self.hardware_tiles()[-1], self.shape) != self.shape

    def build(self, cut: Cut, build: TileBuilder) -> None:
        m, n, k = cut.tile
        types = [VectorType((m, n), element_of(self.result.type))]
        parts: dict[Shape, AnyValue] = {}
        for row, column, step in grid.corners(self.shape, cut.tile):
            corner = (row, column)
            acc = [parts[corner]] if step else [build.piece(it, corner, (m, n)) for it in self.acc]
            lhs = build.piece(self.lhs, (row, step), (m, k))
            rhs = build.piece(self.rhs, self._in_b(step, column, 0), self._in_b(k, n, self.packing))
            label = grid.label(corner, (m, n)) + f"_k{step // k}" * (step + k < self.shape[2])
            parts[corner] = build.copy(label, types, {"lhs": lhs, "rhs": rhs, "acc": acc}).result
        build.finish(Tiled((m, n), parts))

    def _in_b(self, rows: int, columns: int, packed: int) -> Shape:
        return (rows // self.packing, columns, packed) if self.packing else (rows, columns)
