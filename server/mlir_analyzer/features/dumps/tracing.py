"""Follows an op through a dump, to the pass that made it and the one that removed it."""

from typing import NamedTuple

from mlir_analyzer.features.dumps.alignment import successors
from mlir_analyzer.features.dumps.copies import Line
from mlir_analyzer.features.dumps.history import PassRun, Succession, history
from mlir_ir.syntax.segments import Segment
from mlir_ir.syntax.source import Source


class End(NamedTuple):
    """The op's first or last copy. `step` is None if the log does not show it come, or go."""

    segment: Segment
    step: PassRun | None


class Life(NamedTuple):
    name: str
    first: End
    last: End


def life_of(source: Source, segment: Segment) -> Life | None:
    """`segment` starts an op. None if that is in no dump."""
    steps, links = history(source)
    lines = (it for step in steps for it in step.tree.lines() if it.segment is segment)
    line = next(lines, None)
    if line is None:
        return None
    backwards = [Succession(new, old, step) for old, new, step in reversed(links)]
    return Life(line.op_name, _followed(line, backwards), _followed(line, links))


def _followed(line: Line, links: list[Succession]) -> End:
    for old, new, step in links:
        before = old.lines()
        if line not in before:
            continue
        after = new.lines()
        if [it.text for it in before] == [it.text for it in after]:
            line = after[before.index(line)]
        elif following := successors(old, new).get(line):
            line = following
        else:
            return End(line.segment, step)
    return End(line.segment, None)
