"""Renames a value, a block, a symbol, an alias or a capture, or says why it cannot be done."""

import re
from collections.abc import Iterator

from mlir_analyzer.features.lit.symbols import renamed_in_directives
from mlir_analyzer.features.lookup.extents import region_extent, section_extent
from mlir_analyzer.features.lookup.marks import symbol_name
from mlir_analyzer.features.lookup.names import (
    Name,
    OwnText,
    Target,
    declaration,
    is_guessed,
    lookup_sites,
    name_at,
    scope_of,
    twins_of,
)
from mlir_analyzer.features.lookup.symbol_lookup import definer, symbol_named
from mlir_analyzer.features.navigation.references import (
    all_mentions,
    owners_mentioning,
    spelling,
    users_of,
)
from mlir_analyzer.lit.captures import (
    Capture,
    capture_at,
    definition_of,
    disturbed_by,
    mentions_with,
)
from mlir_analyzer.lit.patterns import NAME
from mlir_ir.analysis.document import Document
from mlir_ir.findings import Span
from mlir_ir.model.attributes import bare_or_quoted, quoted
from mlir_ir.model.operation import Block, Value
from mlir_ir.model.scope import Scope
from mlir_ir.model.section import Alias, Section
from mlir_ir.syntax.cursor import STRING, SUFFIX_ID
from mlir_ir.syntax.edits import TextEdit
from mlir_ir.syntax.source import Source

_SUFFIX = re.compile(SUFFIX_ID, re.ASCII).fullmatch
_SYMBOL = re.compile(rf'[A-Za-z_][\w$.]*|(?!""){STRING}', re.ASCII).fullmatch
_JOINS = re.compile(r"[\w$.-]", re.ASCII).match


class RenameError(Exception):
    """Its message is for the user."""


def renamable(document: Document, offset: int) -> Name | Capture:
    if capture := capture_at(document.source, offset):
        if not definition_of(document.source, capture):
            raise RenameError(f"no directive here defines {capture.name}")
        return capture
    name = name_at(document, offset)
    if name is None:
        raise RenameError("only a value, a block, a symbol, an alias or a capture can be renamed")
    _require_all_found(document, name)
    if name.target is None:
        raise RenameError(f"{document.source.slice(*name.span)} is not defined here")
    return name


def rename(document: Document, offset: int, typed: str) -> list[TextEdit]:
    """The new name may be typed with or without its sigil."""
    source, name = document.source, renamable(document, offset)
    if isinstance(name, Capture):
        return _rename_capture(source, name, typed.strip())
    target = name.target
    assert target
    new = _symbol(typed.strip()) if name.kind == "symbol" else _sigilled(target, typed.strip())
    if new == spelling(target):
        return []
    mentions = all_mentions(document, name)
    if not any(each.declares for each in mentions):
        raise RenameError("this symbol's name is not written in the op that defines it")
    if shared := next((each for each in mentions if each.also), None):
        line = source.line_of(shared.span[0]) + 1
        raise RenameError(f"the alias on line {line} also names another symbol of this name")
    if clash := next(_clashes(document, target, mentions, new), None):
        shown = f"@{bare_or_quoted(new)}" if name.kind == "symbol" else new
        raise RenameError(f"{shown} is already in use, on line {source.line_of(clash[0]) + 1}")

    edits = []
    for start, end in (each.span for each in mentions):
        text = new
        if name.kind == "symbol":
            text = quoted(new) if source.slice(start, end)[0] == '"' else f"@{bare_or_quoted(new)}"
        # `%0-1` is a subtraction, but `%a-1` would be one name.
        following = source.slice(end, end + 1)
        joins = _JOINS(following) and not (name.kind == "symbol" and following == "-")
        edits.append(TextEdit(start, end, f"{text} " if joins else text))
    if name.kind == "symbol":
        edits += renamed_in_directives(document, mentions, new)
    return sorted(edits)


def _rename_capture(source: Source, capture: Capture, new: str) -> list[TextEdit]:
    if not re.fullmatch(NAME, new, re.ASCII):
        raise RenameError(
            f"`{new}` is not a legal name: a capture has letters, digits and `_`, no digit first"
        )
    # A project's lit configuration may turn scopes on for every test.
    if capture.name[0] == "$":
        new = f"${new.removeprefix('$')}"
    mentions = mentions_with(source, capture)
    if use := disturbed_by(source, mentions, new):
        line = source.line_of(use.span[0]) + 1
        raise RenameError(f"the use of {use.name} on line {line} would mean another capture")
    return [TextEdit(*each.span, new) for each in mentions if new != capture.name]


