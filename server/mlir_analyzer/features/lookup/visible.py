"""The names that an op can use. In a huge scope, only a bounded number are looked at."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import TypeVar

from mlir_analyzer.features.lookup.symbol_lookup import definer, tables_around
from mlir_ir.model.dominance import dominates
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.scope import Scope
from mlir_ir.model.section import Alias, Section
from mlir_ir.model.term import Term
from mlir_ir.ods.spelling import with_aliases
from mlir_ir.syntax.segments import Segment

T = TypeVar("T")

MOST = 150


def visible_values(op: Operation, prefix: str = "%", also: Iterable[str] = ()) -> list[Value]:
    """The nearest first. Those named in `also` are found however far away they are."""
    found: dict[str, Value] = {}
    levels = list(_levels(op))
    holders = {op, *op.ancestors()}
    for level in levels:
        block, scope = level.block, level.block.region.scope
        end = bisect_left(block.operations, level.segment.order, key=lambda it: it.segment.order)
        earlier = block.operations[max(end - MOST // 2, 0) : end][::-1]
        near = (value for each in earlier for value in each.results[:MOST])
        named = (value for _, value in _selected(scope.values, prefix, also))
        packs = (it for value in named for it in _pack(value))
        for value in chain(near, block.arguments[:MOST], packs):
            usable = len(value.name) > 1 and value.op not in holders
            if usable and value.reference not in found and dominates(value, op):
                found[value.reference] = value
        found.update((name, it) for name, it in scope.guessed.items() if name not in found)
    return list(found.values())


def visible_blocks(scope: Scope, prefix: str = "^", also: Iterable[str] = ()) -> list[Block]:
    """Those that a branch can go to, which leaves out the entry block."""
    blocks = (namesakes[0] for _, namesakes in _selected(scope.labels, prefix, also))
    return [block for block in blocks if block is not scope.region.blocks[0]]


def visible_symbols(scope: Scope, prefix: str = "", also: Iterable[str] = ()) -> list[Operation]:
    return [op for table in tables_around(scope) for op in symbols_in(table, prefix, also)]


def symbols_in(scope: Scope, prefix: str = "", also: Iterable[str] = ()) -> list[Operation]:
    definers = (definer(scope, name) for name, _ in _selected(scope.symbols, prefix, also))
    return [op for op in definers if op]


def visible_aliases(
    section: Section, segment: Segment, prefix: str = "", also: Iterable[str] = ()
) -> list[Alias]:
    aliases = (namesakes[0] for _, namesakes in _selected(section.aliases, prefix, also))
    return [alias for alias in aliases if alias.segment.order < segment.order]


class AliasSpeller:
    """Spells terms as the author would at an op: with the aliases that are defined before it."""

    def __init__(self, op: Operation) -> None:
        aliases = visible_aliases(op.block.region.scope.section, op.segment)
        self._names = {
            alias.value.text: alias.name
            for alias in aliases[::-1]
            if alias.value.exact and alias.value.text.endswith(">")
        }

    def __call__(self, term: Term) -> str:
        return with_aliases(term.text, self._names)

    def type_of(self, value: Value, likely: Term | None = None) -> str:
        """Of several aliases for one term, this takes the one that the value's definition has."""
        used = value.declarer.form.aliases.items() if value.declarer.form else ()
        own = {it.text: name for name, it in used if it and it.exact and it.text in self._names}
        return with_aliases((likely or value.type).text, self._names | own)


def _levels(op: Operation) -> Iterator[Operation]:
    """The op, and each op around it whose neighbours' values it can use."""
    for level in (op, *op.ancestors()):
        yield level
        if level.block.region.scope.manner.isolated:
            return


def _pack(value: Value) -> Sequence[Value]:
    if value.op is None or value.number is None:
        return [value]
    return value.op.results[value.index : value.index + MOST]


def _selected(names: Mapping[str, T], prefix: str, also: Iterable[str]) -> list[tuple[str, T]]:
    matching = islice((name for name in names if name.startswith(prefix)), MOST)
    wanted = sorted(name for name in also if name in names)
    return [(name, names[name]) for name in dict.fromkeys((*wanted, *matching))]
