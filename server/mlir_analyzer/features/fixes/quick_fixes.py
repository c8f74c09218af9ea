"""The edits that would remove a finding."""

from collections.abc import Callable, Iterable

from mlir_analyzer.features.fixes import QuickFix
from mlir_analyzer.features.fixes.expected_error import expectation
from mlir_analyzer.features.fixes.nearest_name import nearest_names
from mlir_analyzer.features.fixes.needed_type import needed_types
from mlir_analyzer.features.fixes.terminator import missing_terminators
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document

_FIXERS: dict[str, Callable[[Document, Diagnostic], Iterable[QuickFix]]] = {
    "undefined-value": nearest_names,
    "undefined-block": nearest_names,
    "undefined-symbol": nearest_names,
    "undefined-alias": nearest_names,
    "type-mismatch": needed_types,
    "missing-terminator": missing_terminators,
    "count-mismatch": missing_terminators,
    "invalid-region": missing_terminators,
}


def quick_fixes(document: Document, diagnostic: Diagnostic) -> list[QuickFix]:
    """The likeliest first. At most the first is safe. The edits of each are in order."""
    if diagnostic.expected:
        return []
    fixes = []
    if diagnostic.fix:
        title, edit = diagnostic.fix
        fixes.append(QuickFix(title, [edit], diagnostic.safe_fix))
    if fixer := _FIXERS.get(diagnostic.code):
        fixes += fixer(document, diagnostic)
    return [*fixes, *expectation(document, diagnostic)]
