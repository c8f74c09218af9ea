"""The rules that ops with regions share: entry arguments and yielded values."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlir_ir.dialects.shared.type_lists import mismatch, types_match, types_of
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.form import Form, Operand, RegionHeader
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.model.types import Type


class Yield(NamedTuple):
    """How a block ends. `op` is None when the terminator is implicit."""

    op: Operation | None
    operands: Sequence[Operand]


def _is_empty(header: RegionHeader) -> bool:
    """Whether a region is left out, or is `{}` with no arguments."""
    return header.hole is None and not header.opaque and not header.arguments


def is_absent(region: Region) -> bool:
    """Whether a region is known to have no block, however that is written."""
    header = region.header
    return header is not None and (_is_empty(header) or not (region.blocks or header.opaque))


def is_inside(op: Operation, names: Sequence[str]) -> Iterator[Finding]:
    """A dump of one function does not show what is around it."""
    if names and not op.block.region.scope.section.partial and not any(map(op.enclosing, names)):
        yield Finding("wrong-parent", None, f"{op.name} must be inside {' or '.join(names)}")


def entry_block(region: Region) -> Block | None:
    """A region's first block, if it has one whose arguments are known."""
    return region.blocks[0] if region.blocks and region.blocks[0].understood else None


def entry_arguments_match(
    region: Region, expected: Sequence[Type], authority: str, noun: str = "block argument"
) -> Iterator[Finding]:
    """A region's entry arguments against the types that its op gives them."""
    if block := entry_block(region):
        yield from types_match(block.arguments, expected, noun, authority)


def yielded(region: Region, terminator: str) -> Yield | None:
    """How a region of one block ends; None if that is unknown, or not with `terminator`."""
    if len(region.blocks) != 1 or (region.header and region.header.opaque):
        return None
    last = region.blocks[0].terminator
    # Another dialect's op is not the terminator, even if nothing else is known about it.
    if last and not last.form.definition and last.form.generic and last.form.understood:
        last = last if last.name.partition(".")[0] == terminator.partition(".")[0] else None
    if last:
        usable = last.form.name == terminator and last.form.valid
        return Yield(last, last.form.operands) if usable else None
    form = region.parent.form if region.parent else None
    implied = form and not form.generic and form.definition and form.definition.implicit_terminator
    return Yield(None, ()) if implied == terminator else None


def ends_with(region: Region) -> str | None:
    """The terminator written in a region of one block: "" if it has none, and None if unknown."""
    if len(region.blocks) > 1 or (region.header and region.header.opaque):
        return None
    last = region.blocks[0].terminator if region.blocks else None
    if last is None:
        return ""
    return last.name if last.form.definition else None


def on_parent(finding: Finding, terminator: Operation | None) -> Finding:
    """Moves a finding about a terminator to the name of the op that holds it, with a link back."""
    related = Related(terminator, "the region ends here", finding.at) if terminator else None
    return finding._replace(at=None, related=related)


def yields_match(
    region: Region,
    terminator: str,
    expected: Sequence[Type],
    authority: str,
    blame_terminator: bool = False,
) -> Iterator[Finding]:
    """What a region yields against what its op needs, for a rule on that op.

    The finding is on the op, or on the terminator if that is blamed and written out.
    """
    end = yielded(region, terminator)
    if end and (finding := mismatch(end.operands, expected, "yielded value", authority)):
        if blame_terminator and end.op:
            yield finding._replace(owner=end.op, related=Related(region.parent, "yielded to here"))
        else:
            yield on_parent(finding, end.op)


def results_are_yielded(op: Operation, terminator: str, blame: bool = False) -> Iterator[Finding]:
    """Each of an op's regions yields its results. Only the first region that does not is named."""
    results, authority = types_of(op.form.results), f"{op.name} returns"
    for region in op.regions:
        for finding in yields_match(region, terminator, results, authority, blame):
            yield finding
            return


def branches_yield_the_results(
    op: Operation, terminator: str, blame: bool = False
) -> Iterator[Finding]:
    """`results_are_yielded` for an if, which may leave out its else only when it has no results."""
    if op.form.results and is_absent(op.regions[1]):
        results = counted(len(op.form.results), "result")
        yield Finding(
            "invalid-region", None, f"this has {results}, so it needs an else that yields"
        )
    else:
        yield from results_are_yielded(op, terminator, blame)


def initial_values_match(form: Form, group: str) -> Iterator[Finding]:
    """The values that a loop starts with have the types of its results."""
    results = types_of(form.results)
    yield from types_match(form.group(group), results, "initial value", "the loop returns")


def loop_carries_its_results(
    op: Operation, variable: Type, terminator: str, blame: bool = False
) -> Iterator[Finding]:
    """A loop's body takes the induction variable and the carried values, and yields the latter."""
    body, results = op.regions[0], types_of(op.form.results)
    if op.form.generic:
        yield from entry_arguments_match(body, [variable, *results], "the loop passes")
    yield from yields_match(body, terminator, results, "the loop carries", blame)
