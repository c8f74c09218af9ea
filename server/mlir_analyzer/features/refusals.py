"""What to tell the user of the ops that a lowering leaves."""

from collections.abc import Iterator
from typing import NamedTuple

from mlir_ir.findings import counted
from mlir_ir.syntax.source import Source
from mlir_passes.lowering import Outcome

_LINES_NAMED = 10


class LeftOp(NamedTuple):
    """It stands on `line` now, and on `line_after` once the edits are made. Both count from 0."""

    name: str
    reason: str
    line: int
    line_after: int


def ops_left(source: Source, outcome: Outcome) -> Iterator[LeftOp]:
    edits = list(reversed(outcome.edits))
    added = 0
    for left in outcome.left:
        while edits and edits[-1].end <= left.start:
            start, end, text = edits.pop()
            added += text.count(source.newline[-1]) - (source.line_of(end) - source.line_of(start))
        line = source.line_of(left.start)
        yield LeftOp(left.name, left.reason, line, line + added)


def remarks(lowering: str, source: Source, outcome: Outcome) -> list[str]:
    """A sentence for each reason. The reason leads, since an editor may cut the end off."""
    if outcome.failure or not outcome.left:
        reason = outcome.failure or "there is nothing to change"
        return [f"{_as_sentence(reason)}, so {lowering} changed nothing."]
    by_reason: dict[str, list[LeftOp]] = {}
    for op in ops_left(source, outcome):
        by_reason.setdefault(op.reason, []).append(op)
    return [
        f"{_as_sentence(reason)} ({lowering} left {_listed(ops)})."
        for reason, ops in by_reason.items()
    ]


def _listed(ops: list[LeftOp]) -> str:
    names = {op.name for op in ops}
    what = ops[0].name if len(names) == 1 else counted(len(ops), "op")
    lines = list(dict.fromkeys(str(op.line_after + 1) for op in ops))
    more = f" and {len(lines) - _LINES_NAMED} more" if len(lines) > _LINES_NAMED else ""
    noun = "lines" if len(lines) > 1 else "line"
    return f"{what} on {noun} {', '.join(lines[:_LINES_NAMED])}{more}"


def _as_sentence(reason: str) -> str:
    """A name from the IR keeps its spelling."""
    first = reason.partition(" ")[0]
    return (
        reason[0].upper() + reason[1:] if first in ("it", "its", "the", "there", "line") else reason
    )
