"""A diagnostic as the command line shows it: with its file, and lines and columns from 1."""

from typing import NamedTuple

from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.findings import Severity, Span
from mlir_ir.syntax.source import Source

# How much of a long line is kept on each side of a column.
_CONTEXT = 120


class Place(NamedTuple):
    """`excerpt` is the first line, or part of it, and `marked` the characters of it in question."""

    line: int
    column: int
    end_line: int
    end_column: int
    excerpt: str
    marked: Span


class Report(NamedTuple):
    """`text` and `above` are its line and the one before, by which it is known after it moves."""

    path: str
    place: Place
    severity: Severity
    code: str
    message: str
    related: tuple[Place, str] | None
    expected: bool
    text: str
    above: str


def report(path: str, source: Source, diagnostic: Diagnostic) -> Report:
    related = diagnostic.related and (_place(source, *diagnostic.related[0]), diagnostic.related[1])
    place = _place(source, diagnostic.start, diagnostic.end)
    severity, code, message = diagnostic.severity, diagnostic.code, diagnostic.message
    text, above = _code(source, place.line - 1), _code(source, place.line - 2)
    return Report(path, place, severity, code, message, related, diagnostic.expected, text, above)


def _code(source: Source, line: int) -> str:
    """The start of a line, without what formatting or a comment after it would change."""
    if line < 0:
        return ""
    start = source.line_start(line)
    text = "".join(source.slice(start, min(source.line_start(line + 1), start + 4_000)).split())
    return (text.partition("//")[0] or text)[:1_000]


def _place(source: Source, start: int, end: int) -> Place:
    (line, column), (end_line, end_column) = source.position(start), source.position(end)
    hidden = max(column - _CONTEXT, 0)
    stop = min(source.line_start(line + 1), start + _CONTEXT)
    excerpt = source.slice(start - column + hidden, stop).rstrip("\r\n")
    marked = column - hidden, min(column - hidden + end - start, len(excerpt))
    return Place(line + 1, column + 1, end_line + 1, end_column + 1, excerpt, marked)


def digest(*parts: str) -> str:
    from hashlib import sha256

    return sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()[:16]
