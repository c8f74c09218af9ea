"""Meshes, their axes and shardings, as Shardy's attributes hold them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import prod
from typing import Any, NamedTuple

from mlir_ir.model.attributes import (
    DialectAttr,
    SymbolRefAttr,
    quoted,
)
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import Term, listed
from mlir_ir.model.types import DYNAMIC, Shape

SHARDING = "sdy.sharding"
# The one parameter that our parsers give. An attribute read by an imported format has others.
HELD = "held"


class MeshAxis(NamedTuple):
    """An axis of a mesh or, with a `part` (m, k), the k ways that follow its first m."""

    name: str
    part: tuple[int, int] | None = None

    def __str__(self) -> str:
        return quoted(self.name) + (":({}){}".format(*self.part) if self.part else "")


def axes_text(axes: Iterable[object]) -> str:
    return f"{{{listed(axes)}}}"


class Mesh(NamedTuple):
    axes: tuple[tuple[str, int], ...]
    device_ids: tuple[int, ...] = ()

    def __str__(self) -> str:
        axes = listed(f"{quoted(name)}={size}" for name, size in self.axes)
        return f"<[{axes}]{f', device_ids={list(self.device_ids)}' * bool(self.device_ids)}>"

    @property
    def sizes(self) -> dict[str, int]:
        return dict(self.axes)

    @property
    def devices(self) -> int:
        return prod(self.sizes.values())

    def extent(self, axis: MeshAxis) -> tuple[int, int]:
        """The ways before an axis within the whole one, and the ways up to its end."""
        before, size = axis.part or (1, self.sizes.get(axis.name, 1))
        return before, before * size

    def ways(self, axes: Iterable[MeshAxis]) -> int:
        return prod(end // before for before, end in map(self.extent, axes))

    def between(self, name: str, before: int, end: int) -> MeshAxis:
        whole = (before, end) == self.extent(MeshAxis(name))
        return MeshAxis(name, None if whole else (before, end // before))

    def overlap(self, first: MeshAxis, second: MeshAxis) -> bool:
        (start, end), (other_start, other_end) = self.extent(first), self.extent(second)
        meet = first.part == second.part or (start < other_end and other_start < end)
        return first.name == second.name and meet

    def merged(self, axes: Iterable[MeshAxis]) -> list[MeshAxis]:
        """With each run of consecutive parts of an axis as one."""
        runs: list[MeshAxis] = []
        for axis in axes:
            before, end = self.extent(axis)
            if runs and runs[-1].name == axis.name and self.extent(runs[-1])[1] == before:
                axis = self.between(axis.name, self.extent(runs.pop())[0], end)
            runs.append(axis)
        return runs

    def ordered(self, axes: Iterable[MeshAxis]) -> list[MeshAxis]:
        names = list(self.sizes)
        return sorted(axes, key=lambda axis: (names.index(axis.name), self.extent(axis)))


class Dimension(NamedTuple):
    """An `open` dimension may be split further by propagation."""

    axes: tuple[MeshAxis, ...]
    open: bool = False
    priority: int | None = None

    def __str__(self) -> str:
        priority = "" if self.priority is None else f"p{self.priority}"
        return axes_text([*self.axes, *["?"] * self.open]) + priority


class Sharding(NamedTuple):
    mesh: SymbolRefAttr | Mesh
    dimensions: tuple[Dimension, ...]
    replicated: tuple[MeshAxis, ...] = ()
    unreduced: tuple[MeshAxis, ...] = ()
    reduction: str = ""

    def __str__(self) -> str:
        mesh = f"mesh{self.mesh}" if isinstance(self.mesh, Mesh) else self.mesh
        text = f"{mesh}, [{listed(self.dimensions)}]"
        text += f", replicated={axes_text(self.replicated)}" * bool(self.replicated)
        text += f", unreduced={self.reduction}{axes_text(self.unreduced)}" * bool(self.unreduced)
        return f"<{text}>"

    @property
    def splitting(self) -> list[MeshAxis]:
        return [axis for dimension in self.dimensions for axis in dimension.axes]

    @property
    def axes(self) -> list[MeshAxis]:
        return [*self.splitting, *self.replicated, *self.unreduced]


def held(attribute: Term | None, name: str) -> Any:
    """What one of Shardy's attributes holds, or None if it is not that one."""
    if isinstance(attribute, DialectAttr) and attribute.name == f"sdy.{name}":
        return attribute.params.get(HELD)
    return None


def shardings_in(attribute: Term | None) -> Sequence[Sharding] | None:
    one = held(attribute, "sharding")
    many: Sequence[Sharding] | None = held(attribute, "sharding_per_value")
    return [one] if one else many


def mesh_of(sharding: Sharding, find: Callable[[SymbolRefAttr], Operation | None]) -> Mesh | None:
    if isinstance(sharding.mesh, Mesh):
        return sharding.mesh
    op = find(sharding.mesh)
    mesh: Mesh | None = held(op.form.attributes.get("mesh"), "mesh") if op else None
    return mesh


def local_shape(shape: Shape, ways: Sequence[int]) -> Shape:
    """What one device holds, padded where a size does not divide."""
    pairs = zip(shape, ways, strict=True)
    return tuple(size if size == DYNAMIC else -(-size // count) for size, count in pairs)
