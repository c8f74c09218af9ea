"""Says that edits to a test's code may leave its directives behind."""

from collections.abc import Sequence

from mlir_analyzer.features.lookup.extents import op_at, section_at
from mlir_analyzer.features.lookup.functions import function_around
from mlir_analyzer.lit.checks import checks
from mlir_analyzer.lit.invocations import script_of
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import extent
from mlir_ir.findings import Span
from mlir_ir.model.attributes import SymbolRefAttr
from mlir_ir.model.operation import Operation
from mlir_ir.syntax.edits import TextEdit
from mlir_ir.syntax.source import Source

_MOST_NAMED = 3


def stale_checks(document: Document, lowering: str, edits: Sequence[TextEdit]) -> str | None:
    """Given the edits before they are made, a sentence without its full stop."""
    source = document.source
    if not source.comments.having("check"):
        return None
    names: dict[str, None] = {}
    seen_to, stale = -1, False
    sections: dict[Span, tuple[bool, bool]] = {}
    for edit in edits:
        if edit.start < seen_to or not (section := section_at(document, edit.start)):
            continue
        span = section[1]
        if span not in sections:
            suffixes = _suffixes(source, span)
            sections[span] = bool(suffixes), "LABEL" in suffixes
        checked, labelled = sections[span]
        op = op_at(document, edit.start)
        function = function_around(op) if op else None
        # With labels, each function has directives of its own, in it or beside it.
        if function and labelled:
            checked = bool(_suffixes(source, _with_comments(source, function)))
        if function:
            seen_to = extent(source, function)[1]
        if checked and function and function.plan.symbol:
            names[str(SymbolRefAttr(function.plan.symbol))] = None
        stale |= checked
    if not stale:
        return None
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    whose = f" of {', '.join(list(names)[:_MOST_NAMED])}{more}" if names else ""
    return f"{lowering} changed code that FileCheck checks, so the CHECK lines{whose} may be stale"


def _suffixes(source: Source, span: Span) -> set[str]:
    return {check.suffix for _, check in checks(source, script_of(source).prefixes, span)}


def _with_comments(source: Source, function: Operation) -> Span:
    """With those before it, and those after it up to the next label."""
    before, after = source.backwards(function.segment), source.segments(function.segments()[-1])
    next(before), next(after)
    start = next((source.span(each)[1] for each in before), 0)
    limit = next((source.span(each)[0] for each in after), len(source))
    trailing = checks(source, script_of(source).prefixes, (extent(source, function)[1], limit))
    return start, next((base - 1 for base, it in trailing if it.suffix == "LABEL"), limit)
