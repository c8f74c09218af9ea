"""The edits that would remove a finding."""

from collections.abc import Callable, Iterable

from mlir_analyzer.features.fixes import QuickFix
from mlir_analyzer.features.fixes.expected_error import expectation
from mlir_analyzer.features.fixes.nearest_name import nearest_names
from mlir_analyzer.features.fixes.needed_type import needed_element, needed_types
from mlir_analyzer.features.fixes.old_forms import todays_form
from mlir_analyzer.features.fixes.terminator import missing_terminators, parents_terminator
from mlir_analyzer.features.fixes.trial import Repair, works
from mlir_analyzer.features.fixes.upgrade import upgraded
from mlir_analyzer.features.lit.fixes import active_prefix, known_capture
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document

_Fixer = Callable[[Document, Diagnostic], Iterable[QuickFix]]
_FIXERS: dict[str, tuple[_Fixer, ...]] = {
    "syntax-error": (todays_form,),
    "unknown-keyword": (todays_form,),
    "unknown-op": (todays_form, parents_terminator),
    "undefined-value": (nearest_names,),
    "undefined-block": (nearest_names,),
    "undefined-symbol": (nearest_names,),
    "undefined-alias": (nearest_names,),
    "type-mismatch": (needed_types,),
    "element-type-mismatch": (needed_element,),
    "wrong-parent": (parents_terminator,),
    "missing-terminator": (missing_terminators,),
    "count-mismatch": (missing_terminators,),
    "invalid-region": (missing_terminators,),
    "undefined-capture": (known_capture,),
    "inactive-prefix": (active_prefix,),
}


def quick_fixes(document: Document, diagnostic: Diagnostic) -> list[QuickFix]:
    """The likeliest first. Each is tried out, which may replace the document's ops by new ones."""
    if diagnostic.expected:
        return []
    current = (each for each in document.diagnostics() if each[:5] == diagnostic[:5])
    diagnostic = next(current, diagnostic)
    fixes, comments = candidates(document, diagnostic), list(expectation(document, diagnostic))
    # An upgrade analyses the text a second time, which is too dear for each finding of a fix-all.
    if upgrades := list(upgraded(document, diagnostic)):
        fixes = [*upgrades, *(it for it in fixes if it.edits != upgrades[0].edits)]
    return [*(it for it in fixes if works(document, [Repair(it.edits, diagnostic)])), *comments]


def candidates(document: Document, diagnostic: Diagnostic) -> list[QuickFix]:
    """The fixes to try, the likeliest first. The edits of each are in order."""
    if diagnostic.expected:
        return []
    fixes = [it for fixer in _FIXERS.get(diagnostic.code, ()) for it in fixer(document, diagnostic)]
    if diagnostic.fix:
        title, edit = diagnostic.fix
        fixes.insert(0, QuickFix(title, [edit], diagnostic.safe_fix))
    return fixes
