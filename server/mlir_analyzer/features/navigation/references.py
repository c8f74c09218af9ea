"""Every mention of a value, a block, a symbol, an alias or a capture."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from mlir_analyzer.features.lookup.extents import region_extent, section_extent
from mlir_analyzer.features.lookup.marks import Kind
from mlir_analyzer.features.lookup.names import (
    Name,
    Owner,
    OwnText,
    Target,
    name_at,
    pack_of,
    scope_of,
)
from mlir_analyzer.lit.captures import Capture, capture_at, mentions_with
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.nesting import unit_of
from mlir_ir.findings import Span
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.section import Alias
from mlir_ir.syntax.source import Source

# Highlights are asked for at every move of the cursor, so past this many only near ones are found.
_HIGHLIGHTS = 200
_NEAR_LINES = 100


def references(document: Document, offset: int) -> Sequence[Name | Capture]:
    """With the declaration. From `%pair#1` these are that result's, and from `%pair:2` all."""
    if capture := capture_at(document.source, offset):
        return mentions_with(document.source, capture)
    name = name_at(document, offset)
    if not name or not name.target:
        return []
    return _mentions(document.source, name, _owners(document, name.target), name.declares)


def may_have_many_references(document: Document, offset: int) -> bool:
    """This is much quicker than finding them."""
    name = name_at(document, offset)
    if name and name.target:
        return any(islice(_owners(document, name.target), _HIGHLIGHTS, None))
    return capture_at(document.source, offset) is not None


def highlights(document: Document, offset: int) -> Sequence[Name | Capture]:
    name, source = name_at(document, offset), document.source
    line = source.line_of(offset)
    near = source.line_start(line - _NEAR_LINES), source.line_start(line + _NEAR_LINES + 1)
    if capture := capture_at(source, offset):
        return mentions_with(source, capture, near)
    if not name or not name.target:
        return []
    owners = list(islice(_owners(document, name.target), _HIGHLIGHTS + 1))
    if len(owners) > _HIGHLIGHTS:
        owners = [name.owner, *owners_mentioning(source, name.kind, spelling(name.target), near)]
    return _mentions(source, name, owners, name.declares)


def all_mentions(document: Document, name: Name) -> list[Name]:
    """Everything that must change together with a name."""
    assert name.target
    return _mentions(document.source, name, _owners(document, name.target), whole_pack=True)


def spelling(target: Target) -> str:
    """With its sigil, except for a symbol, which can be spelt in several ways."""
    if isinstance(target, Operation):
        return target.plan.symbol or ""
    return target.label if isinstance(target, Block) else target.name


def owners_mentioning(source: Source, kind: Kind, word: str, span: Span) -> Iterator[Owner]:
    """The ops, labels and aliases in a span whose own text may have a name."""
    if kind == "symbol":
        words = [f"@{word}", f'"{word}"', "\\"]
        pattern = rf'@{re.escape(word)}(?![\w$.])|"{re.escape(word)}"|\\'
    else:
        words, pattern = [word], rf"{re.escape(word)}(?!\d)"
    search = re.compile(pattern, re.ASCII).search
    for segment in source.near(words, *span):
        if search(segment.piece.text, segment.start, segment.end):
            owner = unit_of(segment)
            if isinstance(owner, Owner):
                yield owner


def users_of(value: Value) -> Iterator[Operation]:
    """Within an unknown op that has the name in its header, uses are bound to a guess."""
    pending = pack_of(value)
    seen = set(pending)
    while pending:
        for user in pending.pop().users:
            yield user
            guess = user.bodies[0].scope.guessed.get(value.name) if user.bodies else None
            if guess and guess not in seen:
                seen.add(guess)
                pending.append(guess)


def _owners(document: Document, target: Target) -> Iterator[Owner]:
    source, word = document.source, spelling(target)
    if isinstance(target, Value):
        yield target.declarer
        yield from users_of(target)
    elif isinstance(target, Block):
        yield from owners_mentioning(source, "block", word, region_extent(document, target.region))
    else:
        span = section_extent(document, scope_of(target).section)
        kind: Kind = "alias" if isinstance(target, Alias) else "symbol"
        yield from owners_mentioning(source, kind, word, span)


def _mentions(source: Source, name: Name, owners: Iterable[Owner], whole_pack: bool) -> list[Name]:
    pack = pack_of(name.target) if isinstance(name.target, Value) else [name.target]
    one_result = isinstance(name.target, Value) and name.target.op and not whole_pack
    wanted = set([name.target] if one_result else pack)
    found = [
        each
        for owner in set(owners)
        for each in OwnText(source, owner).names(name.kind)
        if not wanted.isdisjoint((each.target, *each.also))
        or (each.declares and each.target is pack[0])
    ]
    return sorted(found, key=lambda each: each.span)
