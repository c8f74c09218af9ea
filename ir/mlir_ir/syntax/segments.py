"""The stretches of text that the grammar finds, and the pieces of a document that hold them."""

from __future__ import annotations

import re
from typing import Any, Final

from tree_sitter import Language, Parser

import mlir_grammar

_LANGUAGE: Final = Language(mlir_grammar.language())
_PARSER: Final = Parser(_LANGUAGE)
_LINE_END: Final = re.compile(r"\r\n?|\n")


def _kind(name: str) -> int:
    kind = _LANGUAGE.id_for_node_kind(name, True)
    assert kind is not None
    return kind


# An op with regions is an OPENING, then a REOPENING between each two regions, then a CLOSING. The
# segments of its regions' contents lie between them.
OPERATION: Final = _kind("operation_segment")
OPENING: Final = _kind("opening_segment")
REOPENING: Final = _kind("reopening_segment")
CLOSING: Final = _kind("closing_segment")
LABEL: Final = _kind("label_segment")
ALIAS: Final = _kind("alias_segment")
METADATA: Final = _kind("metadata_segment")
MARKER: Final = _kind("section_marker")
_COMMENT: Final = _kind("comment")

# A segment's extent and kind can depend on the start of this many segments after it.
LOOKAHEAD: Final = 2


class Segment:
    """`start` and `end` are relative to the piece, so that an edit moves only its neighbours.

    `owner` is what the analysis made of it.
    """

    __slots__ = ("end", "kind", "owner", "piece", "start")

    piece: Piece

    def __init__(self, kind: int, start: int, end: int) -> None:
        self.kind = kind
        self.start = start
        self.end = end
        self.owner: Any = None

    @property
    def text(self) -> str:
        return self.piece.text[self.start : self.end]

    @property
    def order(self) -> tuple[int, int]:
        """A key that sorts segments as they stand in the text."""
        return self.piece.index, self.start


class Piece:
    """A run of whole segments with the text around them. An edit replaces pieces whole."""

    __slots__ = (
        "_landmarks",
        "_line_starts",
        "_matches",
        "_mentions",
        "index",
        "notes",
        "segments",
        "text",
    )

    def __init__(self, text: str, segments: list[Segment]) -> None:
        self.text = text
        self.segments = segments
        self.index = 0
        # For others to keep what holds until this piece or one beside it is edited.
        self.notes: dict[Segment, Any] = {}
        self._landmarks: list[Segment] | None = None
        self._line_starts: list[int] | None = None
        self._matches: dict[re.Pattern[str], list[re.Match[str]]] = {}
        self._mentions: dict[str, bool] = {}

    def landmarks(self) -> list[Segment]:
        if self._landmarks is None:
            kinds = OPENING, REOPENING, CLOSING, MARKER
            self._landmarks = [segment for segment in self.segments if segment.kind in kinds]
        return self._landmarks

    def line_starts(self) -> list[int]:
        """The offset after each line end."""
        if self._line_starts is None:
            self._line_starts = [match.end() for match in _LINE_END.finditer(self.text)]
        return self._line_starts

    def line_ends(self) -> int:
        return len(self.line_starts()) if "\r" in self.text else self.text.count("\n")

    def matches(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        found = self._matches.get(pattern)
        if found is None:
            found = self._matches[pattern] = list(pattern.finditer(self.text))
        return found

    def mentions(self, word: str) -> bool:
        found = self._mentions.get(word)
        if found is None:
            found = self._mentions[word] = word in self.text
        return found


def scan(text: str, start: int, end: int) -> list[Segment]:
    """The segments of `text[start:end]`, which must not begin inside a segment or a comment."""
    # Only strings and comments may hold other than ASCII, so one byte can stand for each character.
    data = text[start:end].replace("\ufeff", " ").replace("\0", " ").encode("ascii", "replace")
    shift = start - len(mlir_grammar.OUTLINE)
    return [
        Segment(kind, node.start_byte + shift, node.end_byte + shift)
        for node in _PARSER.parse(mlir_grammar.OUTLINE + data).root_node.children
        if (kind := node.kind_id) != _COMMENT
    ]
