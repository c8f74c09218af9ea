"""The stretches of text that sections, regions and blocks take up, and what is at a place."""

from bisect import bisect_right
from collections.abc import Iterator

from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import extent
from mlir_ir.findings import Span
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.model.section import Section
from mlir_ir.syntax.segments import Segment
from mlir_ir.syntax.source import Source

_WINDOW_LINES = 100


def section_at(document: Document, offset: int) -> tuple[Section, Span] | None:
    """The section around an offset, and its text after its marker."""
    source, sections = document.source, document.sections

    def marker(section: Section) -> Span:
        return source.span(section.marker) if section.marker else (0, 0)

    count = bisect_right(sections, offset, key=lambda section: marker(section)[0])
    if not count:
        return None
    end = marker(sections[count])[0] if count < len(sections) else len(source)
    return sections[count - 1], (marker(sections[count - 1])[1], end)


def section_extent(document: Document, section: Section) -> Span:
    """From its marker to the end of its last op or alias."""
    source, sections = document.source, document.sections

    def start_of(each: Section) -> int:
        return source.span(each.marker)[0] if each.marker else -1

    start = start_of(section)
    following = bisect_right(sections, start, key=start_of)
    limit = start_of(sections[following]) if following < len(sections) else len(source) + 1
    last = source.segment_at(limit - 1) if limit else None
    return max(start, 0), source.span(last)[1] if last else 0


def region_extent(document: Document, region: Region) -> Span:
    """With its braces. A region with no text of its own has that of its op or section."""
    source = document.source
    if not region.parent:
        return section_extent(document, region.scope.section)
    if not region.opener:
        return extent(source, region.parent)
    end = source.span(region.closer)[0] + 1 if region.closer else extent(source, region.parent)[1]
    return source.span(region.opener)[1] - 1, end


def block_extent(source: Source, block: Block) -> Span | None:
    """From its label or first op to its last op. None if it has no text."""
    ops = block.operations
    head = block.segment or (ops[0].segment if ops else None)
    if head is None:
        return None
    start, end = source.span(head)
    return start, extent(source, ops[-1])[1] if ops else end


def op_at(document: Document, offset: int) -> Operation | None:
    """The op under the cursor, or else on its line, or else around it."""
    source = document.source
    line = source.line_of(offset)
    line_start, line_end = source.line_start(line), source.line_start(line + 1)
    first = line_start + len(source.indentation(line_end - 1 if line_end > line_start else offset))
    for owner in map(document.owner_at, (offset, first)):
        if isinstance(owner, Operation):
            return owner
    block = document.block_at(offset)
    return block.region.parent if block else None


def segments_in(source: Source, start: int, end: int) -> Iterator[tuple[Segment, Span]]:
    """The segments that touch a span."""
    for segment in source.segments(source.segment_at(start)):
        span = source.span(segment)
        if span[0] > end:
            return
        if span[1] >= start:
            yield segment, span


def windows(source: Source, start: int, end: int) -> Iterator[Span]:
    """Divides a span into parts that are each a step's work. None ends inside a segment."""
    while True:
        stop = source.line_start(source.line_of(start) + _WINDOW_LINES)
        if segment := source.segment_at(stop - 1):
            stop = max(stop, source.span(segment)[1])
        yield start, min(stop, end)
        if stop >= end:
            return
        start = stop
