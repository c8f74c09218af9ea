"""What the project's opt tool said, as diagnostics, less what the analysis already reports."""

import re

from mlir_analyzer.features.lookup.extents import section_at
from mlir_analyzer.project.verification import Remark, Verdict
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.expectations import apply_expectations, lines_of
from mlir_ir.syntax.cursor import COMMENT, STRING
from mlir_ir.syntax.source import Source

_TOKEN = re.compile(rf"expected-[\w-]+|{STRING}|[%^@#!]?[\w$.]+|[^\r\n]?")
_NO_CODE = re.compile(rf"\s*+(?:{COMMENT})?\s*+")


def opt_findings(document: Document, verdict: Verdict) -> list[Diagnostic]:
    """The verdict must be of the document's present text."""
    if verdict.failure:
        return [Diagnostic(0, 0, "error", "opt-failure", verdict.failure)]
    source = document.source
    ours = [each for each in document.diagnostics() if each.severity == "error" or each.expected]
    if verdict.is_judged:
        ours = [each for each in ours if not each.expected]
    taken = {line for each in ours for line in lines_of(source, each)}
    added: dict[object, Diagnostic] = {}
    for remark in verdict.remarks:
        diagnostic = _placed(document, remark)
        if remark.severity == "error":
            if remark.place is None:
                repeats = bool(ours)
            else:
                lines = {remark.place[0], _line_meant(source, diagnostic)}
                repeats = bool(lines & taken) or _unreliable(document, diagnostic.start)
            if repeats:
                continue
        added[diagnostic[:5]] = diagnostic
    found = list(added.values())
    if not verdict.is_judged:
        found = apply_expectations(source, document.dialects, found)
    return [each._replace(subject=None) for each in found]


def moved(diagnostics: list[Diagnostic], start: int, end: int, length: int) -> list[Diagnostic]:
    """After `start:end` is replaced by `length` characters. Those that it touches are dropped."""
    shift = length - (end - start)
    return [
        each._replace(start=each.start + shift, end=each.end + shift) if each.start > end else each
        for each in diagnostics
        if each.end < start or each.start > end
    ]


def _placed(document: Document, remark: Remark) -> Diagnostic:
    if remark.place is None:
        return Diagnostic(0, 0, remark.severity, "opt-diagnostic", remark.message)
    line, byte = remark.place
    text = document.source.line(line)
    column = len(text.encode(errors="replace")[:byte].decode(errors="ignore"))
    token = _TOKEN.match(text, column)
    assert token
    start, end = (document.source.line_start(line) + each for each in token.span())
    subject = document.owner_at(start)
    return Diagnostic(
        start, end, remark.severity, "opt-diagnostic", remark.message, subject=subject
    )


def _line_meant(source: Source, diagnostic: Diagnostic) -> int:
    """The tool blames a wrong token that starts a line on the end of the code before it."""
    line = source.line_of(diagnostic.start)
    rest = source.line(line)[diagnostic.start - source.line_start(line) :]
    while line + 1 < source.line_count and _NO_CODE.fullmatch(rest):
        line += 1
        rest = source.line(line)
    return line


def _unreliable(document: Document, offset: int) -> bool:
    """The tool blames a missing brace on later text, and misses what a dump leaves out."""
    found = section_at(document, offset)
    if found is None:
        return False
    section = found[0]
    ops = section.region.blocks[0].operations
    return not section.balanced or (
        section.partial and any(op.name != "builtin.module" for op in ops)
    )
