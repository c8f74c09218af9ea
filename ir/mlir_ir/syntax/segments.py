"""The stretches of text that the grammar finds, and the pieces of a document that hold them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, Final

import mlir_grammar
from mlir_ir.findings import Span
from mlir_ir.syntax.cursor import COMMENT
from mlir_ir.syntax.literals import mentions, outside

COMMENTS: Final = re.compile(COMMENT)
_LINE_END: Final = re.compile(r"\r\n?|\n")

# An op with regions is an OPENING, then a REOPENING between each two regions, then a CLOSING. The
# segments of its regions' contents lie between them.
OPERATION: Final = mlir_grammar.KINDS.index("operation")
OPENING: Final = mlir_grammar.KINDS.index("opening")
REOPENING: Final = mlir_grammar.KINDS.index("reopening")
CLOSING: Final = mlir_grammar.KINDS.index("closing")
LABEL: Final = mlir_grammar.KINDS.index("label")
ALIAS: Final = mlir_grammar.KINDS.index("alias")
METADATA: Final = mlir_grammar.KINDS.index("metadata")
MARKER: Final = mlir_grammar.KINDS.index("marker")

# A segment's extent and kind can depend on the start of this many segments after it.
LOOKAHEAD: Final = 3


class Owner:
    """What the analysis makes of a segment.

    That is the op of an OPERATION or an OPENING, the region that a CLOSING or a REOPENING ends, the
    block of a LABEL, the alias of an ALIAS, or the section that a MARKER starts.
    """

    __slots__ = ()


class Segment:
    """`start` and `end` are relative to the piece, so that an edit moves only its neighbours."""

    __slots__ = ("end", "kind", "owner", "piece", "start")

    piece: Piece

    def __init__(self, kind: int, start: int, end: int) -> None:
        self.kind = kind
        self.start = start
        self.end = end
        self.owner: Owner | None = None

    @property
    def text(self) -> str:
        return self.piece.text[self.start : self.end]

    @property
    def order(self) -> tuple[int, int]:
        """A key that sorts segments as they stand in the text."""
        return self.piece.index, self.start

    def precedes(self, other: Segment) -> bool:
        if self.piece.index == other.piece.index:
            return self.start < other.start
        return self.piece.index < other.piece.index


class Piece:
    """A run of whole segments with the text around them. An edit replaces pieces whole."""

    __slots__ = (
        "_comments",
        "_landmarks",
        "_line_starts",
        "_matches",
        "_mentions",
        "_stretches",
        "index",
        "kept",
        "line_ends",
        "literals",
        "notes",
        "segments",
        "text",
    )

    def __init__(self, text: str, segments: list[Segment], literals: Sequence[Span]) -> None:
        self.text = text
        self.literals = literals
        self.segments = segments
        self.index = 0
        # For others to keep what holds until this piece or one beside it is edited.
        self.notes: dict[Segment, Any] = {}
        # The same, until this piece itself is edited.
        self.kept: dict[Segment, Any] = {}
        self._stretches = outside(text, literals)
        self._comments: tuple[str, ...] | None = None
        self._landmarks: list[Segment] | None = None
        self._line_starts: list[int] | None = None
        self._matches: dict[re.Pattern[str], list[re.Match[str]]] = {}
        self._mentions: dict[str, bool] = {}
        plain = not literals and "\r" not in text
        self.line_ends = text.count("\n") if plain else len(self.line_starts())

    def landmarks(self) -> list[Segment]:
        if self._landmarks is None:
            kinds = OPENING, REOPENING, CLOSING, MARKER
            self._landmarks = [segment for segment in self.segments if segment.kind in kinds]
        return self._landmarks

    def line_starts(self) -> list[int]:
        """The offset after each line end."""
        if self._line_starts is None:
            text, starts = self.text, []
            for at, end in self._stretches:
                # A search for one character is many times quicker than a pattern.
                if text.find("\r", at, end) < 0:
                    while at := text.find("\n", at, end) + 1:
                        starts.append(at)
                else:
                    starts += [match.end() for match in _LINE_END.finditer(text, at, end)]
            self._line_starts = starts
        return self._line_starts

    def comments(self) -> tuple[str, ...]:
        """As for lit and FileCheck, which know no strings, one starts at a line's first `//`."""
        if self._comments is None:
            self._comments = tuple([match[0] for match in self._search(COMMENTS)])
        return self._comments

    def matches(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        found = self._matches.get(pattern)
        if found is None:
            found = self._matches[pattern] = self._search(pattern)
        return found

    def mentions(self, word: str) -> bool:
        found = self._mentions.get(word)
        if found is None:
            found = self._mentions[word] = mentions(self.text, self._stretches, word)
        return found

    def _search(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        text = self.text
        return [it for start, end in self._stretches for it in pattern.finditer(text, start, end)]


def scan(text: str, offset: int = 0) -> list[Segment]:
    """The segments of a text that starts at `offset`, which is not inside a segment or comment."""
    # Only strings and comments may hold other than ASCII, so one byte can stand for each character.
    data = text.replace("\ufeff", " ").replace("\0", " ").encode("ascii", "replace")
    found = mlir_grammar.outline(data)
    return [
        Segment(found[at], found[at + 1] + offset, found[at + 2] + offset)
        for at in range(0, len(found), 3)
    ]
