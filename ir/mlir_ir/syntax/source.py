"""The text of a document, held in pieces, and kept divided into segments as it is edited."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise
from operator import attrgetter
from typing import Any, NamedTuple

from mlir_ir.findings import Span
from mlir_ir.syntax import logs
from mlir_ir.syntax.directives import Comments, Directive, Index, Kind
from mlir_ir.syntax.literals import mentions, outside
from mlir_ir.syntax.patchwork import Patchwork
from mlir_ir.syntax.segments import LOOKAHEAD, Piece, Segment, scan

_PIECE_SEGMENTS = 48
_PIECE_CHARACTERS = 16_000
# A long text is scanned this much at a time, which bounds the size of the syntax tree.
_SCAN_CHARACTERS = 250_000
_PIECES_AT_ONCE = 200
# The margin of a segment that does not start its line.
MID_LINE = -1
_start = attrgetter("start")


class Change(NamedTuple):
    """The segments that an edit replaced, and the unchanged one before them."""

    before: Segment | None
    old: list[Segment]
    new: list[Segment]


class Source:
    """Offsets and columns count code points. Lines end at LF, CRLF or CR, and count from 0."""

    def __init__(self, text: str) -> None:
        self._pieces: list[Piece] = []
        self._lengths: list[int] = []
        self._line_ends: list[int] = []
        self.comments = Index()
        # Whether the text has always been ASCII, so that all ways of counting columns agree.
        self.is_ascii = True
        # Goes up with every edit.
        self.revision = 0
        # For others to keep what holds until the next edit.
        self.memo: dict[object, Any] = {}
        # In a dump, the lines that are not IR. They have no segments.
        self.tool_output: list[Span] = []
        self._names_dump = self._may_have_output = False
        for _ in self.load(text):
            pass

    def load(self, text: str) -> Iterator[None]:
        """Takes a new text in short steps. Nothing may be asked of it until they are all done."""
        segments: list[Segment] = []
        whole = Patchwork([text])
        code = self._without_output(text, whole.literals(0, len(text)))
        for found in _scanned(code, Patchwork([code]) if self.tool_output else whole):
            segments += found
            yield
        pieces: list[Piece] = []
        for piece in _cut(whole, segments):
            pieces.append(piece)
            if not len(pieces) % _PIECES_AT_ONCE:
                yield
        self.is_ascii = text.isascii()
        self._install(0, len(self._pieces), pieces)

    def _without_output(self, text: str, literals: Sequence[Span]) -> str:
        self._names_dump = mentions(text, outside(text, literals), logs.DUMP)
        self._may_have_output = self._names_dump and logs.has_other_line(text)
        self.tool_output = logs.tool_output(text) if self._may_have_output else []
        return logs.without(text, self.tool_output) if self.tool_output else text

    def __len__(self) -> int:
        return self._offsets[-1]

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self._pieces)

    @property
    def line_count(self) -> int:
        return self._lines[-1] + 1

    def slice(self, start: int, end: int) -> str:
        text, index = [], self._piece_at(max(start, 0))
        while index < len(self._pieces) and (base := self._offsets[index]) < end:
            text.append(self._pieces[index].text[max(start - base, 0) : end - base])
            index += 1
        return "".join(text)

    def span(self, segment: Segment) -> tuple[int, int]:
        base = self._offsets[segment.piece.index]
        return base + segment.start, base + segment.end

    def line_of(self, offset: int) -> int:
        return self.position(offset)[0]

    def line_start(self, line: int) -> int:
        """Where a line starts; the end of the text for one past the last."""
        if line <= 0 or line >= self.line_count:
            return 0 if line <= 0 else len(self)
        index = bisect_left(self._lines, line) - 1
        starts = self._pieces[index].line_starts()
        return self._offsets[index] + starts[line - self._lines[index] - 1]

    def line(self, line: int) -> str:
        """A line's text, without its end."""
        return self.slice(self.line_start(line), self.line_start(line + 1)).rstrip("\r\n")

    def position(self, offset: int) -> tuple[int, int]:
        index = self._piece_at(offset)
        starts, within = self._pieces[index].line_starts(), offset - self._offsets[index]
        count = bisect_right(starts, within)
        line = self._lines[index] + count
        return line, within - starts[count - 1] if count else offset - self.line_start(line)

    def indentation(self, offset: int) -> str:
        """The white space that starts the line around `offset`."""
        before = self.slice(self.line_start(self.line_of(offset)), offset)
        return before[: len(before) - len(before.lstrip(" \t"))]

    def margin(self, segment: Segment) -> int:
        """How wide the white space before a segment is, if it starts its line."""
        piece = segment.piece
        text, end = piece.text, segment.start
        if piece.index and not end:
            piece = self._pieces[piece.index - 1]
            text, end = piece.text, len(piece.text)
        start = end
        while start and text[start - 1] in " \t":
            start -= 1
        starts_line = text[start - 1] in "\r\n\ufeff" if start else not piece.index
        return len(text[start:end].expandtabs(4)) if starts_line else MID_LINE

    @property
    def newline(self) -> str:
        """How the first line ends, which is how added lines should."""
        end = self.line_start(1)
        ending = self.slice(max(end - 2, 0), end)
        if ending == "\r\n":
            return ending
        return "\r" if ending.endswith("\r") else "\n"

    def segments(self, first: Segment | None = None) -> Iterator[Segment]:
        """The segments in order, from `first` on."""
        if first:
            siblings = first.piece.segments
            yield from siblings[siblings.index(first) :]
        for index in range(first.piece.index + 1 if first else 0, len(self._pieces)):
            yield from self._pieces[index].segments

    def landmarks(self) -> list[Segment]:
        """The section markers, and the segments that open or close a region."""
        return [segment for piece in self._pieces for segment in piece.landmarks()]

    def backwards(self, last: Segment) -> Iterator[Segment]:
        """`last`, and then each segment before it."""
        siblings = last.piece.segments
        yield from siblings[siblings.index(last) :: -1]
        for index in range(last.piece.index - 1, -1, -1):
            yield from reversed(self._pieces[index].segments)

    def before(self, segment: Segment) -> Segment | None:
        siblings = segment.piece.segments
        if at := siblings.index(segment):
            return siblings[at - 1]
        return next(islice(self.backwards(segment), 1, None), None)

    def after(self, segment: Segment) -> Segment | None:
        siblings = segment.piece.segments
        if (at := siblings.index(segment) + 1) < len(siblings):
            return siblings[at]
        return next(islice(self.segments(segment), 1, None), None)

    def segment_at(self, offset: int) -> Segment | None:
        """The last segment that starts at or before `offset`."""
        index = self._piece_at(offset)
        segments = self._pieces[index].segments
        count = bisect_right(segments, offset - self._offsets[index], key=_start)
        while index and not count:
            index -= 1
            segments = self._pieces[index].segments
            count = len(segments)
        return segments[count - 1] if count else None

    def search(self, pattern: re.Pattern[str]) -> Iterator[tuple[int, re.Match[str]]]:
        """Each match of a pattern that stays within a comment or a segment, with its offset."""
        for base, piece in self.pieces():
            for match in piece.matches(pattern):
                yield base + match.start(), match

    def pieces(self) -> Iterator[tuple[int, Piece]]:
        """Each with its offset."""
        return zip(self._offsets, self._pieces, strict=False)

    def comments_near(self, start: int, end: int) -> list[Comments]:
        """The groups that touch a span."""
        return [
            group
            for group in self.comments.of_pieces(self._piece_at(start), self._piece_at(end) + 1)
            if self.comment_start(group, 0) <= end
            and self.comment_start(group, len(group.texts) - 1) + len(group.texts[-1]) >= start
        ]

    def comment_start(self, group: Comments, number: int) -> int:
        return self._offsets[group.piece.index] + group.start(number)

    def directives(self, kind: Kind) -> list[tuple[int, Directive]]:
        """Each with the offset of its keyword."""
        return [
            (self.comment_start(group, number) + directive.column, directive)
            for group in self.comments.having(kind)
            for number, directive in group.directives(kind)
        ]

    def near(self, words: Sequence[str], start: int, end: int) -> Iterator[Segment]:
        """The segments that start in `start:end`, less most that have none of the words."""
        for piece in self._pieces[self._piece_at(start) : self._piece_at(end) + 1]:
            if any(map(piece.mentions, words)):
                base = self._offsets[piece.index]
                yield from (it for it in piece.segments if start <= base + it.start < end)

    def edit(self, start: int, end: int, replacement: str) -> Change:
        """An edit at or beside a tool's output has the text scanned whole."""
        change = self._edit_in_place(start, end, replacement)
        if not self._may_have_output_after(start, start + len(replacement)):
            return change
        shift = len(replacement) - (end - start)
        was = [(a + shift, b + shift) if a > start else (a, b) for a, b in self.tool_output]
        self.tool_output = logs.tool_output(self.text)
        low, high = self._looked_at(change, start + len(replacement))
        if self.tool_output == was and not any(a <= high and low <= b for a, b in was):
            return change
        old = [*change.old, *self.segments()]
        for _ in self.load(self.text):
            pass
        return Change(None, old, list(self.segments()))

    def _looked_at(self, change: Change, end: int) -> Span:
        """The text on which the new segments depend."""
        following = islice(
            self.segments(self.segment_at(end)), len(change.new) + LOOKAHEAD + 2, None
        )
        beyond = next(following, None)
        low = self.span(change.before)[0] if change.before else 0
        return low, self.span(beyond)[0] if beyond else len(self)

    def _may_have_output_after(self, start: int, end: int) -> bool:
        if not self._names_dump:
            reach = len(logs.DUMP)
            self._names_dump = logs.DUMP in self.slice(max(start - reach, 0), end + reach)
            self._may_have_output = self._names_dump
        elif not self._may_have_output:
            first, last = self.line_of(start), self.line_of(end)
            lines = self.slice(self.line_start(first), self.line_start(last + 1))
            self._may_have_output = logs.has_other_line(lines)
        return self._may_have_output

    def _edit_in_place(self, start: int, end: int, replacement: str) -> Change:
        """Replaces text, and scans from just before it until the old boundaries are met again."""
        shift = len(replacement) - (end - start)
        self.is_ascii &= replacement.isascii()
        self.revision += 1
        self.memo.clear()
        if self._edit_comments(start, end, replacement):
            return Change(self.segment_at(start), [], [])
        margin = LOOKAHEAD + 2
        while True:
            first, last = self._window(start, end, margin)
            base = self._offsets[first]
            pieces = self._pieces[first:last]
            text = _edited(pieces, start - base, end - base, replacement)
            old = [segment for piece in pieces for segment in piece.segments]
            starts = [
                offset - base + segment.start
                for offset, piece in zip(self._offsets[first:last], pieces, strict=True)
                for segment in piece.segments
            ]
            low = max(bisect_left(starts, start - base) - LOOKAHEAD - 1, 0)
            after = bisect_left(starts, end - base)
            whole = after + margin >= len(old)
            stop = text.length if whole else starts[after + margin] + shift
            new = text.scan(starts[low] if low else 0, stop)

            rejoins = {at + shift: i for i, at in enumerate(starts[after : after + margin], after)}
            trusted = new if whole else new[: -LOOKAHEAD - 1]
            count = next((i for i, it in enumerate(trusted) if it.start in rejoins), None)
            if count is not None or whole:
                break
            margin *= 8

        high = len(old) if count is None else rejoins[new[count].start]
        new = new[:count]
        for index, (segment, at) in enumerate(zip(old, starts, strict=True)):
            moved = at - segment.start + (shift if index >= high else 0)
            segment.start += moved
            segment.end += moved
        while low < high and new and new[0].end <= start - base and _same(old[low], new[0]):
            low, new = low + 1, new[1:]

        self._install(first, last, list(_cut(text, [*old[:low], *new, *old[high:]], pieces)))
        before = old[low - 1] if low else None
        if first and not low:
            before = self.segment_at(base - 1)
        # The replaced segments must still sort between their neighbours while they are cleared up.
        for segment in old[low:high]:
            segment.piece = before.piece if before else self._pieces[0]
            segment.start = segment.end = before.end if before else 0
        return Change(before, old[low:high], new)

    def _edit_comments(self, start: int, end: int, replacement: str) -> bool:
        """Only if the edit lies within whole lines of comments, and leaves nothing else there."""
        index = self._piece_at(start)
        piece, base = self._pieces[index], self._offsets[index]
        if piece.segments or self.tool_output or end - base > piece.text.rfind("\n"):
            return False
        text = piece.text[: start - base] + replacement + piece.text[end - base :]
        if scan(text):
            return False
        self._install(index, index + 1, list(_cut(Patchwork([text]), [])))
        return True

    def _window(self, start: int, end: int, margin: int) -> tuple[int, int]:
        """The pieces around an edit, with enough segments on each side or else the text's ends."""
        first, last = self._piece_at(start), self._piece_at(end)
        count = bisect_left(self._pieces[first].segments, start - self._offsets[first], key=_start)
        while first and count <= LOOKAHEAD:
            first -= 1
            count += len(self._pieces[first].segments)
        segments = self._pieces[last].segments
        count = len(segments) - bisect_left(segments, end - self._offsets[last], key=_start)
        while last + 1 < len(self._pieces) and count <= margin:
            last += 1
            count += len(self._pieces[last].segments)
        return first, last + 1

    def _piece_at(self, offset: int) -> int:
        return min(bisect_right(self._offsets, offset), len(self._pieces)) - 1

    def _install(self, first: int, last: int, pieces: list[Piece]) -> None:
        self.comments.replace(first, last, pieces)
        self._pieces[first:last] = pieces
        self._lengths[first:last] = [len(piece.text) for piece in pieces]
        self._line_ends[first:last] = [piece.line_ends for piece in pieces]
        renumbered = pieces if len(pieces) == last - first else self._pieces[first:]
        for index, piece in enumerate(renumbered, first):
            piece.index = index
        # The margin of a piece's first segment is text of the piece before.
        for piece in self._pieces[max(first - 1, 0) : first + len(pieces) + 2]:
            piece.notes.clear()
        self._offsets = list(accumulate(self._lengths, initial=0))
        self._lines = list(accumulate(self._line_ends, initial=0))


