"""What a `loc(...)` stands for: the places in other files that its aliases and calls lead to."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from mlir_analyzer.features.lookup.lexing import source_tokens
from mlir_analyzer.features.lookup.names import Owner, scope_of
from mlir_ir.analysis.document import Document
from mlir_ir.findings import ParseError, Span
from mlir_ir.model.operation import Operation
from mlir_ir.model.section import Alias, Section
from mlir_ir.syntax.cursor import Cursor

# How far a location is looked for on each side of a position.
_REACH = 2_000
# Aliases can form a cycle, or name each other often enough to stand for billions of places.
_MOST_STEPS = 200


class Frame(NamedTuple):
    """A place, the name that is given to it, or both. The line and the column count from 1."""

    name: str
    file: str = ""
    line: int = 0
    column: int = 0
    # Whether this is where the frame before it was called from.
    caller: bool = False


class Location(NamedTuple):
    span: Span
    frames: list[Frame]


def find_file(file: str, folders: Sequence[Path]) -> Path | None:
    """The file that a location names, which may be relative to any of the folders."""
    paths = [file] if os.path.isabs(file) else [str(folder / file) for folder in folders]
    found = next(filter(os.path.isfile, paths), None)
    return Path(os.path.abspath(found)) if found else None


def _spans(text: str) -> list[Span]:
    """Where each `loc(...)` is."""
    opened: list[int | None] = []
    spans = []
    for before, token in pairwise([None, *source_tokens(text)]):
        if token and token[0] == "(":
            opened.append(before.start() if before and before[0] == "loc" else None)
        elif token and token[0] == ")" and opened and (start := opened.pop()) is not None:
            spans.append((start, token.end()))
    return spans


def location_at(document: Document, offset: int) -> Location | None:
    """The one around an offset, or the one that an alias is defined as there."""
    owner, source = document.owner_at(offset), document.source
    if not isinstance(owner, Owner):
        return None
    base = max(source.line_start(source.line_of(offset)), offset - _REACH)
    text = source.slice(base, offset + _REACH)
    for start, end in _spans(text):
        defined = isinstance(owner, Alias) and text[:start].split() == [owner.name, "="]
        if defined or start <= offset - base < end:
            frames = _Walk(scope_of(owner).section).of(text[start:end])
            return Location((base + start, base + end), frames)
    return None


def frames_of(op: Operation) -> list[Frame]:
    """Those of the location that ends an op, whether or not its syntax is known."""
    form = op.form
    text = form.text[slice(*form.location)] if form.location else form.text[-_REACH:].rstrip()
    last = [start for start, end in _spans(text) if end == len(text)]
    return _Walk(scope_of(op).section).of(text[last[0] :]) if last else []


class _Walk:
    """Collects frames, innermost first. What follows a fault is left out."""

    def __init__(self, section: Section) -> None:
        self._section = section
        self._steps = 0
        self._frames: list[Frame] = []
        # What the next frame takes over from the locations around it.
        self._pending = Frame("")

    def of(self, text: str) -> list[Frame]:
        with suppress(ParseError):
            self._whole(Cursor(text))
        return self._frames

    def _whole(self, cursor: Cursor) -> None:
        cursor.expect("loc")
        cursor.delimited("()", lambda: self._instance(cursor))

    def _add(self, file: str = "", line: int = 0, column: int = 0) -> None:
        if file or self._pending.name:
            self._frames.append(self._pending._replace(file=file, line=line, column=column))
            self._pending = Frame("")

    def _instance(self, cursor: Cursor) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            cursor.expected("fewer locations")
        if cursor.token[:1] == "#":
            for alias in self._section.aliases.get(cursor.advance(), [])[:1]:
                self._whole(Cursor(alias.segment.text.partition("=")[2]))
        elif cursor.at_string():
            self._named(cursor)
        elif cursor.accept("callsite"):
            self._add()
            cursor.expect("(")
            self._instance(cursor)
            cursor.expect("at")
            self._pending = Frame("", caller=True)
            self._instance(cursor)
            cursor.expect(")")
        elif cursor.accept("fused"):
            while cursor.token not in ("[", ""):
                cursor.advance()
            cursor.delimited("[]", lambda: self._instance(cursor))
        else:
            cursor.expect("unknown")
            self._add()

    def _named(self, cursor: Cursor) -> None:
        name = cursor.string()
        if cursor.accept(":"):
            line = cursor.integer()
            self._add(name, line, cursor.integer() if cursor.accept(":") else 0)
            while cursor.token in ("to", ":") or cursor.at_number():
                cursor.advance()
            return
        self._add()
        self._pending = self._pending._replace(name=name)
        if cursor.token == "(":
            cursor.delimited("()", lambda: self._instance(cursor))
        self._add()
