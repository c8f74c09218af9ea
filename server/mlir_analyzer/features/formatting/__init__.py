"""Formatting. It changes spaces and tabs only, so every token stays on its line."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from mlir_analyzer.features.formatting.indentation import STEP, Columns, width
from mlir_analyzer.features.formatting.spacing import Gap, UnclosedBodyError, gaps
from mlir_analyzer.features.lookup.conflicts import conflict_line
from mlir_analyzer.features.lookup.extents import section_at
from mlir_analyzer.features.steps import Steps, completed
from mlir_ir.analysis.cascades import continues_unknown_op
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.nesting import unit_of
from mlir_ir.findings import Span
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.model.section import Alias, Section
from mlir_ir.syntax.edits import TextEdit, narrowed
from mlir_ir.syntax.segments import (
    CLOSING,
    MARKER,
    METADATA,
    OPENING,
    OPERATION,
    REOPENING,
    Segment,
)
from mlir_ir.syntax.source import Source

# Upstream prints these dialects evenly. In others it leaves a second space, or one at the end of
# the line, where an optional part is absent, and formatting its output must change nothing.
_REGULAR_DIALECTS = frozenset(("arith", "builtin", "cf", "func", "index", "math", "ub", "vector"))
_LINES = re.compile(r"(?:\A|\r\n?|\n)([ \t]*+)([^\r\n]*+)").finditer


def format_edits(document: Document, span: Span | None = None) -> list[TextEdit]:
    return completed(format_in_steps(document, span))


def format_in_steps(document: Document, span: Span | None) -> Steps[list[TextEdit]]:
    """In order. A span grows to whole lines, and to all the lines of an op's own text."""
    source = document.source
    if not document.sections or conflict_line(source) is not None:
        return []
    start, end = _grown(source, *span) if span else (0, len(source))
    edits = []
    for edit in _Formatter(document).edits(start, end):
        is_within = edit and start <= edit.start and edit.end <= end
        if edit and is_within and not _joins(source, edit) and not _is_tool_output(source, edit):
            edits.append(edit)
        yield
    return edits


def _is_tool_output(source: Source, edit: TextEdit) -> bool:
    count = bisect_right(source.tool_output, edit.start, key=lambda span: span[0])
    return count > 0 and edit.start < source.tool_output[count - 1][1]


def _joins(source: Source, edit: TextEdit) -> bool:
    """Whether an edit would make one CRLF of a CR and the LF that ends the next line."""
    if edit.text or not edit.start:
        return False
    around = source.slice(edit.start - 1, edit.end + 1)
    return around[0] == "\r" and around[-1] == "\n"


def _grown(source: Source, start: int, end: int) -> Span:
    def line_end(offset: int) -> int:
        line = source.line_of(offset)
        return source.line_start(line) + len(source.line(line))

    def around(offset: int) -> Span | None:
        segment = source.segment_at(offset)
        span = source.span(segment) if segment else (offset, offset)
        return span if span[0] < offset < span[1] else None

    # A selection of whole lines ends at the start of the next one.
    end = line_end(end - (end > start))
    while span := around(end):
        end = line_end(span[1])
    start = source.line_start(source.line_of(start))
    while span := around(start):
        start = source.line_start(source.line_of(span[0]))
    return start, end