def _is_long(segment: Segment) -> bool:
    return segment.end - segment.start > _PIECE_CHARACTERS


def _same(old: Segment, new: Segment) -> bool:
    return (old.kind, old.start, old.end) == (new.kind, new.start, new.end)


def _edited(pieces: list[Piece], start: int, end: int, replacement: str) -> Patchwork:
    """The text of some pieces after an edit."""
    before: list[str] = []
    after: list[str] = []
    known: list[Span] = []
    base, shift = 0, len(replacement) - (end - start)
    for piece in pieces:
        if base < start:
            before.append(piece.text[: start - base])
        if base + len(piece.text) > end:
            after.append(piece.text[max(end - base, 0) :])
        for low, high in piece.literals:
            if base + high <= start:
                known.append((base + low, base + high))
            elif base + low >= end:
                known.append((base + low + shift, base + high + shift))
        base += len(piece.text)
    return Patchwork([*before, replacement, *after], known)


def _scanned(text: str, whole: Patchwork) -> Iterator[list[Segment]]:
    start, size = 0, _SCAN_CHARACTERS
    while (stop := text.find("\n", start + size)) >= 0:
        found = whole.scan(start, stop)
        # The last segment may be cut short, and those before it may have looked at the cut.
        trusted = len(found) - LOOKAHEAD - 2
        if trusted > 0:
            yield found[:trusted]
            # After huge segments come more of them, and each window scans its last few again.
            size = max(_SCAN_CHARACTERS, 32 * (stop - found[trusted].start))
            start = found[trusted].start
        else:
            size = 32 * (stop - start)
    yield whole.scan(start, len(text))


