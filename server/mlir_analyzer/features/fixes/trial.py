"""Tries fixes out, so that none is offered that leaves its finding or brings a new error."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import TextEdit


class Repair(NamedTuple):
    """Edits in order, and the finding that they should remove."""

    edits: Sequence[TextEdit]
    finding: Diagnostic


def works(document: Document, repairs: Sequence[Repair]) -> bool:
    """Whether, made together, they remove their findings and add no error.

    They must be in order, and apart. The text ends as it was, but ops may be new objects.
    """
    edits = [edit for repair in repairs for edit in repair.edits]
    moved = _mover(edits)
    targets = Counter((moved(it.finding.start), it.finding.code) for it in repairs)
    allowed = Counter((moved(it.start), it.code) for it in document.diagnostics()) - targets
    after = [
        (each.start, each.code)
        for each in document.diagnostics_after(edits)
        if each.severity == "error" or each.expected or (each.start, each.code) in targets
    ]
    return Counter(after) <= allowed


def working(document: Document, repairs: Sequence[Repair]) -> list[Repair]:
    """Those that work. Most do, so many are tried at once."""
    if not repairs or works(document, repairs):
        return list(repairs)
    half = len(repairs) // 2
    if not half:
        return []
    first, second = working(document, repairs[:half]), working(document, repairs[half:])
    # Two may each work alone and yet clash. The second half then waits for another round.
    return first if first and second and not works(document, first + second) else first + second


def _mover(edits: Sequence[TextEdit]) -> Callable[[int], int]:
    """Gives where an offset is after the edits. One in replaced text goes to that text's start."""
    ends = [edit.end for edit in edits]
    shifts = list(accumulate((len(it.text) - it.end + it.start for it in edits), initial=0))

    def moved(offset: int) -> int:
        before = bisect_right(ends, offset)
        if before < len(edits):
            offset = min(offset, edits[before].start)
        return offset + shifts[before]

    return moved
