"""The names in a document: values, blocks, symbols and aliases, and what each refers to."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlir_analyzer.features.lookup.marks import Kind, Mark, defining_mark, marks_in, marks_of
from mlir_analyzer.features.lookup.symbol_lookup import symbol_named
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.nesting import unit_of
from mlir_ir.analysis.places import Places, locate
from mlir_ir.findings import Span
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.scope import Scope
from mlir_ir.model.section import Alias
from mlir_ir.syntax.source import Source

Owner = Operation | Block | Alias
# For a symbol, the op that defines it.
Target = Value | Block | Operation | Alias


class Name(NamedTuple):
    """One mention of a name, in the own text of `owner`. `target` is None if it is undefined.

    `span` has the sigil, but not the `#1` or `:2` of a pack. A pack's declaration refers to its
    first value. Each part of `@a::@b` is a name, and so is the string in `sym_name = "a"`.
    A symbol in an alias is looked up where the alias is used, so it may `also` name others.
    """

    kind: Kind
    span: Span
    target: Target | None
    declares: bool
    owner: Owner
    mark: Mark
    also: Sequence[Operation] = ()


def name_at(document: Document, offset: int) -> Name | None:
    """The name that holds `offset`, or else ends there."""
    owner = document.owner_at(offset)
    if not isinstance(owner, Owner):
        return None
    text = OwnText(document.source, owner)
    at = text.own_offset(offset)
    index = bisect_right(text.marks, (at + 1,)) - 1
    return text.name(text.marks[index]) if index >= 0 and at <= text.marks[index].reach else None


def declaration(source: Source, target: Target) -> Span:
    """Where a target's name is defined."""
    mark = defining_mark(target) if isinstance(target, Operation) else None
    return locate(source, target, mark and (mark.start, mark.end))


def scope_of(owner: Owner) -> Scope:
    if isinstance(owner, Alias):
        return owner.section.region.scope
    return (owner.block if isinstance(owner, Operation) else owner).region.scope


def lookup_sites(source: Source, owner: Owner) -> list[tuple[Scope, Operation | None]]:
    """From where the symbols in an owner's text are looked up: for an alias, from its users."""
    users = _alias_users(source, owner) if isinstance(owner, Alias) else []
    return [(scope_of(it), it if isinstance(it, Operation) else None) for it in users or [owner]]


def _alias_users(source: Source, alias: Alias) -> list[Owner]:
    """The ops and labels that use it, directly or through other aliases."""
    users: list[Owner] = []
    pending, seen = [alias], {alias}
    while pending:
        name = pending.pop().name
        for segment in source.near([name], source.span(alias.segment)[1], len(source)):
            user = unit_of(segment)
            if not isinstance(user, Owner) or name not in segment.text:
                continue
            if scope_of(user).section is not alias.section:
                break
            text = segment.text
            if all(text[mark.start : mark.end] != name for mark in marks_in(text)):
                continue
            if not isinstance(user, Alias):
                users.append(user)
            elif user not in seen:
                seen.add(user)
                pending.append(user)
    return users