def _cut(text: Patchwork, segments: list[Segment], old: Sequence[Piece] = ()) -> Iterator[Piece]:
    """Divides a text into pieces. Each but the first starts with a segment, or has none.

    A long segment has a piece to itself, which stays the same object through edits beside it. A
    long run of comments has pieces with no segment.
    """
    long = {id(piece.text): piece for piece in old if len(piece.text) > _PIECE_CHARACTERS}
    base = low = 0
    while True:
        # A short remainder stays with the last piece, or typing would leave a trail of tiny ones.
        high = low + _PIECE_SEGMENTS if len(segments) - low > 2 * _PIECE_SEGMENTS else len(segments)
        high = bisect_left(segments, base + _PIECE_CHARACTERS, min(low + 1, high), high, key=_start)
        if high - low > 1 and _is_long(segments[high - 1]):
            high -= 1
        if not base and segments and segments[0].start > _PIECE_CHARACTERS:
            high = 0
        limit = segments[high].start if high < len(segments) else text.length
        cuts = _cuts_in_gap(text, segments[high - 1].end if high > low else base, limit)
        end = cuts[0]
        own, inside = text.slice(base, end), segments[low:high]
        piece = long.get(id(own))
        if piece is None or piece.segments != inside:
            piece = Piece(own, inside, text.literals(base, end))
        for segment in piece.segments:
            segment.piece = piece
            segment.start -= base
            segment.end -= base
        yield piece
        for first, last in pairwise(cuts):
            yield Piece(text.slice(first, last), [], text.literals(first, last))
        if high == len(segments):
            return
        base, low = limit, high


def _cuts_in_gap(text: Patchwork, start: int, end: int) -> list[int]:
    """Each but `end` starts a line, and has a line end after it."""
    cuts: list[int] = []
    if end - start > 2 * _PIECE_CHARACTERS:
        gap, at = text.slice(start, end), 0
        last = gap.rfind("\n")
        while 0 <= (at := gap.find("\n", at)) < last:
            cuts.append(start + at + 1)
            at += _PIECE_CHARACTERS
    return [*cuts, end]
