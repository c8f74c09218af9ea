"""The ops on vectors in registers."""

from collections.abc import Iterator, Sequence
from math import lcm, prod

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.xegpu import Layout
from mlir_ir.model.attributes import Attribute, DenseArrayAttr
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import I64, INDEX, Shape, VectorType, dims, element_of, shape_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import Operands
from mlir_passes.rewriter.conversion import Results
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll import grid
from mlir_passes.unroll.builder import TileBuilder
from mlir_passes.unroll.layouts import inst_data, tile_layout
from mlir_passes.unroll.pattern import TileOf, Tiling, UnrollPattern
from mlir_passes.unroll.slices import is_bare


def is_plain_vector(value: Value) -> bool:
    type_ = value.type
    return (
        isinstance(type_, VectorType) and type_.exact and type_.rank > 0 and not any(type_.scalable)
    )


def is_elementwise(op: Operation) -> bool:
    form = op.form
    mappable = form.has_trait("Elementwise") and form.has_trait("Vectorizable")
    pure = (mappable and form.has_trait("NoMemoryEffect")) or op.name == "xegpu.truncf"
    return pure and all(map(is_plain_vector, op.results))


class Elementwise(UnrollPattern):
    """Its tile is a part of its result."""

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        if not op.results or not all(map(is_plain_vector, op.results)):
            raise Refusal("its result is not a vector of a fixed size")
        self.shape = shape_of(op.results[0].type)

    def taken(self, value: Value, corner: Shape, tile: Shape) -> tuple[Shape, Shape]:
        """The corner and the shape of what a tile needs of a vector operand."""
        return corner, tile

    def vectors(self, tile: Shape) -> Sequence[tuple[Value, Shape]]:
        inputs = filter(is_plain_vector, operands(self.op))
        taken = [(value, self.taken(value, tile, tile)[1]) for value in inputs]
        return taken + [(value, tile) for value in self.op.results]

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        op, tile = self.op, tiling.tile
        types = [VectorType(tile, element_of(result.type)) for result in op.results]
        copies = []
        for corner in grid.corners(self.shape, tile):
            changed = dict(self.inputs(build, corner, tile))
            label = grid.label(corner, tile)
            copies.append(build.copy(label, types, changed, self.changes(corner, tile)).results)
        return list(zip(*copies, strict=True))

    def inputs(
        self, build: TileBuilder, corner: Shape, tile: Shape
    ) -> Iterator[tuple[str, Operands]]:
        for group in self.op.form.operand_groups:
            yield (
                group,
                [
                    build.slice(it, *self.taken(it, corner, tile)) if is_plain_vector(it) else it
                    for it in operands(self.op, group)
                ],
            )

    def changes(self, corner: Shape, tile: Shape) -> dict[str, Attribute]:
        return {}


class Rearranging(Elementwise):
    """An op whose operands have other shapes than its result, and so other layouts."""

    def stated(self) -> Shape | None:
        return inst_data(self.op, self.op.form.result)


class Transpose(Rearranging):
    def taken(self, value: Value, corner: Shape, tile: Shape) -> tuple[Shape, Shape]:
        order = tuple(static_list(self.op.form, "permutation"))
        return grid.unpermuted(corner, order), grid.unpermuted(tile, order)


class Broadcast(Rearranging):
    def taken(self, value: Value, corner: Shape, tile: Shape) -> tuple[Shape, Shape]:
        shape = shape_of(value.type)
        start = (at % size for at, size in zip(corner[-len(shape) :], shape, strict=True))
        return tuple(start), grid.clamped(tile[-len(shape) :], shape)


class ShapeCast(Rearranging):
    def check(self, tile: Shape) -> None:
        self.vectors(tile)

    def taken(self, value: Value, corner: Shape, tile: Shape) -> tuple[Shape, Shape]:
        shape = shape_of(value.type)
        start = grid.reshaped(corner, self.shape, shape)
        if [it for it in shape if it > 1] == [it for it in self.shape if it > 1]:
            sizes = (size for size, whole in zip(tile, self.shape, strict=True) if whole > 1)
            return start, tuple(next(sizes) if whole > 1 else 1 for whole in shape)
        if tile == grid.run_of(prod(tile), self.shape) and (run := grid.run_of(prod(tile), shape)):
            return start, run
        raise Refusal(f"a {dims(tile)} tile is not a slice of {value.reference}")


