"""Decides how each value of a kernel is shared out, before anything is built."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from math import prod
from typing import NamedTuple

from mlir_ir.dialects.shared.carried import Use
from mlir_ir.dialects.xegpu.inference import Holder, Inference, Inferred
from mlir_ir.dialects.xegpu.links import Link, can_have_layout, subject_of
from mlir_ir.dialects.xegpu.sharding import Sharding, is_uncut, sharding_of, uncut
from mlir_ir.limits import MAX_TILES
from mlir_ir.model.form import Operand
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, dims, shape_of
from mlir_passes.rewriter.dataflow import Node, op_of
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll.layouts import for_workgroup, layouts_on

_THREAD_IDS = ("gpu.subgroup_id", "gpu.thread_id", "gpu.lane_id", "gpu.global_id")


class Obstacle(Refusal):
    """One op keeps the whole kernel as it is."""

    def __init__(self, op: Operation, reason: str) -> None:
        super().__init__(reason)
        self.op = op


class Version(NamedTuple):
    """One way in which an op is built, and how it then takes each operand that has a layout."""

    inferred: Inferred | None
    operands: dict[Operand, Sharding]


class ShardingPlan:
    """A free op has a version for each sharding that its users ask for, and any other has one."""

    def __init__(self, kernel: Operation, launched: int, named: Callable[[Operation], str]) -> None:
        self.kernel, self._named = kernel, named
        self.inference = inference = Inference(kernel)
        self.versions: dict[Holder, dict[Sharding, Version]] = defaultdict(dict)
        self._pending: list[tuple[Operation, Version]] = []
        for op in inference.ops:
            self._check(op)
            if op in inference.links and op not in inference.free:
                self._add(op, inference.layouts.get(op))
        self._ask_for_the_rest()
        self._settle()
        for op in reversed(inference.ops):
            if op in inference.free and not self.versions[op]:
                self._add(op, inference.layouts.get(op) if for_workgroup(op) else None)
                self._settle()
        grids = (it.unsliced.sg_layout or () for it in inference.stated.values())
        self.subgroups = max([launched, *map(prod, grids)])

    def nodes(self) -> list[Node]:
        """Those whose text must change."""
        found: list[Node] = [op for op in self.inference.links if self._changes(op)]
        for carried in self.inference.carried:
            ops = [carried.owner, *(user for user, _ in carried.uses)]
            if self._changes(carried) or any(map(for_workgroup, ops)):
                found.append(carried)
        return found

    def shardings(self, value: Value) -> list[Sharding]:
        return list(self.versions.get(self.inference.holder(value), ()))

    def is_shared(self, sharding: Sharding) -> bool:
        """Whether several subgroups hold each tile."""
        return prod(axis.owners for axis in sharding) < self.subgroups

    @cached_property
    def divergent(self) -> set[Operation]:
        """The ops that depend on which subgroup runs them."""
        pending = [op for op in self.inference.ops if op.name in _THREAD_IDS]
        found = set(pending)
        while pending:
            op = pending.pop()
            users = [user for value in op.results for user in value.users]
            users += (it for body in op.bodies for block in body.blocks for it in block.operations)
            if op.parent and op.name in ("scf.yield", "scf.condition"):
                users.append(op.parent)
            pending += (it for it in users if it not in found)
            found.update(users)
        return found

    def _changes(self, node: Node) -> bool:
        cut = (
            not is_uncut(each)
            for sharding, version in self.versions[node].items()
            for each in (sharding, *version.operands.values())
        )
        op = op_of(node)
        # With no layout, the workgroup still updates once, unless each subgroup has its own place.
        is_shared_update = op.name == "xegpu.atomic_rmw" and op not in self.divergent
        return any(cut) or for_workgroup(op) or is_shared_update

    def _check(self, op: Operation) -> None:
        if "sg_id_range" in op.form.attributes:
            raise Obstacle(op, "it gives its work to a range of subgroups, which is not covered")
        if not for_workgroup(op) or op.name.startswith("scf."):
            return
        if op not in self.inference.links and op.name != "xegpu.convert_layout":
            raise Obstacle(op, "this lowering does not cover it")
        typed = (*op.form.results, *op.form.operands)
        if all(map(shape_of, (it.type for it in op.results))) and not any(
            (op, it) in self.inference.stated for it in typed
        ):
            layout = next(it for it in layouts_on(op) if it.for_workgroup)
            raise Obstacle(op, f"{layout.attribute(op.form.dialects)} does not fit its value")

    def _ask_for_the_rest(self) -> None:
        """What is carried has one layout, and an op that is not covered needs all of a value."""
        inference, passed = self.inference, set[Use]()
        for carried in inference.carried:
            found = inference.layouts.get(carried)
            sharding = self._sharding(found, shape_of(carried.outputs[0].type))
            self.versions[carried][sharding] = Version(found, {})
        for carried in inference.carried:
            passed.update(carried.uses)
            for (user, _), value in zip(carried.uses, carried.inputs, strict=True):
                self._ask(user, value, shape_of(value.type), inference.layouts.get(carried))
        for op in inference.ops:
            for at, used in enumerate(() if op in inference.links else (*op.operands, *op.loose)):
                if used and can_have_layout(used.type) and (op, at) not in passed:
                    self._ask(op, used, shape_of(used.type), None)

    def _add(self, op: Operation, found: Inferred | None) -> None:
        subject = subject_of(op.form)
        sharding = self._sharding(found, shape_of(subject.type) if subject else ())
        if sharding not in self.versions[op]:
            version = self.versions[op][sharding] = Version(found, {})
            self._pending.append((op, version))

    def _settle(self) -> None:
        while self._pending:
            op, version = self._pending.pop(0)
            for link in self.inference.links[op]:
                value = op.value(link.operand)
                assert value
                wanted = self._wanted(op, link, value, version.inferred)
                if version.inferred and not wanted and not link.loose:
                    subject = subject_of(op.form)
                    shape = shape_of(subject.type) if subject else ()
                    if is_reshaped_step(op):
                        continue
                    if not is_uncut(sharding := self._sharding(version.inferred, shape)):
                        whose = f"the {_worded(sharding)} of {self._named(version.inferred.origin)}"
                        raise Obstacle(op, f"no layout of {value.reference} gives {whose}")
                shape = shape_of(link.operand.type)
                version.operands[link.operand] = self._ask(op, value, shape, wanted)

    def _wanted(
        self, op: Operation, link: Link, value: Value, found: Inferred | None
    ) -> Inferred | None:
        inference, holder = self.inference, self.inference.holder(value)
        if link.loose and (stated := inference.stated.get((op, link.operand))):
            return Inferred(stated, op)
        is_settled = holder not in inference.free or not found
        if link.loose and is_settled and holder in inference.layouts:
            return inference.layouts[holder]
        layout = found and link.backward(found.layout)
        return Inferred(layout, found.origin) if found and layout else None

    def _ask(
        self, user: Operation, value: Value, shape: Shape, wanted: Inferred | None
    ) -> Sharding:
        holder, sharding = self.inference.holder(value), self._sharding(wanted, shape)
        if isinstance(holder, Operation) and holder in self.inference.free:
            self._add(holder, wanted)
            return sharding
        if isinstance(holder, Value):
            if is_uncut(sharding):
                return sharding
            origin = f"comes from {self._named(value.op)}" if value.op else "is an argument"
            raise Obstacle(user, f"{value.reference} {origin}, so it cannot be cut into tiles")
        ((actual, version),) = self.versions[holder].items()
        if actual != sharding:
            raise Obstacle(user, self._conflict(value, version.inferred, actual, wanted, sharding))
        return sharding

    def _conflict(
        self,
        value: Value,
        found: Inferred | None,
        actual: Sharding,
        wanted: Inferred | None,
        sharding: Sharding,
    ) -> str:
        source = f" from {self._named(found.origin)}" if found else ""
        has = f"{value.reference} gets {_worded(actual)}{source}"
        if not wanted:
            return f"{has}, but this op needs it whole"
        needs = _worded(sharding)
        if needs == _worded(actual):
            needs = "them dealt to the subgroups in another order"
        return (
            f"the layouts conflict: {has}, but {self._named(wanted.origin)} needs {needs};"
            " an xegpu.convert_layout between them would move the data"
        )

    def _sharding(self, found: Inferred | None, shape: Shape) -> Sharding:
        if found is None:
            return uncut(shape)
        sharding = sharding_of(found.layout, shape)
        if sharding is None:
            layout = found.layout.attribute(found.origin.form.dialects)
            raise Obstacle(found.origin, f"{layout} does not cut {dims(shape)} into whole rounds")
        if (tiles := prod(len(axis.starts) for axis in sharding)) > MAX_TILES:
            reason = f"a subgroup would take {tiles:,} tiles, past the limit of {MAX_TILES:,}"
            raise Obstacle(found.origin, reason)
        return sharding


def is_reshaped_step(op: Operation) -> bool:
    """Any tile of such an op can be counted out, with no need for its operand."""
    source = op.operands[0] if op.name == "vector.shape_cast" else None
    return bool(source and source.op and source.op.name == "vector.step")


def _worded(sharding: Sharding) -> str:
    if is_uncut(sharding):
        return "all of it in each subgroup"
    tile, grid = (dims([getattr(it, name) for it in sharding]) for name in ("tile", "owners"))
    return f"{tile} tiles over {grid} subgroups"
