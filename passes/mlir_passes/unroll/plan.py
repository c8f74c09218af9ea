"""Decides all that one run changes, before anything is built."""

from collections.abc import Sequence

from mlir_ir.dialects.xegpu.layouts import ratio
from mlir_ir.limits import MAX_TILES, MAX_UNROLLED_OPS
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, dims
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.unroll import grid
from mlir_passes.unroll.control_flow import Carried
from mlir_passes.unroll.descriptor_ops import OnDescriptor
from mlir_passes.unroll.groups import Group
from mlir_passes.unroll.kinds import kind_of
from mlir_passes.unroll.slots import CARRIERS, Slot
from mlir_passes.unroll.split import Cut, Split
from mlir_passes.unroll.stretches import Stretch
from mlir_passes.unroll.tiles import WORKGROUP, Tiles
from mlir_passes.unroll.vector_ops import Elementwise


class Plan:
    """`cuts` has the ops to split, and `carried` the loop and branch values to split."""

    def __init__(self, rewriter: Rewriter, ops: Sequence[Operation], asked: Shape | None) -> None:
        self.cuts: dict[Operation, tuple[Split, Cut]] = {}
        self.carried: dict[Slot, Carried] = {}
        self._left = rewriter.left
        self._tiles = Tiles(rewriter, set(ops), asked)
        self._size = 0
        # The stretches beside what is split; True for those that the user chose.
        self._near: dict[Stretch, bool] = {}
        for op in ops:
            if op.name in CARRIERS:
                self._choose_carrier(op)
            elif op not in self.cuts:
                self._choose(op, self._tiles.group(op))
        for stretch, chosen in self._near.items():
            self._follow(stretch, chosen)

    def _choose(self, op: Operation, group: Group) -> None:
        if group.refusal:
            self._left[op] = group.refusal
        if not (cut := group.cut):
            return
        stretches = self._tiles.stretches
        for split in group.splits:
            self._add(split, cut)
            for value, _ in split.vectors(cut.tile):
                near = stretches.after(value) if value.op is split.op else [stretches.before(value)]
                for stretch in filter(None, near):
                    self._near.setdefault(stretch, False)
        first = group.splits[0]
        if group.slots and isinstance(first, OnDescriptor):
            places = [((), "tile")] if cut.one_descriptor else first.places(cut.tile)
            type_ = first.tile_desc(cut.tile).type(first.op.form.dialects)
            carried = Carried([label for _, label in places], type_)
            for slot in group.slots:
                self._count(len(places))
                self.carried[slot] = carried

    def _choose_carrier(self, op: Operation) -> None:
        for slot in self._tiles.slots.of(op):
            tile, stretch = slot.stated(), self._tiles.stretches.before(slot.outputs[0])
            if not tile or not stretch:
                continue
            if stretch.for_workgroup:
                self._left[op] = WORKGROUP
            elif not _divides(tile, stretch.shape):
                self._left[op] = f"{dims(tile)} tiles do not divide {dims(stretch.shape)}"
            else:
                self._near[stretch] = True

    def _follow(self, stretch: Stretch, chosen: bool) -> None:
        """A stretch is split with the last of its neighbours, so that one op's edit stays small."""
        if stretch.for_workgroup:
            return
        neighbours = stretch.neighbours()
        if not chosen and any(self._is_waiting(op) for op, _ in neighbours):
            return
        tiles = [it.stated() for it in stretch.members if isinstance(it, Slot)]
        usable = [tile for tile in tiles if tile and _divides(tile, stretch.shape)]
        tiles = [self._tiles.wanted_by_products(stretch.sinks)]
        tiles += (self._tile_at(op, value) for op, value in neighbours)
        usable += (tile for tile in tiles if tile and tile != stretch.shape)
        if not usable:
            return
        tile = usable[0]
        for member in stretch.members:
            if isinstance(member, Slot):
                self._count(grid.count(stretch.shape, tile))
                self.carried[member] = Carried.of_vector(member.outputs[0], tile)
            else:
                self._add(Elementwise(member), Cut(tile))

    def _is_waiting(self, op: Operation) -> bool:
        """Whether an op is not split now, but can be later."""
        return op not in self.cuts and bool(kind_of(op) and self._tiles.group(op).cut)

    def _tile_at(self, op: Operation, value: Value) -> Shape | None:
        if op not in self.cuts:
            return None
        split, cut = self.cuts[op]
        return dict(split.vectors(cut.tile)).get(value)

    def _add(self, split: Split, cut: Cut) -> None:
        self._count(split.count(cut.tile))
        self.cuts[split.op] = split, cut

    def _count(self, ops: int) -> None:
        self._size += ops
        if ops > MAX_TILES:
            raise Refusal(f"one op would become {ops:,} tiles, past the limit of {MAX_TILES:,}")
        if self._size > MAX_UNROLLED_OPS:
            raise Refusal(f"it would make more than the limit of {MAX_UNROLLED_OPS:,} ops")


def _divides(tile: Shape, shape: Shape) -> bool:
    return min(tile) > 0 and bool(ratio(shape, tile))
