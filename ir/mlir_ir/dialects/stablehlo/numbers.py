"""The lists of numbers in an op's attributes: where each entry is written, and common rules."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import sizes_differ
from mlir_ir.dialects.stablehlo.terms import Dims
from mlir_ir.findings import Finding, Span, UnreadableError, counted
from mlir_ir.model.attributes import Attribute, DialectAttr, IntegerAttr, integers
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.types import IndexType, IntegerType, Shape
from mlir_ir.syntax.cursor import Cursor

# A splat can stand for more numbers than memory holds.
_LONGEST_LIST = 100_000
# The fields that custom syntax writes as `keyword = [lhs] x [rhs]`, with the list that each is.
_PAIRED = {
    f"{side}_{role}_dimensions": (f"{role}_dims", index)
    for index, side in enumerate(("lhs", "rhs"))
    for role in ("batching", "contracting")
}


class Numbers(NamedTuple):
    """An attribute's numbers, or those of the field `name` in the attribute `holder`."""

    form: Form
    name: str
    values: Dims
    holder: str = ""

    def at(self, index: int | None = None) -> Span | None:
        """The list or one entry. What an alias or a default hides gives the nearest thing."""
        form = self.form
        whole = _field(form, self.holder, self.name) if self.holder else form.at(self.name)
        if whole is None:
            return form.at(self.holder)
        entries = [] if index is None else _entries(form.text, whole)
        return entries[index] if index is not None and index < len(entries) else whole

    def one_for_each(self, count: int, noun: str, owner: str) -> Findings:
        if len(self.values) != count:
            has = f"{self.name} has {counted(len(self.values), 'number')}"
            message = f"{has}, but {owner} has {counted(count, noun)}"
            yield Finding("rank-mismatch", self.at(), message)

    def within(self, rank: int | None, owner: str) -> Findings:
        for index, dim in enumerate(self.values):
            if dim < 0 or (rank is not None and dim >= rank):
                why = "" if rank is None else f": its rank is {rank}"
                message = f"{owner} has no dimension {dim}{why}"
                yield Finding("out-of-bounds", self.at(index), message)

    def distinct(self, *others: Numbers) -> Findings:
        """No entry repeats one of this list, or of the others."""
        lists = {dim: other.name for other in others for dim in other.values}
        for index, dim in enumerate(self.values):
            if dim in lists:
                message = f"dimension {dim} is already in {lists[dim]}"
                yield Finding("invalid-attribute", self.at(index), message)
            lists[dim] = self.name

    def pick(self, rank: int, owner: str, *others: Numbers) -> Findings:
        """Each entry is another dimension of the owner."""
        yield from self.within(rank, owner)
        yield from self.distinct(*others)

    def partner_sizes(
        self, own: tuple[str, Shape], verb: str, partners: Numbers, other: tuple[str, Shape]
    ) -> Findings:
        """Each dimension here has the size of its partner. Each side is a name and a shape."""
        for index, (dim, partner) in enumerate(zip(self.values, partners.values, strict=True)):
            if sizes_differ(size := own[1][dim], wanted := other[1][partner]):
                message = (
                    f"dimension {dim} of {own[0]} has size {size}, but is {verb} with"
                    f" dimension {partner} of {other[0]}, which has size {wanted}"
                )
                yield Finding("shape-mismatch", self.at(index), message)

    def ascend(self) -> Findings:
        for index in range(1, len(self.values)):
            before, dim = self.values[index - 1 : index + 1]
            if dim < before:
                message = f"{self.name} must ascend, but {dim} follows {before}"
                yield Finding("invalid-attribute", self.at(index), message)

    def at_least(self, least: int) -> Findings:
        for index, value in enumerate(self.values):
            if value < least:
                message = f"each of {self.name} must be at least {least}, not {value}"
                yield Finding("out-of-bounds", self.at(index), message)


def integers_in(attribute: Attribute | None) -> Dims | None:
    """The integers of an array or a dense tensor; None if it holds anything else."""
    values = (attribute.value,) if isinstance(attribute, IntegerAttr) else integers(attribute)
    if isinstance(attribute, DenseElementsAttr):
        if attribute.type.size > _LONGEST_LIST:
            raise UnreadableError
        if isinstance(attribute.type.element, (IntegerType, IndexType)):
            values = attribute.expanded()
    return values if values is not None and all(isinstance(it, int) for it in values) else None


def numbers(form: Form, name: str, default: Dims = ()) -> Numbers:
    """A list, or a single integer as a list of one. Raises UnreadableError if it is hidden."""
    values = integers_in(form.attributes[name]) if name in form.attributes else default
    if values is None:
        raise UnreadableError
    return Numbers(form, name, values)


def parameters(form: Form, name: str) -> Mapping[str, Any]:
    """Those of a dialect's attribute that the op has. Raises UnreadableError if they are hidden."""
    attribute = form.attr(name, DialectAttr)
    if attribute is None:
        raise UnreadableError
    return attribute.params


def field(form: Form, holder: str, name: str) -> Numbers:
    return Numbers(form, name, parameters(form, holder)[name], holder)


def _field(form: Form, holder: str, name: str) -> Span | None:
    """From a field's name to the end of its value."""
    first, last = form.at(holder) or (0, 0)
    keyword, lists_before = _PAIRED.get(name, (name, 0))
    cursor = Cursor(form.text)
    cursor.seek(first)
    while cursor.start < last and cursor.token not in (name, keyword):
        cursor.advance()
    if cursor.token != name:
        for _ in range(lists_before + 1):
            cursor.advance()
            while cursor.start < last and cursor.token != "[":
                cursor.advance()
    start, depth = cursor.start, 0
    while cursor.start < last:
        if depth == 0 and cursor.token in (",", ">", "}", "x"):
            break
        depth += (cursor.token in ("[", "<", "{")) - (cursor.token in ("]", ">", "}"))
        cursor.advance()
    return cursor.since(start) if start < last else None


def _entries(text: str, within: Span) -> list[Span]:
    """The numbers up to the end of the first list, after which only a type can have any."""
    cursor, entries = Cursor(text), []
    cursor.seek(within[0])
    while cursor.start < within[1] and cursor.token not in ("]", ">"):
        start, number = cursor.start, cursor.at_number()
        cursor.accept("-")
        cursor.advance()
        if number:
            entries.append(cursor.since(start))
    return entries
