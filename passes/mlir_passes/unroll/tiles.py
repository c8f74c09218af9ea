"""Chooses the tile of each group of ops, or finds why it has none."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from mlir_ir.dialects.xegpu.distribution import PRODUCTS
from mlir_ir.dialects.xegpu.layouts import ratio
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, dims, shape_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.unroll.block_ops import one_descriptor_serves
from mlir_passes.unroll.groups import Group, Groups
from mlir_passes.unroll.layouts import for_workgroup, has_inst_data, inst_data, layouts_on
from mlir_passes.unroll.slots import CARRIERS, Slots
from mlir_passes.unroll.split import Cut, Split
from mlir_passes.unroll.stretches import Stretch, Stretches
from mlir_passes.unroll.vector_ops import is_plain_vector

WORKGROUP = "it works on a layout with sg_layout; tiles would change which subgroup owns what"


class Tiles:
    """`asked` is the tile for ops without `inst_data`, and `chosen` are the ops to unroll."""

    def __init__(
        self, rewriter: Rewriter, chosen: Collection[Operation], asked: Shape | None
    ) -> None:
        self.slots = Slots(rewriter.sound)
        self.stretches = Stretches(rewriter, self.slots)
        self._groups = Groups(rewriter, self.slots)
        self._chosen, self._asked = chosen, asked
        self._settled: set[Group] = set()
        self._entering: dict[Stretch, Shape | None] = {}
        self._wanted: dict[Stretch, Shape | None] = {}

    def group(self, op: Operation) -> Group:
        group = self._groups.of(op)
        if group not in self._settled and group.splits and not group.refusal:
            self._settled.add(group)
            try:
                group.cut = self._cut(group)
            except Refusal as refusal:
                group.refusal = str(refusal)
        return group

    def wanted_by_products(self, uses: Iterable[tuple[Operation, Value]]) -> Shape | None:
        """The tile in which the first chosen dpas among some users takes its operand."""
        for user, value in uses:
            if user.name in PRODUCTS and user in self._chosen:
                group = self.group(user)
                for split in () if group.refusal else group.splits:
                    return dict(split.vectors(group.cut.tile if group.cut else split.shape)).get(
                        value
                    )
        return None

    def _cut(self, group: Group) -> Cut | None:
        splits, shape = group.splits, group.splits[0].shape
        if any(split.per_lane for split in splits):
            raise Refusal("it is in SIMT form: each lane already has its own share")
        if any(map(self._for_workgroup, splits)):
            raise Refusal(WORKGROUP)
        tile = self._stated(splits) or self._given(splits)
        if tile is None or tile == shape:
            if tile is None or group.escape or not any(has_inst_data(it.op) for it in splits):
                return None
        elif group.escape:
            raise Refusal(f"{group.escape}, so its type cannot change")
        if len(tile) != len(shape):
            raise Refusal(f"its shape {dims(shape)} needs a tile of rank {len(shape)}")
        if min(*shape, *tile) < 1 or not ratio(shape, tile):
            raise Refusal(f"{dims(tile)} tiles do not divide {dims(shape)}")
        for split in splits:
            split.check(tile)
            _check_lanes(split, tile)
        return Cut(tile, tile == shape or one_descriptor_serves(splits))

    def _for_workgroup(self, split: Split) -> bool:
        """An op with no layout is distributed as the vectors that it takes and gives are."""
        op = split.op
        if layouts_on(op):
            return for_workgroup(op)
        taken, given = (list(filter(is_plain_vector, it)) for it in (operands(op), op.results))
        ops = [value.op for value in taken] + [user for value in given for user in value.users]
        stretches = [self.stretches.before(value) for value in taken]
        stretches += (stretch for value in given for stretch in self.stretches.after(value))
        return any(it and it.for_workgroup for it in stretches) or any(
            it and it.name not in CARRIERS and for_workgroup(it) for it in ops
        )

    def _stated(self, splits: list[Split]) -> Shape | None:
        tiles = list(dict.fromkeys(filter(None, (it.inherited(self._tile_of) for it in splits))))
        if len(tiles) > 1:
            both = f"{list(tiles[0])} and {list(tiles[1])}"
            raise Refusal(f"the ops on its descriptor disagree: inst_data is both {both}")
        return tiles[0] if tiles else None

    def _given(self, splits: list[Split]) -> Shape | None:
        oversized = splits[0].oversized()
        if self._asked is None:
            if oversized:
                raise Refusal("it has no inst_data, so it needs a tile size, such as 8x16")
            return None
        tile = next(self._for_products(splits), None) or splits[0].fitted(self._asked)
        return tile if oversized or len(tile) == len(splits[0].shape) else None

    def _for_products(self, splits: list[Split]) -> Iterator[Shape]:
        """A load takes the tile of the dpas that it feeds, since none suits all of A, B and C."""
        for split in splits:
            for value in split.op.results if split.producing(split.shape) else ():
                tile = self.wanted_by_products((user, value) for user in value.users)
                for stretch in () if tile else self.stretches.after(value):
                    if stretch not in self._wanted:
                        self._wanted[stretch] = self.wanted_by_products(stretch.sinks)
                    tile = tile or self._wanted[stretch]
                if tile and (own := split.producing(tile)):
                    yield own

    def _tile_of(self, value: Value) -> Shape | None:
        stretch = self.stretches.before(value)
        if stretch is None:
            return self._defined_tile(value)
        if stretch not in self._entering:
            tiles = map(self._defined_tile, stretch.sources)
            self._entering[stretch] = next(filter(None, tiles), None)
        return self._entering[stretch]

    def _defined_tile(self, value: Value) -> Shape | None:
        if value.op is None:
            return None
        tile = inst_data(value.op, f"layout_result_{value.index}")
        with suppress(Refusal):
            split = None if tile else self._groups.split(value.op)
            if split and not split.per_lane and (own := split.stated()) and ratio(split.shape, own):
                split.check(own)
                tile = dict(split.vectors(own)).get(value)
        return tile if tile and ratio(shape_of(value.type), tile) else None


def _check_lanes(split: Split, tile: Shape) -> None:
    """A tile that `inst_data` does not give may be too small for the lanes."""
    shapes = [shape for _, shape in split.vectors(tile)] or [tile]
    for layout in layouts_on(split.op):
        faults = [layout.misfit(shape) for shape in (*shapes, tile) if len(shape) == layout.rank]
        if not layout.inst_data and not layout.parent and faults and all(faults):
            raise Refusal(f"a {dims(tile)} tile does not suit its lanes: {faults[0]}")
