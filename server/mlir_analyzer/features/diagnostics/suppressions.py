"""The comment `// mlir-analyzer: ignore[code, ...]`, which silences one op."""

import re

from mlir_analyzer.project.rules import UNCONDITIONAL
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.cursor import STRING

_CODE_BEFORE_COMMENT = re.compile(rf'((?:{STRING}|[^"/]|/(?!/))*+)//')


def unsuppressed(document: Document, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """A comment covers its own line or, alone on its line, the next code, and the op there.

    Alone, it also covers the next line, which may be a test's directive.
    """
    directives = document.source.directives("ignore") if diagnostics else ()
    if not directives:
        return diagnostics
    source = document.source
    silenced: set[tuple[object, str]] = set()
    for offset, directive in directives:
        listed, closed, _ = directive.rest[1:].partition("]")
        if closed and (target := _target(document, offset)) is not None:
            below = source.line_of(offset) + 1 if target >= offset else None
            places = source.line_of(target), document.owner_at(target), below
            codes = set(listed.replace(",", " ").split()) - UNCONDITIONAL
            silenced.update((at, code) for at in places if at is not None for code in codes)
    return [
        each
        for each in diagnostics
        if (source.line_of(each.start), each.code) not in silenced
        and (document.owner_at(each.start), each.code) not in silenced
    ]


def _target(document: Document, offset: int) -> int | None:
    """An offset in the code that a directive is about. None if it is not in a comment."""
    source = document.source
    start = source.line_start(source.line_of(offset))
    before = _CODE_BEFORE_COMMENT.match(source.slice(start, offset))
    if before is None:
        return None
    if code := before[1].rstrip():
        return start + len(code) - 1
    spans = map(source.span, source.segments(source.segment_at(offset)))
    return next((max(first, offset) for first, last in spans if last > offset), len(source))
