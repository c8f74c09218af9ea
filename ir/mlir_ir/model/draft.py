"""An op that is about to be printed: a new one, or a changed copy of one in a document."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mlir_ir.model.attributes import Attribute
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Type


class Ref(NamedTuple):
    """A value as a use spells it, such as `%a` or `%pair#1`. An argument may have a `location`."""

    name: str
    type: Type
    location: str = ""

    def declared(self, type_: str) -> str:
        """As an argument, with this spelling of its type."""
        return f"{self.name}: {type_} {self.location}".rstrip()


class RegionDraft(NamedTuple):
    """The entry block's arguments, and the printed lines of the body.

    The lines are indented relative to the op, and include the labels of later blocks. The printer
    adds the entry block's label where the op's syntax does not declare the arguments itself.
    `implied` are last lines that only the generic form needs, such as an implicit terminator.
    """

    arguments: Sequence[Ref]
    lines: Sequence[str]
    implied: Sequence[str] = ()


class Draft(NamedTuple):
    """Operands are grouped by their `.td` names, or under "" for an op with no definition.

    Results, regions and successors are in the order of the generic form. Segment sizes are worked
    out by the printer.
    """

    name: str
    operands: Mapping[str, Sequence[Ref]] = {}
    results: Sequence[Type] = ()
    attributes: Mapping[str, Attribute] = {}
    regions: Sequence[RegionDraft] = ()
    successors: Sequence[str] = ()
    # The `<...>` of an op with no definition.
    properties: Attribute | None = None


def result_names_of(op: Operation) -> list[str]:
    """The names before the `=`, as `print_op` takes them."""
    names = zip(op.names, op.form.result_names, strict=False)
    return [name if each.count == 1 else f"{name}:{each.count}" for name, each in names]
