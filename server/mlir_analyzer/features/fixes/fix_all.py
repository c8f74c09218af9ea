"""Applies every fix that is safe."""

from collections.abc import Callable, Iterable

from mlir_analyzer.features.fixes.quick_fixes import quick_fixes
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import TextEdit, applied

# One fix can uncover another, as when a mended op name lets its keywords be read.
_ROUNDS = 10


def fix_all(document: Document, find: Callable[[], Iterable[Diagnostic]]) -> int:
    """Edits the document until what `find` reports has no safe fix. Returns how many it made."""
    count = 0
    for _ in range(_ROUNDS):
        fixes = {
            tuple(fix.edits) for each in find() for fix in quick_fixes(document, each) if fix.safe
        }
        edits: list[TextEdit] = []
        for fix in sorted(fixes):
            # One that touches the last waits for the next round.
            if not edits or fix[0].start > edits[-1].end:
                edits += fix
                count += 1
        if not edits:
            break
        document.replace(applied(document.text, edits))
    return count
