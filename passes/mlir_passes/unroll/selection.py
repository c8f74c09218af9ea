"""Decides all that one run changes, before anything is built."""

from collections.abc import Sequence
from math import prod

from mlir_ir.limits import MAX_TILES, MAX_UNROLLED_OPS
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, VectorType, dims, element_of, shape_of
from mlir_passes.rewriter.conversion import Part
from mlir_passes.rewriter.dataflow import Carried, DataFlow, outputs_of
from mlir_passes.rewriter.groups import Group
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.unroll import grid
from mlir_passes.unroll.descriptor_ops import OnDescriptor
from mlir_passes.unroll.kinds import kind_of
from mlir_passes.unroll.layouts import carried_inst_data
from mlir_passes.unroll.pattern import Tiling, UnrollPattern
from mlir_passes.unroll.tiles import WORKGROUP, Tiles
from mlir_passes.unroll.vector_ops import Elementwise


class Selection:
    """`ops` has the ops to split, and `carried` the loop and branch values to split."""

    def __init__(
        self, rewriter: Rewriter, flow: DataFlow, ops: Sequence[Operation], asked: Shape | None
    ) -> None:
        self.ops: dict[Operation, tuple[UnrollPattern, Tiling]] = {}
        self.carried: dict[Carried, Sequence[Part]] = {}
        self._left = rewriter.left
        self._tiles = Tiles(rewriter, flow, set(ops), asked)
        self._size = 0
        # The chains beside what is split; True for those that the user chose.
        self._near: dict[Group, bool] = {}
        for op in ops:
            for carried in flow.carried_by(op):
                self._choose_carried(carried)
            if op not in self.ops and kind_of(op):
                self._choose(op)
        for chain, chosen in self._near.items():
            self._follow(chain, chosen)

    def _choose(self, op: Operation) -> None:
        patterns, carried, tiling, refusal = self._tiles.choice(op)
        if refusal:
            self._left[op] = refusal
        if not tiling:
            return
        chains = self._tiles.chains
        for pattern in patterns:
            self._add(pattern, tiling)
            for value, _ in pattern.vectors(tiling.tile):
                near = chains.after(value) if value.op is pattern.op else [chains.before(value)]
                for chain in filter(None, near):
                    self._near.setdefault(chain, False)
        first = patterns[0]
        if carried and isinstance(first, OnDescriptor):
            places = [((), "tile")] if tiling.one_descriptor else first.places(tiling.tile)
            type_ = first.tile_desc(tiling.tile).type(first.op.form.dialects)
            for each in carried:
                self._count(len(places))
                self.carried[each] = [Part(type_, f"_{label}") for _, label in places]

    def _choose_carried(self, carried: Carried) -> None:
        value = carried.outputs[0]
        tile, chain = carried_inst_data(carried), self._tiles.chains.before(value)
        if not tile or not chain:
            return
        if self._tiles.is_for_workgroup(chain):
            self._left[carried.owner] = WORKGROUP
        elif not grid.divides(tile, shape := shape_of(value.type)):
            self._left[carried.owner] = f"{dims(tile)} tiles do not divide {dims(shape)}"
        else:
            self._near[chain] = True

    def _follow(self, chain: Group, chosen: bool) -> None:
        """A chain is split with the last of its neighbours, so that one op's edit stays small."""
        neighbours, shape = chain.neighbours(), shape_of(outputs_of(chain.members[0])[0].type)
        if self._tiles.is_for_workgroup(chain):
            return
        if not chosen and any(self._is_waiting(op) for op, _ in neighbours):
            return
        tiles = [carried_inst_data(it) for it in chain.members if isinstance(it, Carried)]
        usable = [tile for tile in tiles if tile and grid.divides(tile, shape)]
        tiles = [self._tiles.wanted_by_products(chain.leaving)]
        # With the smallest tile beside it, no tiles have to be put together.
        tiles += sorted((self._tile_at(*it) for it in neighbours), key=lambda it: prod(it or ()))
        usable += (tile for tile in tiles if tile and tile != shape)
        if not usable:
            return
        tile = usable[0]
        for member in chain.members:
            if isinstance(member, Carried):
                self._count(grid.count(shape, tile))
                type_ = VectorType(tile, element_of(member.outputs[0].type))
                labels = (grid.label(corner, tile) for corner in grid.corners(shape, tile))
                self.carried[member] = [Part(type_, f"_{label}") for label in labels]
            else:
                self._add(Elementwise(member), Tiling(tile))

    def _is_waiting(self, op: Operation) -> bool:
        """Whether an op is not split now, but can be later."""
        return op not in self.ops and bool(kind_of(op) and self._tiles.choice(op).tiling)

    def _tile_at(self, op: Operation, value: Value) -> Shape | None:
        if op not in self.ops:
            return None
        pattern, tiling = self.ops[op]
        return dict(pattern.vectors(tiling.tile)).get(value)

    def _add(self, pattern: UnrollPattern, tiling: Tiling) -> None:
        self._count(pattern.count(tiling.tile))
        self.ops[pattern.op] = pattern, tiling

    def _count(self, ops: int) -> None:
        self._size += ops
        if ops > MAX_TILES:
            raise Refusal(f"one op would become {ops:,} tiles, past the limit of {MAX_TILES:,}")
        if self._size > MAX_UNROLLED_OPS:
            raise Refusal(f"it would make more than the limit of {MAX_UNROLLED_OPS:,} ops")
