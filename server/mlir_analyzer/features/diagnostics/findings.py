"""Everything that is reported about a document, by the server and the command line alike."""

from collections.abc import Iterable
from functools import lru_cache

from mlir_analyzer.features.diagnostics.contents import HEAD, why_garbled, why_not_text
from mlir_analyzer.features.diagnostics.intended import apply_intent
from mlir_analyzer.features.diagnostics.suppressions import unsuppressed
from mlir_analyzer.lints import lints_for
from mlir_analyzer.project.rules import DEFAULT_RULES, Rules
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.ods.registry import Dialects


@lru_cache(maxsize=8)
def plans_for(dialects: Dialects) -> Plans:
    """With these plans, a document runs the lints along with the verifiers."""
    return Plans(dialects, lints_for)


def findings(
    document: Document, extra: Iterable[Diagnostic] = (), rules: Rules = DEFAULT_RULES
) -> list[Diagnostic]:
    found = apply_intent(document, [*document.diagnostics(), *extra]) + _of_test(document)
    if found and (reason := why_not_text(document.source.slice(0, HEAD))):
        return [Diagnostic(0, 1, "error", "syntax-error", f"this file is not checked: {reason}")]
    if garbled := _garbled(document, found):
        return [garbled]
    return sorted(unsuppressed(document, rules.applied(found)), key=lambda each: each[:5])


def _of_test(document: Document) -> list[Diagnostic]:
    source = document.source
    if not any(source.comments.having(kind) for kind in ("lit", "check", "expectation")):
        return []
    from mlir_analyzer.lit.lints import lit_findings

    return lit_findings(source)


def _garbled(document: Document, found: list[Diagnostic]) -> Diagnostic | None:
    """One finding for all that follow from colour codes or a log prefix at the first error."""
    starts = [each.start for each in found if each.severity == "error" and not each.expected]
    if not starts:
        return None
    source = document.source
    line = source.line_of(min(starts))
    start = source.line_start(line)
    reason = why_garbled(source.slice(start, min(source.line_start(line + 1), start + HEAD)))
    if reason is None:
        return None
    message = f"this file is not checked: {reason}"
    return Diagnostic(start, start + 1, "error", "syntax-error", message)
