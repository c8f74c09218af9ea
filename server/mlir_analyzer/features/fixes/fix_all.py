"""Applies fixes unseen: those that are safe, or on request the likeliest guesses too."""

from collections.abc import Callable, Iterable

from mlir_analyzer.features.fixes.quick_fixes import candidates
from mlir_analyzer.features.fixes.trial import Repair, working
from mlir_analyzer.features.lookup.conflicts import conflict_line
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import TextEdit, applied

# One fix can uncover another, and one that touches the last waits for the next round.
_ROUNDS = 10


def fix_all(
    document: Document, find: Callable[[], Iterable[Diagnostic]], unsafe: bool = False
) -> int:
    """Edits the document until what `find` reports has no fix left. Returns how many it made."""
    if conflict_line(document.source) is not None:
        return 0
    count = 0
    failed: set[tuple[TextEdit, ...]] = set()
    for _ in range(_ROUNDS):
        chosen = []
        for finding in find():
            fixes = (tuple(it.edits) for it in candidates(document, finding) if it.safe or unsafe)
            if edits := next((each for each in fixes if each not in failed), None):
                chosen.append(Repair(edits, finding))
        repairs = _apart(chosen)
        if not repairs:
            break
        if made := working(document, repairs):
            document.replace(applied(document.text, [edit for it in made for edit in it.edits]))
            count += len(made)
            failed.clear()
        else:
            failed.update(tuple(repair.edits) for repair in repairs)
    return count


def _apart(repairs: list[Repair]) -> list[Repair]:
    kept: list[Repair] = []
    for repair in sorted(repairs, key=lambda each: each.edits[0]):
        if not kept or repair.edits[0].start > kept[-1].edits[-1].end:
            kept.append(repair)
    return kept
