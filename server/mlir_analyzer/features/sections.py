"""The parts of a file that `// -----` lines and a dump's banners divide it into."""

from bisect import bisect_right

from mlir_ir.analysis.document import Document
from mlir_ir.analysis.scope import Section
from mlir_ir.findings import Span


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
