"""The index of a piece's comments, and of what they tell lit, FileCheck and other tools."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Final, Literal, NamedTuple

from mlir_ir.syntax.cursor import COMMENT
from mlir_ir.syntax.segments import Piece

Kind = Literal["lit", "check", "expectation", "ignore", "part"]

# As for lit and FileCheck, which know no strings, a comment starts at a line's first `//`.
_COMMENT: Final = re.compile(COMMENT)
_LIT: Final = re.compile(
    r"(?:RUN|(?:RE)?DEFINE|XFAIL|UNSUPPORTED|REQUIRES):|END\.(?=[ \t]*$)"
).search
_EXPECTATION: Final = re.compile(r"expected-[a-z]+(?:-re)?").search
_IGNORE: Final = re.compile(r"mlir-analyzer: *ignore *(?=\[)").search
_PART: Final = re.compile(r"//--- ").match
_FIRST_WORD: Final = re.compile(r"[/ \t]*+([A-Za-z][\w-]*+)([ \t]*[:{])?", re.ASCII).match
# Of a piece with more comments than this, about one in this many starts a new group.
_GROUP: Final = 64


class Directive(NamedTuple):
    """`keyword` is at `column` of its comment, and `rest` follows it to the end of the line.

    A "check" is a comment's first word, if it could be meant for FileCheck. Only the RUN lines can
    tell whether it is.
    """

    kind: Kind
    column: int
    keyword: str
    rest: str


class Comments:
    """A group of a piece's comments. It outlives any edit that leaves their texts as they are."""

    __slots__ = ("_directives", "first", "notes", "piece", "texts")

    piece: Piece

    def __init__(self, texts: tuple[str, ...]) -> None:
        self.texts = texts
        # How many of the piece's comments come before these.
        self.first = 0
        # For others to keep what follows from the texts alone.
        self.notes: dict[object, Any] = {}
        self._directives: dict[Kind, list[tuple[int, Directive]]] | None = None

    def start(self, number: int) -> int:
        """Where one of the comments is in the piece."""
        return self.piece.matches(_COMMENT)[self.first + number].start()

    def directives(self, kind: Kind) -> Sequence[tuple[int, Directive]]:
        """Each with the number of its comment."""
        if self._directives is None:
            self._directives = {}
            for number, found in enumerate(map(_directives_of, self.texts)):
                for each in found:
                    self._directives.setdefault(each.kind, []).append((number, each))
        return self._directives.get(kind, ())


def grouped(pieces: Sequence[Piece], replaced: Sequence[Comments]) -> list[list[Comments]]:
    """The comments of each piece. Groups of the pieces that they replace are used again."""
    spare: dict[tuple[str, ...], list[Comments]] = {}
    for group in reversed(replaced):
        spare.setdefault(group.texts, []).append(group)
    found: list[list[Comments]] = []
    for piece in pieces:
        found.append([])
        comments = tuple(_COMMENT.findall(piece.text))
        cuts = _cuts(comments)
        for first, last in zip(cuts, [*cuts[1:], len(comments)], strict=False):
            texts = comments[first:last]
            same = spare.get(texts)
            group = same.pop() if same else Comments(texts)
            group.piece, group.first = piece, first
            found[-1].append(group)
    return found


def directives_in(text: str, kind: Kind) -> Iterator[tuple[int, Directive]]:
    """Those of a text that is not a document, each with the offset of its keyword."""
    for comment in _COMMENT.finditer(text):
        for each in _directives_of(comment[0]):
            if each.kind == kind:
                yield comment.start() + each.column, each


def _cuts(comments: Sequence[str]) -> list[int]:
    """They go by the texts, so that a new comment changes one group and not all that follow."""
    if len(comments) <= 2 * _GROUP:
        return [0] if comments else []
    return [at for at, code in enumerate(map(hash, comments)) if not at or not code % _GROUP]


@lru_cache(maxsize=2048)
def _directives_of(comment: str) -> tuple[Directive, ...]:
    matches: list[tuple[Kind, re.Match[str] | None]] = [
        ("lit", _LIT(comment)),
        ("expectation", _EXPECTATION(comment)),
        ("ignore", _IGNORE(comment)),
        ("part", _PART(comment)),
    ]
    found = [Directive(kind, it.start(), it[0], comment[it.end() :]) for kind, it in matches if it]
    word = _FIRST_WORD(comment)
    if word and (word[2] or word[1][1:] != word[1][1:].lower()):
        found.append(Directive("check", word.start(1), word[1], comment[word.end(1) :]))
    return tuple(found)