class OwnText:
    """The names in the own text of an op, a label or an alias, until the document is edited."""

    __slots__ = ("_base", "_owner", "_places", "_sites", "_source", "_text", "_values", "marks")

    marks: Sequence[Mark]

    def __init__(self, source: Source, owner: Owner) -> None:
        self._source, self._owner = source, owner
        self._sites: list[tuple[Scope, Operation | None]] = []
        self._values: dict[int, Value | None] | None = None
        if isinstance(owner, Alias):
            self._text, self._places = owner.segment.text, None
            self._base = source.span(owner.segment)[0]
            self.marks = marks_in(self._text)
        else:
            assert owner.form
            self._text, self._places = owner.form.text, Places(source, owner)
            self.marks = marks_of(owner.form)

    def own_offset(self, offset: int) -> int:
        return self._places.form_offset(offset) if self._places else offset - self._base

    def names(self, kind: Kind) -> Iterator[Name]:
        return (self.name(mark) for mark in self.marks if mark.kind == kind)

    def name(self, mark: Mark) -> Name:
        start, end, places = mark.start, mark.end, self._places
        span = places.span((start, end)) if places else (self._base + start, self._base + end)
        if mark.kind == "symbol" and isinstance(self._owner, Alias):
            self._sites = self._sites or lookup_sites(self._source, self._owner)
            found = (symbol_named(mark.path, *site) for site in self._sites)
            ops = list(dict.fromkeys(filter(None, found)))
            return Name("symbol", span, ops[0] if ops else None, False, self._owner, mark, ops[1:])
        return Name(mark.kind, span, *self._referent(mark), self._owner, mark)

    def _referent(self, mark: Mark) -> tuple[Target | None, bool]:
        owner = self._owner
        if mark.kind == "value":
            if self._values is None:
                self._values = {} if isinstance(owner, Alias) else values_by_slot(owner)
            value = self._values.get(mark.slot)
            return value, bool(value and value.declarer is owner and value.slot == mark.slot)
        scope = scope_of(owner)
        if mark.kind == "symbol":
            op = owner if isinstance(owner, Operation) else None
            defining = op is not None and mark == defining_mark(op)
            if op and defining and (op.bodies or "sym_name" in op.form.attributes):
                return op, True
            found = symbol_named(mark.path, scope, None if defining else op)
            return found, defining and found is op
        spelling = self._text[mark.start : mark.end]
        if mark.start == 0 and not isinstance(owner, Operation):
            return owner, True
        if mark.kind == "block":
            blocks = scope.labels.get(spelling)
            return (blocks[0] if blocks else None), False
        aliases = scope.section.aliases.get(spelling)
        return (aliases[0] if aliases else None), False


def values_by_slot(unit: Operation | Block) -> dict[int, Value | None]:
    """The value that each name in a unit's own text declares or uses."""
    if isinstance(unit, Block):
        return {value.slot: value for value in unit.arguments if value.declarer is unit}
    form = unit.form
    values = {it.slot: value for it, value in zip(form.operands, unit.operands, strict=False)}
    guessed = unit.bodies[0].scope.guessed if unit.bodies else {}
    for operand, value in zip(form.loose, unit.loose, strict=False):
        values[operand.slot] = value or guessed.get(unit.names[operand.slot])
    values.update((value.slot, value) for value in unit.results if not value.number)
    for region in unit.regions:
        for entry in region.blocks[:1]:
            values.update((it.slot, it) for it in entry.arguments if it.declarer is unit)
    return {slot: value and _settled(value) for slot, value in values.items()}


def pack_of(value: Value) -> list[Value]:
    """The values that share one name."""
    return [it for it in value.op.results if it.slot == value.slot] if value.op else twins_of(value)


def twins_of(value: Value) -> list[Value]:
    """A value, and those that its name also declares in its op's other regions."""
    op = value.declarer
    if value.op or not isinstance(op, Operation):
        return [value]
    entries = (region.blocks[0] for region in op.regions if region.blocks)
    arguments = [each for entry in entries for each in entry.arguments if each is not value]
    return [value, *(it for it in arguments if it.declarer is op and it.slot == value.slot)]


def is_guessed(value: Value) -> bool:
    """Whether a value is only a name in the header of an op whose syntax is not known."""
    return value.block.region.scope.guessed.get(value.name) is value


def _settled(value: Value) -> Value:
    """A guess gives way to what the header's name means outside, as for `foo.if %known {`."""
    while is_guessed(value) and isinstance(op := value.declarer, Operation):
        loose = zip(op.form.loose, op.loose, strict=False)
        outer = next(bound for operand, bound in loose if operand.slot == value.slot)
        if outer is None:
            break
        value = outer
    return value
