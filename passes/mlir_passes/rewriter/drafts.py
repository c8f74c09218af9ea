"""Ops that are not in the text yet. They get their names, and are printed, only at the end."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mlir_ir.model.attributes import Attribute
from mlir_ir.model.operation import Region, Value
from mlir_ir.model.types import Type


class NewValue:
    """`hint` is the name that it gets, if that is free and it inherits no other.

    Results with no hint are not named. `location` is for an argument.
    """

    __slots__ = ("hint", "location", "op", "type")

    def __init__(self, type_: Type, hint: str, op: NewOp | None = None, location: str = "") -> None:
        self.location = location
        self.type = type_
        self.hint = hint
        self.op = op


AnyValue = Value | NewValue


class Patch(NamedTuple):
    """A change to part of the text of an op that stays, of a label, or of an alias."""

    start: int
    end: int
    parts: Sequence[str | AnyValue]


class NewLabel(NamedTuple):
    """Starts a block. `label` includes the `^`."""

    label: str
    arguments: Sequence[NewValue] = ()


class NewRegion(NamedTuple):
    """A region's entry arguments, and either new contents or the old region whose text stays."""

    arguments: Sequence[NewValue]
    contents: Sequence[NewOp | NewLabel] | Region


class NewOp:
    """A `shared` op has no effect, and is left out unless something uses it."""

    __slots__ = (
        "attributes",
        "name",
        "operands",
        "pack",
        "regions",
        "results",
        "shared",
        "successors",
    )

    def __init__(
        self,
        name: str,
        operands: dict[str, Sequence[AnyValue]],
        attributes: Mapping[str, Attribute],
        regions: Sequence[NewRegion],
        successors: Sequence[str],
        shared: bool,
    ) -> None:
        self.name = name
        self.operands = operands
        self.attributes = attributes
        self.regions = regions
        self.successors = successors
        self.shared = shared
        self.results: Sequence[NewValue] = ()
        # One name for all of the results, as in `%pair:2`, which the replaced op had.
        self.pack = ""

    @property
    def result(self) -> NewValue:
        return self.results[0]

    def inputs(self) -> list[AnyValue]:
        return [value for group in self.operands.values() for value in group]

    def kind(self) -> tuple[object, ...]:
        """Equal for ops with the same name, result types and attributes."""
        kind: list[object] = [self.name, len(self.results)]
        for result in self.results:
            kind.append(result.type.text)
        for name in self.attributes:
            kind.append(name)
            kind.append(self.attributes[name].text)
        return tuple(kind)


def flattened(items: Sequence[NewOp | NewLabel]) -> list[NewOp]:
    """The new ops in a list, and those in their new regions."""
    ops: list[NewOp] = []
    for item in items:
        if isinstance(item, NewOp):
            ops.append(item)
            for region in item.regions:
                if not isinstance(region.contents, Region):
                    ops += flattened(region.contents)
    return ops


def name_of(value: AnyValue) -> str:
    """The start of the names of a value's parts."""
    if not isinstance(value, Value):
        return value.hint
    name = stem(value.name or "%unused")
    return name if value.number is None else f"{name}{value.number}"


def stem(name: str) -> str:
    """A value's name as the start of derived names: `%0_1` is not a legal one."""
    return f"%v{name[1:]}" if name[1:2].isdigit() or not name else name
