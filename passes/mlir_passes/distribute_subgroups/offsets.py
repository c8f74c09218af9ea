"""Where a subgroup's tiles lie. Each index is computed once, outside the loops that it can be."""

from collections.abc import Callable, Sequence

from mlir_ir.dialects.xegpu.sharding import Sharding
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.types import I1, INDEX
from mlir_ir.ods.enums import enum_attribute
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue, name_of
from mlir_passes.unroll import constants
from mlir_passes.unroll.builder import Offset


class Offsets:
    """`before` gives the builder whose ops go ahead of all else at an op. Ask in text order."""

    def __init__(self, kernel: Operation, before: Callable[[Operation], Builder]) -> None:
        self._entry, self._before = kernel.bodies[0].blocks[0], before
        self._first: Operation | None = None
        self._constants = constants.IndexConstants()
        self._made: dict[object, AnyValue] = {}
        self._names: set[str] = set()
        self._homes: dict[AnyValue, Block | None] = {}

    def preamble(self, user: Operation) -> Builder:
        """For what depends on the subgroup alone: just before the first op that needs any."""
        if self._first is None:
            outer = (it for it in (user, *user.ancestors()) if it.block is self._entry)
            self._first = next(outer, self._entry.operations[0])
        return self._before(self._first)

    def index(self, user: Operation, offset: Offset) -> AnyValue:
        if not isinstance(offset, int):
            return offset
        if offset not in self._made:
            build = self.preamble(user)
            assert self._first
            self._made[offset] = self._constants.before(self._first, offset) or build.value(
                constants.CONSTANT,
                INDEX,
                hint=f"%c{offset}",
                shared=True,
                value=IntegerAttr(offset, INDEX),
            )
        return self._made[offset]

    def subgroup(self, user: Operation) -> AnyValue:
        if "id" not in self._made:
            build = self.preamble(user)
            self._made["id"] = build.value("gpu.subgroup_id", INDEX, hint="%sg_id", shared=True)
        return self._made["id"]

    def coordinate(self, user: Operation, sharding: Sharding, dim: int) -> Offset:
        """Which tile of each round is this subgroup's."""
        axis = sharding[dim]
        if axis.owners == 1:
            return 0
        key = axis.owners, axis.step
        if key not in self._made:
            value = self.subgroup(user)
            if axis.step > 1:
                value = self._computed(user, "divui", value, axis.step, f"%sg_id_div{axis.step}")
            name = _coordinate_name(dim, len(sharding))
            name = f"{name}_of{axis.owners}" if name in self._names else name
            self._names.add(name)
            self._made[key] = self._computed(user, "remui", value, axis.owners, name)
        return self._made[key]

    def corner(
        self,
        user: Operation,
        sharding: Sharding,
        corner: Sequence[int],
        bases: Sequence[Offset] = (),
    ) -> list[Offset]:
        """Where a round's tile is, counted from `bases`, which may have more dimensions."""
        moved = list(bases or [0] * len(sharding))
        outer = len(moved) - len(sharding)
        for dim, at in enumerate(corner):
            base, place = moved[outer + dim], self.coordinate(user, sharding, dim)
            own = self.scaled(user, place, sharding[dim].tile)
            if isinstance(_known(base), int):
                moved[outer + dim] = self.added(user, own, self.added(user, at, base))
            else:
                start = self.added(user, base, own, f"{_spelt(base)}_{_spelt(place)[1:]}")
                moved[outer + dim] = self.added(user, start, at)
        return moved

    def linear(self, user: Operation, terms: Sequence[tuple[Offset, int]], name: str) -> Offset:
        """The sum of some offsets, each times a factor."""
        total: Offset = 0
        for offset, factor in terms:
            total = self.added(user, total, self.scaled(user, offset, factor), name)
        return total

    def tile_number(self, user: Operation, sharding: Sharding, dims: Sequence[int]) -> Offset:
        """The subgroup's place among those that differ along `dims`, in row-major order."""
        terms, factor = [], 1
        for dim in reversed(dims):
            terms.append((self.coordinate(user, sharding, dim), factor))
            factor *= sharding[dim].owners
        return self.linear(user, terms, "%sg_tile")

    def is_first_owner(self, user: Operation, sharding: Sharding) -> AnyValue:
        """True in one of the subgroups that share a tile."""
        terms = [(self.coordinate(user, sharding, at), it.step) for at, it in enumerate(sharding)]
        first = self.linear(user, terms, "%sg_owner")
        return self.equal(user, self.subgroup(user), first, "%sg_is_owner")

    def equal(self, user: Operation, left: Offset, right: Offset, name: str) -> AnyValue:
        operands = self.index(user, left), self.index(user, right)
        build = self.preamble(user)
        predicate = enum_attribute(build.rewriter.dialects.op("arith.cmpi"), "predicate", "eq")
        return build.value("arith.cmpi", I1, *operands, hint=name, shared=True, predicate=predicate)

    def scaled(self, user: Operation, offset: Offset, factor: int) -> Offset:
        if isinstance(offset, int):
            return offset * factor
        if factor in (0, 1):
            return offset if factor else 0
        return self._computed(user, "muli", offset, factor, f"{name_of(offset)}_x{factor}")

    def added(self, user: Operation, left: Offset, right: Offset, name: str = "") -> Offset:
        first, second = _known(left), _known(right)
        if first == 0 or second == 0:
            return left if second == 0 and first != 0 else right
        if isinstance(first, int):
            return first + second if isinstance(second, int) else self.added(user, right, first)
        if isinstance(second, int):
            name = f"{name_of(first)}_{'plus' if second > 0 else 'minus'}{abs(second)}"
        return self._computed(user, "addi", first, second, name)

    def _computed(
        self, user: Operation, kind: str, left: AnyValue, right: Offset, name: str
    ) -> AnyValue:
        operands = left, self.index(user, right)
        # Only the left operand can be the kernel's own, or be computed from one that is.
        home = left.block if isinstance(left, Value) else self._homes.get(left)
        place = user
        while home and place.block is not home and place.parent and place.parent.name[:4] == "scf.":
            place = place.parent
        key = kind, *operands, home and place.block
        if key not in self._made:
            build = self._before(place) if home else self.preamble(user)
            made = build.value(f"arith.{kind}", INDEX, *operands, hint=name, shared=True)
            self._made[key], self._homes[made] = made, home
        return self._made[key]


def _known(offset: Offset) -> Offset:
    number = None if isinstance(offset, int) else constants.number(offset)
    return offset if number is None else number


def _spelt(offset: Offset) -> str:
    return f"%c{offset}" if isinstance(offset, int) else name_of(offset)


def _coordinate_name(dim: int, rank: int) -> str:
    if rank == 1:
        return "%sg_part"
    return {1: "%sg_col", 2: "%sg_row"}.get(rank - dim, f"%sg_dim{dim}")
