"""The conversion of one kernel, which changes whole or not at all."""

from collections.abc import Mapping, Sequence

from mlir_ir.dialects.shared.carried import Carried
from mlir_ir.dialects.xegpu import TensorDesc
from mlir_ir.dialects.xegpu.sharding import Sharding, is_uncut
from mlir_ir.model.attributes import Attribute
from mlir_ir.model.operation import Block, Operation, Value
from mlir_passes.distribute_subgroups import memory_ops, reductions, vector_ops  # noqa: F401
from mlir_passes.distribute_subgroups.builder import (
    ShareBuilder,
    Tiles,
    corners,
    offsets_of,
    round_suffix,
    subgroup_attribute,
    tile_type,
)
from mlir_passes.distribute_subgroups.hazards import Hazards
from mlir_passes.distribute_subgroups.launches import launched_subgroups
from mlir_passes.distribute_subgroups.offsets import Offsets
from mlir_passes.distribute_subgroups.patterns import PATTERNS, tile_by_tile
from mlir_passes.distribute_subgroups.plan import Obstacle, ShardingPlan
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.conversion import Conversion, Part, Results
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.groups import Groups
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.unroll.layouts import for_workgroup, is_descriptor, renumbered

_BLOCK_ACCESSES = ("xegpu.load_nd", "xegpu.store_nd", "xegpu.prefetch_nd")
_KERNEL = {"kernel", "gpu.kernel"}


class _Rounds(list[Part]):
    """The parts of a carried value. They also say which version of a constant it starts as."""

    sharding: Sharding


class Distribute(Conversion):
    """The parts of a value are one subgroup's tiles, one for each round."""

    def __init__(self, rewriter: Rewriter, kernel: Operation) -> None:
        super().__init__(rewriter)
        self.plan = ShardingPlan(kernel, launched_subgroups(rewriter.document, kernel), self.named)
        self.offsets = Offsets(kernel, self.before)
        self._ahead: dict[Operation, Builder] = {}
        self._tiles: dict[tuple[Value, Sharding], Tiles] = {}
        self._waiting: set[Operation] = set()
        self._positioned: dict[object, bool] = {}
        self._descriptors = Groups(self.flow, is_descriptor, lambda op: True)

    def distribute(self) -> None:
        nodes = self.plan.nodes()
        # A conversion of a scalar has no layout to plan.
        scalar = (it for it in self.plan.inference.ops if it not in self.plan.inference.links)
        self.run([*nodes, *(it for it in scalar if it.name in PATTERNS and for_workgroup(it))])
        for op in Hazards(self.plan, set(self._waiting)).barriers:
            self.synchronise(op, self.before(op))

    def rewrite(self, op: Operation, builder: Builder) -> Results:
        if op not in self.plan.inference.links:
            return operands(op)
        parts: list[dict[AnyValue, None]] = [{} for _ in op.results]
        for sharding in self.plan.versions[op]:
            made = PATTERNS.get(op.name, tile_by_tile)(op, ShareBuilder(self, op, sharding))
            for result, tiles, distinct in zip(op.results, made, parts, strict=True):
                self._tiles[result, sharding] = tiles
                distinct.update(dict.fromkeys(tiles.values()))
        return [list(it) for it in parts]

    def parts(self, value: Value) -> Sequence[Part]:
        (sharding,) = self.plan.shardings(value)
        owner = value.op or value.block.region.parent
        assert owner
        count = 1 if self._serves_all_rounds(value) else len(corners(sharding))
        type_ = tile_type(owner, value.type, sharding)
        parts = _Rounds(Part(type_, round_suffix(number, count)) for number in range(count))
        parts.sharding = sharding
        return parts

    def can_cast(self, value: Value) -> bool:
        """Only a value that each subgroup holds whole can serve an op that stays."""
        return not (shardings := self.plan.shardings(value)) or any(map(is_uncut, shardings))

    def converted(
        self, builder: Builder, value: Value, parts: Sequence[Part] | None = None
    ) -> Sequence[AnyValue]:
        assert isinstance(parts, _Rounds)
        return list(self.tiles_of(value, parts.sharding).values())[: len(parts)]

    def replacement(
        self, builder: Builder, old: Value, parts: Sequence[AnyValue]
    ) -> AnyValue | None:
        shardings = self.plan.shardings(old)
        if isinstance(self.plan.inference.holder(old), Carried):
            rounds = enumerate(corners(shardings[0]))
            self._tiles[old, shardings[0]] = {it: parts[at % len(parts)] for at, it in rounds}
        for whole in filter(is_uncut, shardings):
            return next(iter(self._tiles[old, whole].values()))
        return parts[0] if len(parts) == 1 else None

    def carrier_attributes(
        self, op: Operation, operands: Sequence[int], results: Sequence[int]
    ) -> Mapping[str, Attribute]:
        return renumbered(op, operands, results, subgroup_attribute)

    def report(self, op: Operation, culprit: Operation, reason: str) -> None:
        raise Obstacle(culprit, reason)

    def at(self, place: Operation | Block) -> Builder:
        if isinstance(place, Operation):
            self.before(place)
        return super().at(place)

    def before(self, op: Operation) -> Builder:
        """Its ops go ahead of those that replace the op, whenever they are built."""
        if op not in self._ahead:
            self._ahead[op] = self.rewriter.at(op)
        return self._ahead[op]

    def tiles_of(self, value: Value, sharding: Sharding) -> Tiles:
        return self._tiles.get((value, sharding)) or {(0,) * len(sharding): value}

    def origin(self, value: Value | None, user: Operation) -> str:
        """The op that decides a value's layout."""
        inference = self.plan.inference
        found = inference.layouts.get(inference.holder(value)) if value else None
        return self.named(found.origin if found else user)

    def is_positioned(self, descriptor: Value) -> bool:
        """Whether a block descriptor says where its block is, so that its accesses need not."""
        group = self._descriptors.before(descriptor)
        if group and group not in self._positioned:
            ops = [it for it in group.members if isinstance(it, Operation)]
            self._positioned[group] = any(
                not offsets_of(op)
                if op.name in _BLOCK_ACCESSES
                else op.name == "xegpu.create_nd_tdesc" and bool(offsets_of(op))
                for op in ops
            )
        return self._positioned.get(group, False)

    def may_repeat(self, op: Operation) -> bool:
        """Whether an op is in a loop, or in a function that may be called again."""
        kernel = self.plan.kernel
        launched = kernel.name == "gpu.launch" or not _KERNEL.isdisjoint(kernel.form.attributes)
        while op is not kernel and op.parent:
            once = op.parent is kernel or op.parent.name in ("scf.if", "scf.index_switch")
            if not once or len(op.block.region.blocks) > 1:
                return True
            op = op.parent
        return not launched

    def synchronise(self, op: Operation, builder: Builder) -> None:
        for outer in op.ancestors():
            if outer in self.plan.divergent:
                reason = f"it needs a barrier, but not all subgroups may enter {self.named(outer)}"
                raise Obstacle(op, reason)
        builder.op("gpu.barrier")
        if op.name != "xegpu.atomic_rmw":
            self._waiting.add(op)

    def _serves_all_rounds(self, value: Value) -> bool:
        desc = TensorDesc.of(value.type)
        return desc is not None and not desc.scattered and not self.is_positioned(value)
