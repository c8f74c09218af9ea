"""Lays the merged lines out among the user's comments and blank lines, as edits."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from mlir_ir.syntax.edits import TextEdit, narrowed
from mlir_passes.merge.outline import OpPart, Outline
from mlir_passes.merge.written import comments

LINE_END: Final = re.compile(r"\r\n?|\n")
# What comes before the first op stays on top, as far as its last blank line or line for lit.
_HEADER: Final = re.compile(
    r"(?s:.*)(?:(?:\A|\n|\r(?!\n))[ \t]*|(?:RUN|DEFINE|REQUIRES):[^\r\n]*)(?:\r\n?|\n)"
)


class MergedLine(NamedTuple):
    """It takes the place of the user's `part`, and came from the parts numbered `origins`.

    A line that ends a block, as a brace or a label does, has that block's indentation as `inner`.
    """

    text: str
    indent: str
    part: OpPart | None = None
    origins: tuple[int, ...] = ()
    inner: str | None = None

    def is_of_unknown_origin(self) -> bool:
        return self.part is None and not self.origins and self.inner is None


class _Trivia(NamedTuple):
    """What lies before a part. Comments that a blank line parts from it are not its own."""

    last_line_end: str
    apart: list[str]
    own: list[str]


def newline_of(text: str) -> str:
    found = LINE_END.search(text)
    return found[0] if found else "\n"


def shifted(line: str, old: str, new: str) -> str:
    """Moves a line as one indented by `old` moves to `new`."""
    return new + line[len(old) :] if line.startswith(old) and line.strip() else line


class Typesetter:
    def __init__(self, written: Outline, lines: list[MergedLine]) -> None:
        text = self._text = written.text
        self._newline = newline_of(text)
        end = OpPart(len(written.parts), len(text), len(text), "", "")
        self._parts = [*written.parts, end]
        self._lines = [*lines, MergedLine("", "", end)]
        header = _HEADER.match(text, 0, self._parts[0].start)
        self._start = header.end() if header else 0
        self._placed = {line.part for line in self._lines}
        # These follow the part that they followed before, and so bring along all that is between.
        self._following = {
            line.part
            for previous, line in zip([None, *lines], self._lines, strict=True)
            if line.part and line.part.index == _index_after(previous)
        }

    def edits(self) -> Iterator[TextEdit]:
        """One at most from the end of each line that stays to the end of the next."""
        start, first_line, first_part = self._start, 0, 0
        for last_line in _staying(self._lines):
            part = self._lines[last_line].part
            assert part
            lines, parts = range(first_line, last_line + 1), range(first_part, part.index + 1)
            notes = {} if part in self._following else self._notes(lines, parts)
            new = "".join(self._written(it, notes.get(it, []), it == last_line) for it in lines)
            old = self._text[start : part.end]
            if new != old:
                yield narrowed(old, TextEdit(start, part.end, new))
            start, first_line, first_part = part.end, last_line + 1, part.index + 1

    def _gap(self, part: OpPart) -> str:
        return self._text[
            self._parts[part.index - 1].end if part.index else self._start : part.start
        ]

    def _trivia(self, part: OpPart) -> _Trivia:
        lines = LINE_END.split(self._gap(part))
        last_line_end = lines.pop(0) if part.index else ""
        if lines and not lines[-1].strip():
            lines.pop()
        cut = max((index + 1 for index, line in enumerate(lines) if not line.strip()), default=0)
        return _Trivia(last_line_end if last_line_end.strip() else "", lines[:cut], lines[cut:])

    def _notes(self, lines: range, parts: range) -> dict[int, list[str]]:
        """The comments and blank lines that stay in a stretch, by the line that they go above.

        That is the first line that came from their op or may have, or else where the next op's go.
        """
        firsts = {origin: index for index in lines[::-1] for origin in self._lines[index].origins}
        notes: dict[int, list[list[str]]] = {}
        above = lines[-1]
        for part in (self._parts[index] for index in parts[::-1]):
            above = min(above, firsts.get(part.index, above))
            if part not in self._placed and part.index not in firsts:
                while above > lines[0] and self._lines[above - 1].is_of_unknown_origin():
                    above -= 1
            line, trivia = self._lines[above], self._trivia(part)
            left = [] if part in self._following else trivia.apart
            if part.index == parts[-1] or part not in self._placed:
                left = trivia.apart + trivia.own
            if part not in self._placed:
                after = self._trivia(self._parts[part.index + 1]).last_line_end
                left += [part.indent + it for it in comments(f"{part.head}{part.text}{after}")]
            indent = line.indent if line.part is part or line.inner is None else line.inner
            notes.setdefault(above, []).append([shifted(it, part.indent, indent) for it in left])
        return {index: self._tidied(index, groups[::-1]) for index, groups in notes.items()}

    def _tidied(self, index: int, groups: list[list[str]]) -> list[str]:
        """Without the blank lines that only set off an op which has gone."""
        notes: list[str] = []
        for group in groups:
            while notes and group and not notes[-1].strip() and not group[0].strip():
                notes.pop()
            notes += group
        ends = self._lines[index].inner is not None or index == len(self._lines) - 1
        if ends and not groups[-1]:
            while notes and not notes[-1].strip():
                notes.pop()
        while not index and notes and not notes[0].strip():
            notes.pop(0)
        return notes

    def _written(self, index: int, notes: list[str], stays: bool) -> str:
        """A line, from the end of the code before it. One that has moved brings its comments."""
        line, part = self._lines[index], self._lines[index].part
        lost: list[str] = []
        if part:
            if within := comments(part.head + part.text):
                missing = Counter(within) - Counter(comments(line.text))
                lost = [line.indent + comment for comment in missing.elements()]
            if part in self._following and not lost and not notes:
                gap = self._gap(part)
                if line.indent == part.indent or (index and not LINE_END.search(gap)):
                    return gap + line.text
            if part in self._following or not stays:
                trivia = self._trivia(part)
                own = trivia.apart + trivia.own if part in self._following else trivia.own
                notes = notes + [shifted(it, part.indent, line.indent) for it in own]
        lines = [*notes, *lost, line.indent + line.text]
        if index:
            previous = self._lines[index - 1].part
            after = self._trivia(self._parts[previous.index + 1]).last_line_end if previous else ""
            lines.insert(0, after)
        return self._newline.join(lines)


def _index_after(line: MergedLine | None) -> int | None:
    if line is None:
        return 0
    return line.part.index + 1 if line.part else None


def _staying(lines: list[MergedLine]) -> list[int]:
    """The longest run of lines whose parts are still in order. The others have moved."""
    tails: list[int] = []
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for index, line in enumerate(lines):
        if line.part:
            length = bisect_left(tails, line.part.index)
            tails[length : length + 1], ends[length : length + 1] = [line.part.index], [index]
            previous[index] = ends[length - 1] if length else None
    run = [ends[-1]]
    while (earlier := previous[run[-1]]) is not None:
        run.append(earlier)
    return run[::-1]
