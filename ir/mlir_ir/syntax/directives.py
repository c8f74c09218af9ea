"""The index of a piece's comments, and of what they tell lit, FileCheck and other tools."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import compress
from typing import Any, Final, Literal, NamedTuple, TypeVar

from mlir_ir.syntax.segments import COMMENTS, Piece

T = TypeVar("T")
Kind = Literal["lit", "check", "expectation", "ignore", "part"]

# Each kind but "check", with words of which it needs one, since those are quicker to look for.
_KINDS: Final[list[tuple[Kind, list[str], re.Pattern[str]]]] = [
    (
        "lit",
        ["RUN:", "DEFINE:", "XFAIL:", "UNSUPPORTED:", "REQUIRES:", "END."],
        re.compile(r"(?:RUN|(?:RE)?DEFINE|XFAIL|UNSUPPORTED|REQUIRES):|END\.(?=[ \t]*$)"),
    ),
    ("expectation", ["expected-"], re.compile(r"expected-[a-z]+(?:-re)?")),
    ("ignore", ["mlir-analyzer:"], re.compile(r"mlir-analyzer: *ignore *(?=\[)")),
    ("part", ["//--- "], re.compile(r"\A//--- ")),
]
_FIRST_WORD: Final = re.compile(r"[/ \t]*+([A-Za-z][\w-]*+)([ \t]*[:{])?", re.ASCII).match
# Of a piece with more comments than this, about one in this many starts a new group.
_GROUP: Final = 64
# Each letter of a prefix that is being typed in a RUN line leaves notes behind.
_MOST_NOTES: Final = 200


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

    __slots__ = ("_directives", "_notes", "first", "piece", "texts")

    piece: Piece

    def __init__(self, texts: tuple[str, ...]) -> None:
        self.texts = texts
        # How many of the piece's comments come before these.
        self.first = 0
        self._notes: dict[object, Any] = {}
        self._directives: dict[Kind, list[tuple[int, Directive]]] | None = None

    def start(self, number: int) -> int:
        """Where one of the comments is in the piece."""
        return self.piece.matches(COMMENTS)[self.first + number].start()

    def directives(self, kind: Kind) -> Sequence[tuple[int, Directive]]:
        """Each with the number of its comment."""
        if self._directives is None:
            self._directives = {}
            for number, found in enumerate(map(_directives_of, self.texts)):
                for each in found:
                    self._directives.setdefault(each.kind, []).append((number, each))
        return self._directives.get(kind, ())

    def noted(self, work: Callable[..., T], *arguments: object) -> T:
        """Keeps the result of `work(self, *arguments)`, which must follow from the texts alone."""
        key = work, arguments
        if key not in self._notes:
            if len(self._notes) > _MOST_NOTES:
                self._notes.clear()
            self._notes[key] = work(self, *arguments)
        result: T = self._notes[key]
        return result


class Index:
    """The groups of comments of a whole text."""

    def __init__(self) -> None:
        self.groups: list[Comments] = []
        # For others to keep what holds until the next edit that changes a comment.
        self.memo: dict[object, Any] = {}
        self._counts: list[int] = []
        self._results: dict[object, list[Any]] = {}
        # The results from before that edit, which replaced groups `first:last` by `count` others.
        self._earlier: dict[object, list[Any]] = {}
        self._change = 0, 0, 0

    def replace(self, first: int, last: int, pieces: Sequence[Piece]) -> None:
        """Follows the pieces `first:last` being replaced."""
        low, high = self._range(first, last)
        old = self.groups[low:high]
        spare: dict[tuple[str, ...], list[Comments]] = {}
        for group in reversed(old):
            spare.setdefault(group.texts, []).append(group)
        grouped = [_grouped(piece, spare) for piece in pieces]
        self._counts[first:last] = map(len, grouped)
        new = [group for each in grouped for group in each]
        if new != old:
            self.groups[low:high] = new
            self.memo = {}
            self._earlier, self._results = self._results, {}
            self._change = low, high, len(new)

    def of_pieces(self, first: int, last: int) -> list[Comments]:
        low, high = self._range(first, last)
        return self.groups[low:high]

    def having(self, kind: Kind) -> list[Comments]:
        """The groups with a directive of that kind."""
        found: list[Comments] | None = self.memo.get(kind)
        if found is None:
            found = self.memo[kind] = list(compress(self.groups, self.noted(_has, kind)))
        return found

    def noted(self, work: Callable[..., T], *arguments: object) -> list[T]:
        """What `Comments.noted` gives for each group. After an edit, only new groups are asked."""
        key = work, arguments
        results = self._results.get(key)
        if results is None:
            results = self._earlier.pop(key, None)
            if results is None:
                results = [group.noted(work, *arguments) for group in self.groups]
            else:
                low, high, count = self._change
                new = self.groups[low : low + count]
                results[low:high] = [group.noted(work, *arguments) for group in new]
            self._results[key] = results
        return results

    def _range(self, first: int, last: int) -> tuple[int, int]:
        low = sum(self._counts[:first])
        return low, low + sum(self._counts[first:last])


def directives_in(text: str, kind: Kind) -> Iterator[tuple[int, Directive]]:
    """Those of a text that is not a document, each with the offset of its keyword."""
    for comment in COMMENTS.finditer(text):
        for each in _directives_of(comment[0]):
            if each.kind == kind:
                yield comment.start() + each.column, each


def _has(group: Comments, kind: Kind) -> bool:
    return bool(group.directives(kind))


def _grouped(piece: Piece, spare: dict[tuple[str, ...], list[Comments]]) -> list[Comments]:
    """A spare group with the same texts is used again."""
    comments = piece.comments()
    cuts, groups = _cuts(comments), []
    for first, last in zip(cuts, [*cuts[1:], len(comments)], strict=False):
        same = spare.get(comments[first:last])
        group = same.pop() if same else Comments(comments[first:last])
        group.piece, group.first = piece, first
        groups.append(group)
    return groups


def _cuts(comments: Sequence[str]) -> list[int]:
    """They go by the texts, so that a new comment changes one group and not all that follow."""
    if len(comments) <= 2 * _GROUP:
        return [0] if comments else []
    return [at for at, code in enumerate(map(hash, comments)) if not at or not code % _GROUP]


@lru_cache(maxsize=2048)
def _directives_of(comment: str) -> tuple[Directive, ...]:
    found = []
    for kind, words, pattern in _KINDS:
        if any(each in comment for each in words) and (match := pattern.search(comment)):
            found.append(Directive(kind, match.start(), match[0], comment[match.end() :]))
    word = _FIRST_WORD(comment)
    if word and (word[2] or word[1][1:] != word[1][1:].lower()):
        found.append(Directive("check", word.start(1), word[1], comment[word.end(1) :]))
    return tuple(found)