def _require_all_found(document: Document, name: Name) -> None:
    """Past an unpaired brace, a namesake that refers to nothing may be one that was missed."""
    source, section = document.source, scope_of(name.owner).section
    if section.balanced:
        return

    def spelt(each: Name) -> str:
        return each.mark.path[-1] if each.kind == "symbol" else source.slice(*each.span)

    word = spelt(name)
    for owner in owners_mentioning(source, name.kind, word, section_extent(document, section)):
        for each in OwnText(source, owner).names(name.kind):
            if each.target is None and spelt(each) == word:
                line = source.line_of(each.span[0]) + 1
                doubt = f"what {source.slice(*each.span)} means on line {line} is not known"
                raise RenameError(f"{_unpaired_brace(document, section)}, so {doubt}")


def _unpaired_brace(document: Document, section: Section) -> str:
    source, segment = document.source, section.unpaired[0]
    start, end = source.span(segment)
    if segment in document.pairing.strays:
        return f"the `}}` on line {source.line_of(start) + 1} closes nothing"
    return f"the `{{` on line {source.line_of(end) + 1} is never closed"


def _sigilled(target: Target, typed: str) -> str:
    sigil = spelling(target)[0]
    bare = typed.removeprefix(sigil)
    if not _SUFFIX(bare):
        raise RenameError(
            f"`{typed}` is not a legal name: after the {sigil} come either digits alone, "
            "or letters, digits and `_$.-` with no digit first"
        )
    if isinstance(target, Alias) and "." in bare:
        raise RenameError("an alias cannot have a dot in its name, which would name a dialect")
    return sigil + bare


def _symbol(typed: str) -> str:
    bare = typed.removeprefix("@")
    if not _SYMBOL(bare):
        raise RenameError(
            f"`{typed}` is not a legal name: a symbol has letters, digits and `_$.`, starting "
            'with a letter or `_`, or else is quoted, as in @"any name"'
        )
    return symbol_name(f"@{bare}")


def _clashes(document: Document, target: Target, mentions: list[Name], new: str) -> Iterator[Span]:
    """Where the new name already has a meaning that the renaming would disturb."""
    rivals: list[Target | None] = []
    if isinstance(target, Value):
        for value in twins_of(target):
            yield from _value_clashes(document, value, new)
    elif isinstance(target, Block):
        rivals += target.region.scope.labels.get(new, ())
    elif isinstance(target, Alias):
        rivals += target.section.aliases.get(new, ())
    else:
        rivals.append(definer(scope_of(target), new))
        for each in mentions:
            if len(each.mark.path) == 1 and not each.declares:
                sites = lookup_sites(document.source, each.owner)
                rivals += (symbol_named((new,), *site) for site in sites)
    yield from (declaration(document.source, rival) for rival in rivals if rival)


def _value_clashes(document: Document, value: Value, new: str) -> Iterator[Span]:
    source, region = document.source, value.block.region
    for scope in _outwards(region.scope):
        for other in (*scope.named(new), scope.guessed.get(new)):
            if other and _collide(document, value, other):
                yield declaration(source, other)
    for owner in owners_mentioning(source, "value", new, region_extent(document, region)):
        for each in OwnText(source, owner).names("value"):
            if source.slice(*each.span) != new or region.scope not in _outwards(scope_of(owner)):
                continue
            inner = each.target
            if not isinstance(inner, Value) or (each.declares and _collide(document, inner, value)):
                yield each.span


def _collide(document: Document, inner: Value, outer: Value) -> bool:
    """An outer name is free until it is first mentioned, and a result's until its op has ended."""
    region = inner.block.region
    if region is outer.block.region or is_guessed(inner) or not region.parent:
        return True
    end = region_extent(document, region)[1]
    holds = outer.op in (region.parent, *region.parent.ancestors())
    if not holds and declaration(document.source, outer)[0] < end:
        return True
    return any(document.source.span(user.segment)[0] < end for user in users_of(outer))


def _outwards(scope: Scope | None) -> Iterator[Scope]:
    while scope:
        yield scope
        # A region without text, such as that of a function's declaration, has no link outwards.
        parent = scope.region.parent
        scope = parent.block.region.scope if parent else None
