"""The matrix product, and the accesses to a matrix in shared local memory."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.xegpu import MemDesc, xe2
from mlir_ir.dialects.xegpu.chips import SCALED_DPAS_DEPTHS, SCALED_DPAS_ROWS
from mlir_ir.findings import counted
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, VectorType, bit_width, dims, element_of, shape_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.conversion import Results
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll import grid
from mlir_passes.unroll.builder import TileBuilder
from mlir_passes.unroll.descriptor_ops import FLAT_BLOCKS, exceeds_every_block
from mlir_passes.unroll.layouts import inst_data, layouts_on
from mlir_passes.unroll.pattern import TileOf, Tiling, UnrollPattern


class MatrixAccess(UnrollPattern):
    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self.data = op.results[0] if op.results else self.operand("data")
        self.shape, self.element = shape_of(self.data.type), element_of(self.data.type)
        self.offsets = len(static_list(op.form, "const_offsets"))
        is_flat = (
            len(self.shape) == self.offsets == 1 and "subgroup_block_io" not in op.form.attributes
        )
        self.per_lane = len(self.shape) < 2 and not layouts_on(op) and not is_flat

    def inherited(self, tile_of: TileOf) -> Shape | None:
        return self.stated() or (None if self.op.results else tile_of(self.data))

    def producing(self, result_tile: Shape) -> Shape | None:
        return result_tile

    def check(self, tile: Shape) -> None:
        matrix = MemDesc.of(self.operand("mem_desc").type)
        if not matrix or not matrix.rank == self.offsets == len(self.shape):
            place = counted(self.offsets, "offset")
            raise Refusal(f"MLIR does not define a {dims(self.shape)} access at {place}")

    def vectors(self, tile: Shape) -> Sequence[tuple[Value, Shape]]:
        return [(self.data, tile)]

    def hardware_tiles(self) -> Sequence[Shape]:
        stores = xe2.block_stores(bit_width(self.element) or 0)
        if len(self.shape) == 1:
            return FLAT_BLOCKS
        return [grid.batched(it, len(self.shape)) for blocks in stores for it in blocks.shapes]

    def oversized(self) -> bool:
        return exceeds_every_block(self.shape, self.element)

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        tile, parts = tiling.tile, {}
        for corner in grid.corners(self.shape, tile):
            label = grid.label(corner, tile)
            if self.op.results:
                types = [VectorType(tile, self.element)]
                parts[corner] = build.copy_at(label, types, {}, corner).result
            else:
                build.copy_at(label, [], {"data": build.slice(self.data, corner, tile)}, corner)
        return [grid.in_order(parts)] if parts else ()


class Product(UnrollPattern):
    """Its shape and its tile are the batch dimensions, then M, N and K."""

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self.inputs = {name: it for name in op.form.operand_groups for it in operands(op, name)}
        self.lhs, self.rhs, *_ = self.inputs.values()
        self.acc, self.result = self.inputs.get("acc"), op.results[0]
        left, right = shape_of(self.lhs.type), shape_of(self.rhs.type)
        self.per_lane = len(left) < 2
        self.shape = (*shape_of(self.result.type), left[-1])
        self.packing = right[-1] if len(right) > len(left) else 0
        self.scales = {
            name: it for name, it in self.inputs.items() if "scale" in name and shape_of(it.type)
        }
        element = element_of(self.lhs.type)
        self.rows: Shape = xe2.DPAS_ROWS
        depth = xe2.dpas_depth(bit_width(element) or 0)
        if op.name == "xegpu.dpas_mx":
            self.rows, depth = SCALED_DPAS_ROWS, SCALED_DPAS_DEPTHS.get(element.text, depth)
        self.depth = depth or left[-1]

    def stated(self) -> Shape | None:
        return self.inherited(lambda value: None)

    def inherited(self, tile_of: TileOf) -> Shape | None:
        """Each size comes from its own layouts, or else its operands', or else the GPU."""
        form = self.op.form
        of_a, of_b = (inst_data(self.op, operand) for operand in form.operands[:2])
        own = self._sizes(of_a, of_b, inst_data(self.op, form.result, *form.group("acc")))
        for name, sizes in zip(["the batch"] * (len(own) - 3) + [*"MNK"], own, strict=True):
            if len(set(sizes)) > 1:
                raise Refusal(f"its layouts disagree: {name} is both {sizes[0]} and {sizes[1]}")
        acc = tile_of(self.acc) if self.acc else None
        given = self._sizes(tile_of(self.lhs), tile_of(self.rhs), acc)
        if not any(own + given):
            return None
        rows = max((each for each in self.rows if self.shape[-3] % each == 0), default=1)
        usual = self.fitted((rows, xe2.DPAS_COLUMNS))
        tile = []
        for mine, theirs, best, whole in zip(own, given, usual, self.shape, strict=True):
            # An operand may be loaded in larger tiles than it is multiplied in.
            sizes = mine or [size if size % best else best for size in theirs or [whole]]
            tile.append(best if best in sizes else sizes[0])
        return tuple(tile)

    def _sizes(self, a: Shape | None, b: Shape | None, c: Shape | None) -> list[list[int]]:
        """What the tiles of A, B and C say of each dimension."""
        *batch, m, n, k = range(len(self.shape))
        if b and len(b) == len(self.shape):
            b = (*b[:-3], b[-3] * b[-1], b[-2])
        sizes: list[list[int]] = [[] for _ in self.shape]
        for tile, roles in ((c, (m, n)), (a, (m, k)), (b, (k, n))):
            if tile and len(tile) != len(self.shape) - 1:
                raise Refusal(f"inst_data = {list(tile)} is not the tile of its matrices")
            for size, role in zip(tile or (), (*batch, *roles), strict=False):
                sizes[role].append(size)
        return sizes

    def fitted(self, asked: Shape) -> Shape:
        tile = (*asked, self.depth) if len(asked) == 2 else asked
        tile = grid.batched(tile, len(self.shape)) if len(tile) > 1 else tile
        return grid.clamped(tile, self.shape)

    def check(self, tile: Shape) -> None:
        depth = tile[-1]
        if self.packing and depth % self.packing:
            raise Refusal(f"B packs {self.packing} rows together, which K = {depth} cuts")
        for name, scale in self.scales.items():
            if not (run := self._run(name)):
                raise Refusal(f"{scale.reference} does not scale equal runs along K")
            if depth % run:
                raise Refusal(f"{name} has one scale for {run} elements, which K = {depth} cuts")
        # MLIR compares no shapes once B is packed, nor the batch of a scale.
        for value, needed in self.vectors(self.shape):
            if shape_of(value.type) != needed:
                raise Refusal(f"{value.reference} is {value.type}, where {dims(needed)} is needed")

    def _run(self, name: str) -> int:
        """How many elements along K share a scale; 0 if that is not a whole number."""
        shape = shape_of(self.scales[name].type)
        count = shape[-1 if name == "scale_a" else -2] if len(shape) > 1 else 0
        return self.shape[-1] // count if count and self.shape[-1] % count == 0 else 0

    def _within(self, name: str, sizes: Shape, packed: int) -> Shape:
        """A corner or a tile as it is in an operand. `packed` ends that of a packed B."""
        *batch, m, n, k = sizes
        k //= (self._run(name) or 1) if name in self.scales else 1
        if name in ("lhs", "a", "scale_a"):
            return (*batch, m, k)
        if name in ("rhs", "b") and self.packing:
            return (*batch, k // self.packing, n, packed)
        return (*batch, m, n) if name == "acc" else (*batch, k, n)

    def vectors(self, tile: Shape) -> Sequence[tuple[Value, Shape]]:
        inputs = [(name, it) for name, it in self.inputs.items() if shape_of(it.type)]
        taken = [(value, self._within(name, tile, self.packing)) for name, value in inputs]
        return [*taken, (self.result, tile[:-1])]

    def hardware_tiles(self) -> Sequence[Shape]:
        tiles = ((rows, xe2.DPAS_COLUMNS, self.depth) for rows in self.rows)
        return [grid.batched(tile, len(self.shape)) for tile in tiles]

    def oversized(self) -> bool:
        return grid.clamped(self.hardware_tiles()[-1], self.shape) != self.shape

    def is_one_instruction(self) -> bool:
        return self.shape in self.hardware_tiles()

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        tile, depth = tiling.tile[:-1], tiling.tile[-1]
        types = [VectorType(tile, element_of(self.result.type))]
        parts: dict[Shape, AnyValue] = {}
        for corner in grid.corners(self.shape, tiling.tile):
            at, step = corner[:-1], corner[-1]
            changed = {"acc": parts[at]} if step else {}
            for name, value in self.inputs.items():
                if name not in changed and shape_of(value.type):
                    sizes = self._within(name, tiling.tile, self.packing)
                    changed[name] = build.slice(value, self._within(name, corner, 0), sizes)
            label = grid.label(at, tile) + f"_k{step // depth}" * (step + depth < self.shape[-1])
            parts[at] = build.copy(label, types, changed).result
        return [grid.in_order(parts)]
