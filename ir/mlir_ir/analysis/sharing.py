"""Shares the functions of a long text among copies of the process.

A copy runs the same analysis, and says only which of its functions bear on the diagnostics. Those
are then read here, so no finding is ever passed on or merged.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from mlir_ir.analysis.budget import LimitError
from mlir_ir.analysis.diagnostics import op_of
from mlir_ir.analysis.first_analysis import FirstAnalysis
from mlir_ir.model.operation import Operation

# The first release that accepts a share, and the numbers of its functions that must be read.
_Summary = tuple[str, list[int]]
# Each copy takes memory, and with this many the outline is most of the time.
_MOST_SHARES = 8


class Cores(NamedTuple):
    """`run` does the first task itself and each other in a copy, whose result is None if it fails.

    A core is not given fewer than `least_share` ops and blocks.
    """

    number: int
    run: Callable[[Sequence[Callable[[], Any]]], list[Any]]
    least_share: int = 4_000


def worth_reading(analysis: FirstAnalysis, cores: Cores) -> list[Operation]:
    """Of an analysis that has its outline. One share is read along the way."""
    functions = analysis.functions
    count = min(cores.number, analysis.size // cores.least_share, len(functions), _MOST_SHARES)
    if count < 2 or _looks_anywhere(analysis):
        return functions
    analysis.is_out_of_order = True
    own, *others = _shares(analysis, count)
    tasks = [partial(_summary, analysis, own), *[partial(_tried, analysis, it) for it in others]]
    summaries: list[_Summary | None] = cores.run(tasks)
    known = [each for each in summaries if each]
    # Shares that disagree on the release may be why none fits the whole text.
    if len(known) < len(tasks) or len({release for release, _ in known}) > 1:
        return functions
    return [functions[number] for _, numbers in known for number in numbers]


def _looks_anywhere(analysis: FirstAnalysis) -> bool:
    """Whether choosing the diagnostics may look at ops that have none."""
    program, expected = analysis.program, analysis.source.comments.having("expectation")
    return bool(program.pairing.unpaired or program.faulty_aliases or expected)


def _shares(analysis: FirstAnalysis, count: int) -> list[list[Operation]]:
    """Runs of neighbours, which share forms, with about as much text in each."""
    starts = [analysis.source.span(function.segment)[0] for function in analysis.functions]
    length = analysis.source.span(analysis.functions[-1].segments()[-1])[1] - starts[0]
    shares: dict[int, list[Operation]] = {}
    for function, start in zip(analysis.functions, starts, strict=True):
        shares.setdefault((start - starts[0]) * count // length, []).append(function)
    return list(shares.values())


def _tried(analysis: FirstAnalysis, share: list[Operation]) -> _Summary | None:
    try:
        return _summary(analysis, share)
    except LimitError:
        return None


def _summary(analysis: FirstAnalysis, share: list[Operation]) -> _Summary | None:
    """None if the share cannot be judged apart from the others."""
    program, functions = analysis.program, analysis.functions
    for _ in analysis.analyse(share):
        pass
    release = next(program.releases(), None)
    if release is None or not program.budget.is_untouched:
        return None
    ops = [op for op in map(op_of, program.ledger.findings) if op]
    ops += [op for op, _ in program.unchecked.hints()]
    ops += program.structs.first_uses()
    holders = {outer for op in ops for outer in [op, *op.ancestors()]}
    return release, [number for number, it in enumerate(functions) if it in holders]
