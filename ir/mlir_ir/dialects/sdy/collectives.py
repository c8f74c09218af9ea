"""Shardy's collectives, each of which turns its operand's sharding into out_sharding."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mlir_ir.dialects.sdy.placement import (
    axes_are_canonical,
    axes_exist,
    known_mesh,
    shardings_fit,
)
from mlir_ir.dialects.sdy.shardings import HELD, Mesh, MeshAxis, Sharding, axes_text, held
from mlir_ir.dialects.sdy.sites import sharding_of
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.stablehlo.rules import rule_in_context
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context

_OUT = "out_sharding"


class _Step(NamedTuple):
    """A collective on its way. `dimensions` starts as the operand's, and is changed in place."""

    form: Form
    name: str
    mesh: Mesh
    before: Sharding
    after: Sharding
    dimensions: list[list[MeshAxis]]

    @property
    def given(self) -> Any:
        attribute = self.form.attr(self.name, DialectAttr)
        if attribute is None or HELD not in attribute.params:
            raise UnreadableError
        return attribute.params[HELD]

    def fault(self, message: str) -> Finding:
        return Finding("invalid-attribute", self.form.at(self.name), message)

    def names(self, *lists: Sequence[MeshAxis], ordered: bool = False) -> Findings:
        at = self.form.at(self.name)
        yield from axes_exist(self.form, at, self.mesh, [axis for each in lists for axis in each])
        for axes in lists:
            yield from axes_are_canonical(at, self.mesh, axes, ordered)

    def per_dimension(self) -> Findings:
        if len(self.given) != len(self.dimensions):
            has = f"{self.name} has {counted(len(self.given), 'list')}"
            yield self.fault(f"{has}, but the tensor has rank {len(self.dimensions)}")
        yield from self.names(*self.given)

    def take(self, dim: int, axes: Sequence[MeshAxis]) -> Findings:
        """Removes axes from the end of a dimension."""
        left, had = self.dimensions[dim], axes_text(self.dimensions[dim])
        for axis in reversed(axes):
            last = left.pop() if left else MeshAxis("")
            (start, end), (cut, own_end) = self.mesh.extent(last), self.mesh.extent(axis)
            if (last.name, end) != (axis.name, own_end) or cut % start:
                yield self.fault(f"dimension {dim} is split by {had}, which does not end in {axis}")
            if cut > start:
                left.append(self.mesh.between(axis.name, start, cut))

    def add(self, dim: int, axes: Sequence[MeshAxis]) -> None:
        self.dimensions[dim] = self.mesh.merged([*self.dimensions[dim], *axes])

    def avoids(self, used: Sequence[MeshAxis], where: str) -> Findings:
        for axis in self.given:
            if any(self.mesh.overlap(axis, other) for other in used):
                yield self.fault(f"{axis} is already {where}")

    def leaves_unreduced(self, axes: Sequence[MeshAxis]) -> Findings:
        wanted = self.mesh.merged(self.mesh.ordered([*self.before.unreduced, *axes]))
        if list(self.after.unreduced) != wanted:
            message = f"{_OUT} must have unreduced={axes_text(wanted)}"
            yield Finding("invalid-attribute", self.form.at(_OUT), message)


def _gather(step: _Step) -> Findings:
    yield from step.per_dimension()
    for dim, axes in enumerate(step.given):
        yield from step.take(dim, axes)


def _slice(step: _Step) -> Findings:
    yield from step.per_dimension()
    for dim, axes in enumerate(step.given):
        step.add(dim, axes)


def _exchange(step: _Step) -> Findings:
    moves = step.given
    dims, sources = [dim for move in moves for dim in move[1:]], [move[1] for move in moves]
    if not moves or len(set(dims)) < len(dims) or sources != sorted(sources):
        yield step.fault("there must be moves, between different dimensions, ordered by source")
    if outside := [dim for dim in dims if not 0 <= dim < len(step.dimensions)]:
        yield step.fault(f"the tensor has no dimension {outside[0]}")
    yield from step.names(*(move[0] for move in moves))
    for axes, source, target in moves:
        yield from step.take(source, axes)
        step.add(target, axes)


def _permute(step: _Step) -> Findings:
    for dim, dimension in enumerate(step.after.dimensions):
        old, new = step.mesh.ways(step.dimensions[dim]), step.mesh.ways(dimension.axes)
        if old != new:
            yield step.fault(f"dimension {dim} is split in {old}, and cannot become split in {new}")
        step.dimensions[dim] = list(dimension.axes)


def _reduce(step: _Step) -> Findings:
    yield from step.names(step.given, ordered=True)
    yield from step.avoids([*step.before.splitting, *step.before.replicated], "used by the operand")
    yield from step.avoids(step.after.unreduced, f"unreduced in {_OUT}")


def _unreduce_copies(step: _Step) -> Findings:
    if not step.given:
        yield step.fault("this needs at least one axis")
    yield from step.names(step.given, ordered=True)
    yield from step.avoids([*step.before.splitting, *step.before.unreduced], "used by the operand")
    yield from step.leaves_unreduced(step.given)


def _unreduce_parts(step: _Step) -> Findings:
    yield from _gather(step)
    yield from step.leaves_unreduced([axis for axes in step.given for axis in axes])


# The attribute that says what each op does, and the steps that do it.
_COLLECTIVES: dict[str, tuple[str, Callable[[_Step], Findings]]] = {
    "sdy.all_gather": ("gathering_axes", _gather),
    "sdy.all_slice": ("slicing_axes", _slice),
    "sdy.reduce_scatter": ("reduce_scatter_axes", _slice),
    "sdy.all_to_all": ("params", _exchange),
    "sdy.collective_permute": (_OUT, _permute),
    "sdy.all_reduce": ("reduction_axes", _reduce),
    "sdy.replicated_to_unreduced": ("axes", _unreduce_copies),
    "sdy.sharded_to_unreduced": ("axes", _unreduce_parts),
}


@rule_in_context(*_COLLECTIVES)
def collective_gives_its_out_sharding(op: Operation, context: Context) -> Findings:
    form, (name, apply), value = op.form, _COLLECTIVES[op.name], op.operands[0]
    yield from shardings_fit(op, context, _OUT)
    before, after = value and sharding_of(value), held(form.attributes[_OUT], "sharding")
    if not before or not after or len(before.dimensions) != len(after.dimensions):
        return
    mesh = known_mesh(op, context, after)
    if before.splitting and known_mesh(op, context, before).axes != mesh.axes:
        message = f"the operand is on the mesh {before.mesh}, whose axes differ from this one's"
        yield Finding("invalid-attribute", form.at(_OUT), message)
    # A faulty sharding is reported where it is written.
    if next(axes_exist(form, None, mesh, before.axes), None):
        return
    step = _Step(form, name, mesh, before, after, [list(it.axes) for it in before.dimensions])
    yield from apply(step)
    for dim, (axes, written) in enumerate(zip(step.dimensions, after.dimensions, strict=True)):
        if axes != list(written.axes):
            message = f"this leaves dimension {dim} split by {axes_text(axes)}, not by {written}"
            yield Finding("invalid-attribute", form.at(_OUT), message)
