"""Chooses the tile of each op, or finds why it has none."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from mlir_ir.dialects.shared.carried import CARRIERS, Carried
from mlir_ir.dialects.xegpu.distribution import PRODUCTS
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape
from mlir_passes.patterns import operands
from mlir_passes.rewriter.dataflow import DataFlow, op_of
from mlir_passes.rewriter.groups import Group, Groups
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.unroll.block_ops import one_descriptor_serves
from mlir_passes.unroll.hardware import best_tile, check_tile
from mlir_passes.unroll.kinds import is_readable, kind_of
from mlir_passes.unroll.layouts import (
    for_workgroup,
    has_inst_data,
    is_descriptor,
    layouts_on,
    tile_of,
)
from mlir_passes.unroll.pattern import Tiling, UnrollPattern
from mlir_passes.unroll.vector_ops import is_elementwise, is_plain_vector

WORKGROUP = "it works on a layout with sg_layout; apply distribute-subgroups first"


class TileChoice(NamedTuple):
    """For one op, or for all that make, carry or use a descriptor.

    With no `tiling` they stay as they are, and `refusal` says why unless there is nothing to do.
    """

    patterns: Sequence[UnrollPattern] = ()
    carried: Sequence[Carried] = ()
    tiling: Tiling | None = None
    refusal: str = ""


class Tiles:
    """`asked` is the tile for ops without `inst_data`, and `chosen` are the ops to unroll.

    `chains` are the elementwise ops and carried vectors that take the tile of a neighbour.
    """

    def __init__(
        self, rewriter: Rewriter, flow: DataFlow, chosen: Collection[Operation], asked: Shape | None
    ) -> None:
        self.chains = Groups(flow, is_plain_vector, self._follows)
        self._descriptors = Groups(flow, is_descriptor, kind_of)
        self._rewriter, self._chosen, self._asked = rewriter, chosen, asked
        self._choices: dict[Group, TileChoice] = {}
        self._entering: dict[Group, Shape | None] = {}
        self._wanted: dict[Group, Shape | None] = {}
        self._workgroup: dict[Group, bool] = {}

    def choice(self, op: Operation) -> TileChoice:
        group = self._descriptors.of(op)
        if group not in self._choices:
            ops = [it for it in group.members if isinstance(it, Operation)]
            carried = [it for it in group.members if isinstance(it, Carried)]
            try:
                patterns = [
                    self._pattern(it) for it in sorted(ops, key=lambda op: op.segment.order)
                ]
                self._choices[group] = TileChoice(patterns, carried, self._tiling(patterns, group))
            except Refusal as refusal:
                self._choices[group] = TileChoice(refusal=str(refusal))
        return self._choices[group]

    def wanted_by_products(self, uses: Iterable[tuple[Operation, Value]]) -> Shape | None:
        """The tile in which the first dpas among some users takes, or will take, its operand."""
        for user, value in uses:
            if user.name in PRODUCTS and (user in self._chosen or not self._asked):
                patterns, _, tiling, _ = self.choice(user)
                for it in patterns:
                    return dict(it.vectors(tiling.tile if tiling else it.shape)).get(value)
        return None

    def is_for_workgroup(self, chain: Group) -> bool:
        if chain not in self._workgroup:
            ops = {*map(op_of, chain.members), *(op for op, _ in chain.neighbours())}
            self._workgroup[chain] = any(map(for_workgroup, ops))
        return self._workgroup[chain]

    def _follows(self, op: Operation) -> bool:
        usable = op.form.valid and self._rewriter.sound(op)
        return usable and is_elementwise(op) and not has_inst_data(op)

    def _pattern(self, op: Operation) -> UnrollPattern:
        kind = kind_of(op)
        if not self._rewriter.sound(op):
            raise Refusal(f"{op.name} {self._rewriter.flaw(op)}")
        if not kind or not is_readable(op):
            raise Refusal(f"{op.name} has an error, or a type that cannot be read")
        return kind(op)

    def _tiling(self, patterns: list[UnrollPattern], group: Group) -> Tiling | None:
        shape, escape = patterns[0].shape, next(_escapes(group), "")
        if any(it.per_lane for it in patterns):
            raise Refusal("it is in SIMT form: each lane already has its own share")
        if any(self._is_distributed(it.op) for it in patterns):
            raise Refusal(WORKGROUP)
        tile = self._stated(patterns) or self._given(patterns)
        if tile is None or (tile == shape and not any(has_inst_data(it.op) for it in patterns)):
            return None
        if escape:
            raise Refusal(f"{escape}, so its type cannot change")
        check_tile(patterns, tile)
        return Tiling(tile, tile == shape or one_descriptor_serves(patterns))

    def _is_distributed(self, op: Operation) -> bool:
        """An op with no layout is distributed as the vectors that it takes and gives are."""
        if layouts_on(op):
            return for_workgroup(op)
        taken, given = (list(filter(is_plain_vector, it)) for it in (operands(op), op.results))
        ops = [value.op for value in taken] + [user for value in given for user in value.users]
        chains = [self.chains.before(value) for value in taken]
        chains += (chain for value in given for chain in self.chains.after(value))
        return any(it and self.is_for_workgroup(it) for it in chains) or any(
            it and it.name not in CARRIERS and for_workgroup(it) for it in ops
        )

    def _stated(self, patterns: list[UnrollPattern]) -> Shape | None:
        tiles = list(dict.fromkeys(filter(None, (it.inherited(self._tile_of) for it in patterns))))
        if len(tiles) > 1:
            both = f"{list(tiles[0])} and {list(tiles[1])}"
            raise Refusal(f"the ops on its descriptor disagree: inst_data is both {both}")
        return tiles[0] if tiles else None

    def _given(self, patterns: list[UnrollPattern]) -> Shape | None:
        first, operand = patterns[0], next(self._for_products(patterns), None)
        if self._asked is None:
            return best_tile(patterns, operand)
        tile = operand or first.fitted(self._asked)
        return tile if first.oversized() or len(tile) == len(first.shape) else None

    def _for_products(self, patterns: list[UnrollPattern]) -> Iterator[Shape]:
        """A load takes the tile of the dpas that it feeds, since none suits all of A, B and C."""
        for pattern in patterns:
            for value in pattern.op.results if pattern.producing(pattern.shape) else ():
                tile = self.wanted_by_products((user, value) for user in value.users)
                for chain in () if tile else self.chains.after(value):
                    if chain not in self._wanted:
                        self._wanted[chain] = self.wanted_by_products(chain.leaving)
                    tile = tile or self._wanted[chain]
                if tile and (own := pattern.producing(tile)):
                    yield own

    def _tile_of(self, value: Value) -> Shape | None:
        chain = self.chains.before(value)
        if chain is None:
            return tile_of(value)
        if chain not in self._entering:
            self._entering[chain] = next(filter(None, map(tile_of, chain.entering)), None)
        return self._entering[chain]


def _escapes(group: Group) -> Iterator[str]:
    """Why the type of a group's descriptor cannot change."""
    for value in group.entering:
        origin = f"comes from {value.op.name}" if value.op else "is an argument"
        yield f"the descriptor {value.reference} {origin}"
    for user, value in group.leaving:
        yield f"the descriptor {value.reference} is used by {user.name}"
