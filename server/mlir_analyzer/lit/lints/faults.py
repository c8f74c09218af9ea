"""A finding in a comment, which stays true while edits move the comment."""

from typing import NamedTuple

from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.codes import Code
from mlir_ir.findings import Finding, Fix, Span, shortened, span_of
from mlir_ir.syntax.directives import Comments
from mlir_ir.syntax.edits import TextEdit
from mlir_ir.syntax.source import Source


class Fault(NamedTuple):
    """The finding's spans count from the start of the group's `number`-th comment."""

    group: Comments
    number: int
    finding: Finding


def warning(code: Code, at: Span, message: str, fix: Fix | None = None) -> Finding:
    return Finding(code, at, message, "warning", fix=fix)


def placed(source: Source, fault: Fault) -> Diagnostic:
    """No fix is safe, since a directive that starts to count may make the test fail."""
    finding, base = fault.finding, source.comment_start(fault.group, fault.number)
    assert finding.at
    start, end = span_of(finding.at)
    message = shortened(finding.message)
    found = Diagnostic(base + start, base + end, finding.severity, finding.code, message)
    if fix := finding.fix:
        start, end = span_of(fix.at or finding.at)
        edit = TextEdit(base + start, base + end, fix.text)
        return found._replace(fix=(fix.title, edit))
    return found