class _Formatter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._columns = Columns(document.source)
        # The column of the line on which the latest segment starts, and how far that line moves.
        self._column = self._shift = 0
        # The one-segment forms with no gap to look at. The names in an op do not affect that.
        self._even: set[Form | None] = set()

    def edits(self, start: int, end: int) -> Iterator[TextEdit | None]:
        """None follows each segment, so that a step ends even where there is nothing to change."""
        source = self._document.source
        previous, at = None, 0
        first = section_at(self._document, start)
        frozen = bool(first and first[0].foreign)
        if before := source.segment_at(start - 1) if start else None:
            previous, at = before, source.span(before)[1]
        for segment in source.segments(before):
            if segment is before:
                continue
            low, high = source.span(segment)
            frozen = frozen or _is_prose(source, segment)
            if not frozen:
                yield from self._between(previous, segment, at, low)
            if low > end:
                return
            if isinstance(segment.owner, Section):
                frozen = segment.owner.foreign
            even = segment.kind == OPERATION and _form(segment) in self._even
            if not frozen and not even and segment.kind not in (MARKER, METADATA):
                try:
                    yield from self._within(segment, low)
                except UnclosedBodyError:
                    frozen = True
            previous, at = segment, high
            yield None
        if not frozen:
            yield from self._between(previous, None, at, len(source))

    def _between(
        self, previous: Segment | None, segment: Segment | None, start: int, end: int
    ) -> Iterator[TextEdit]:
        text = self._document.source.slice(start, end)
        if previous and segment and "\n" not in text and "\r" not in text:
            braced = previous.kind in (OPENING, REOPENING) or segment.kind in (CLOSING, REOPENING)
            known = _is_known(previous) and _is_known(segment)
            if known and segment.kind != MARKER and (text or braced) and not text.strip(" \t"):
                yield from _respaced(start, text, " ")
            return
        column = self._columns.of(segment) if segment else 0
        if previous and segment and column is not None and text == "\n" + " " * column:
            self._column, self._shift = column, 0
            return
        # A comment before a closing brace is still within the region.
        inset = STEP if segment and isinstance(segment.owner, Region) else 0
        for line in _LINES(text):
            old, is_last = line[1], segment and line.end() == len(text)
            if previous and line.start(1) == 0:
                if not line[2] and _is_known(previous) and not _may_trail(previous, old):
                    yield from _respaced(start, old, "")
            elif is_last and (column is None or line[2]):
                self._column = self._shift = 0
            elif is_last:
                self._column = column or 0
                self._shift = self._column - width(old)
                yield from _respaced(start + line.start(1), old, " " * self._column)
            elif not line[2]:
                yield from _respaced(start + line.start(1), old, "")
            elif column is not None and line[2].startswith("//"):
                yield from _respaced(start + line.start(1), old, " " * (column + inset))

    def _within(self, segment: Segment, base: int) -> Iterator[TextEdit]:
        text, form = segment.text, _form(segment)

        def is_known(word: str) -> bool:
            if word[:1] in ("#", "!"):
                return self._document.dialects.knows(word[1:].partition(".")[0])
            return form is None or form.understood

        found = gaps(text, _is_regular(form), is_known)
        if not found and segment.kind == OPERATION and form and form.understood:
            self._even.add(form)
        for gap in found:
            old = text[gap.start : gap.end]
            if gap.wanted is None:
                yield from self._continued(base, gap, old, form)
            elif _is_known(segment):
                yield from _respaced(base + gap.start, old, gap.wanted)

    def _continued(self, base: int, gap: Gap, text: str, form: Form | None) -> Iterator[TextEdit]:
        """An op's further lines keep their place relative to its first."""
        for line in _LINES(text):
            old, new = line[1], ""
            if line.end() == len(text) and line.start(1):
                new = " " * max(width(old) + self._shift, self._column)
            elif line.start(1) == 0 and form and not form.understood:
                continue
            elif line.start(1) == 0 and old == " " and not _is_regular(form):
                new = old
            if not line[2]:
                yield from _respaced(base + gap.start + line.start(1), old, new)


def _respaced(start: int, old: str, new: str) -> tuple[TextEdit, ...]:
    return () if old == new else (narrowed(old, TextEdit(start, start + len(old), new)),)


def _form(segment: Segment) -> Form | None:
    unit = unit_of(segment)
    return unit.form if isinstance(unit, Operation | Block) else None


def _is_regular(form: Form | None) -> bool:
    if form is None or form.generic or form.name.startswith("^"):
        return True
    return form.name.partition(".")[0] in _REGULAR_DIALECTS


def _may_trail(segment: Segment, space: str) -> bool:
    closed = segment.kind not in (OPENING, REOPENING)
    return space in (" ", "  ") and closed and not _is_regular(_form(segment))


def _is_known(segment: Segment) -> bool:
    """Whether its syntax was understood. Any other text has habits of its own, or is misread."""
    if isinstance(segment.owner, Alias):
        return segment.owner.fault is None
    form = _form(segment)
    return form is None or form.understood


def _is_prose(source: Source, segment: Segment) -> bool:
    """Whether it is outside every op and cannot be one, so that what follows may not be MLIR."""
    op = segment.owner
    if not isinstance(op, Operation) or op.parent or op.form.generic:
        return False
    return "." not in op.name and segment.kind == OPERATION and not continues_unknown_op(source, op)