class Step(Rearranging):
    def check(self, tile: Shape) -> None:
        if element_of(self.op.results[0].type) != INDEX:
            raise Refusal("only a step of indices is split, so it keeps its inst_data")

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        first = build.copy("0", [VectorType(tiling.tile, INDEX)], {}).result
        return [[build.advanced(first, at) for (at,) in grid.corners(self.shape, tiling.tile)]]


class CreateMask(Rearranging):
    def inputs(
        self, build: TileBuilder, corner: Shape, tile: Shape
    ) -> Iterator[tuple[str, Operands]]:
        bounds = zip(operands(self.op), corner, strict=True)
        (group,) = self.op.form.operand_groups
        yield group, [build.index(build.moved(bound, -at)) for bound, at in bounds]


class ConstantMask(Rearranging):
    def changes(self, corner: Shape, tile: Shape) -> dict[str, Attribute]:
        bounds = zip(static_list(self.op.form, "mask_dim_sizes"), corner, tile, strict=True)
        sizes = [min(bound - at, size) for bound, at, size in bounds]
        return {"mask_dim_sizes": DenseArrayAttr(I64, sizes if min(sizes) > 0 else [0] * len(tile))}


class Reduction(UnrollPattern):
    """Its tile is a part of its source, and each is reduced into the result of the one before."""

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self.source, self.acc = operands(op)
        if not is_plain_vector(self.source):
            raise Refusal("its source is not a vector of a fixed size")
        self.shape, self.reduced = (
            shape_of(self.source.type),
            static_list(op.form, "reduction_dims"),
        )
        self.kept = tuple(dim for dim in range(len(self.shape)) if dim not in self.reduced)

    def stated(self) -> Shape | None:
        return self.inherited(lambda value: None)

    def inherited(self, tile_of: TileOf) -> Shape | None:
        form = self.op.form
        # The result may be a scalar, whose layout describes the source.
        result = Layout.of(form.attributes.get("layout_result_0"))
        sliced = result.parent.inst_data if result and result.parent else None
        tile = inst_data(self.op, form.operands[0]) or sliced or tile_of(self.source) or self.shape
        sizes = dict(zip(self.kept, (result and result.inst_data) or (), strict=False))
        # Cutting an inner one of several reduced dimensions would reorder the elements.
        sizes.update((dim, self.shape[dim]) for dim in sorted(self.reduced)[1:])
        return tuple(sizes.get(dim, size) for dim, size in enumerate(tile))

    def vectors(self, tile: Shape) -> Sequence[tuple[Value, Shape]]:
        kept = grid.permuted(tile, self.kept)
        return [(self.source, tile), (self.acc, kept), (self.op.results[0], kept)]

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        tile = grid.permuted(tiling.tile, self.kept)
        types = [VectorType(tile, element_of(self.acc.type)) if tile else self.acc.type]
        parts: dict[Shape, AnyValue] = {}
        for corner in grid.corners(self.shape, tiling.tile):
            at = grid.permuted(corner, self.kept)
            changed = {
                "source": build.slice(self.source, corner, tiling.tile),
                "acc": parts.get(at) or build.slice(self.acc, at, tile),
            }
            parts[at] = build.copy(grid.label(corner, tiling.tile), types, changed).result
        return [grid.in_order(parts)]


class ConvertLayout(Elementwise):
    """Cutting its source into other tiles does its work, unless it also moves data among lanes."""

    _SIDES = ("target_layout", "input_layout")

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        lanes = [tile_layout(Layout.of(op.form.attributes.get(name))) for name in self._SIDES]
        self.lanes = [it for it in lanes if it] if all(lanes) and lanes[0] != lanes[1] else []

    def stated(self) -> Shape | None:
        form = self.op.form
        tiles = [tile for it in (form.result, *form.operands) if (tile := inst_data(self.op, it))]
        if tiles and any(layout.misfit(tiles[0]) for layout in self.lanes):
            return tuple(map(lcm, *tiles)) if len(tiles) > 1 else self.shape
        return tiles[0] if tiles else None

    def check(self, tile: Shape) -> None:
        if not self.lanes and not is_bare(self.op):
            raise Refusal("it would go, and no op would be left to hold its attributes")
        for fault in filter(None, (layout.misfit(tile) for layout in self.lanes)):
            raise Refusal(fault)

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        return super().build(tiling, build) if self.lanes else operands(self.op)
