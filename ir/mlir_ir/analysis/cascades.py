"""Leaves out the findings that only repeat a fault which is reported elsewhere."""

from collections.abc import Iterator, Sequence

from mlir_ir.analysis.ledger import Ledger
from mlir_ir.analysis.nesting import Unit, op_of, unit_of
from mlir_ir.analysis.pairing import Pairing
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation, Region, Value
from mlir_ir.syntax.segments import CLOSING, OPERATION, Segment
from mlir_ir.syntax.source import Source

# An op with one of these is right about the types of its results, for all that is known.
_NOT_ABOUT_TYPES = ("undefined-", "use-", "redefined-", "missing-terminator", "misplaced-")


class BraceDamage:
    """Where a brace has no partner, what an op is inside is a guess: in the function around it."""

    def __init__(self, pairing: Pairing) -> None:
        self._unclosed = {segment: op_of(segment) for segment in pairing.unclosed}
        # An unclosed region may have taken in other functions, which a stray `}` cannot cause.
        self._with_all_inside = {_home(op.bodies[-1]) for op in self._unclosed.values()}
        self._homes = set(self._with_all_inside)
        for stray in map(op_of, pairing.strays):
            self._homes.add(_home(stray.block.region))
            self._homes.update(_cut_short_by(stray))

    def certain(self, unit: Unit, findings: Sequence[Finding]) -> Sequence[Finding]:
        """Those of a unit's findings that hold however the braces were meant."""
        region = unit.block.region if isinstance(unit, Operation) else unit.region
        own = unit.bodies if isinstance(unit, Operation) else ()
        damaged = not self._homes.isdisjoint((_home(region), *own))
        while region.parent and not damaged:
            damaged = region in self._with_all_inside
            region = region.parent.block.region
        if damaged:
            return unit.form.findings if unit.form else ()
        return [finding for finding in findings if finding.code != "undefined-symbol"]

    def innermost_unclosed(self) -> list[Segment]:
        """A text that is cut short leaves many open, and one finding says so."""
        outer = {each for op in self._unclosed.values() for each in op.ancestors()}
        return [segment for segment, op in self._unclosed.items() if op not in outer]


def _cut_short_by(stray: Operation) -> Sequence[Region]:
    """The function before a stray `}`, whose own `}` may be the one too many."""
    ops = stray.block.operations
    earlier = (ops[index] for index in range(ops.index(stray), -1, -1))
    return next(
        (op.bodies for op in earlier if op.bodies and op.bodies[0].scope.manner.isolated), ()
    )


def _home(region: Region) -> Region:
    """The nearest region that uses no values from outside."""
    while region.parent and not region.scope.manner.isolated:
        region = region.parent.block.region
    return region


def independent(findings: Sequence[Finding], ledger: Ledger) -> Iterator[Finding]:
    """Those of one op's findings that say something new."""
    said = set()
    for finding in findings:
        value = finding.related.owner if finding.related else None
        if (
            isinstance(value, Value)
            and finding.code == "type-mismatch"
            and finding.at is not None
            and _doubtful(value, ledger)
        ):
            continue
        key = finding.message, finding.owner
        if key not in said:
            said.add(key)
            yield finding


def continues_unknown_op(source: Source, op: Operation) -> bool:
    """Whether what failed to read as an op is a further, indented line of an unknown one."""
    before = unread_op_before(source, op) if op.form.findings else None
    return before is not None and hangs_under(source, op, before)


def unread_op_before(source: Source, op: Operation) -> Operation | None:
    """The op that this one may be a further line of, since neither could be read."""
    if op.form.understood or op.form.result_names:
        return None
    segment = source.before(op.segment)
    before = unit_of(segment) if segment and segment.kind in (OPERATION, CLOSING) else None
    return before if isinstance(before, Operation) and not before.form.understood else None


def hangs_under(source: Source, op: Operation, head: Operation) -> bool:
    """Whether an op is indented further than an unknown one."""
    start = source.span(head.segment)[0]
    outer = len(source.indentation(start))
    broken = any(finding.code != "unfamiliar-syntax" for finding in head.form.findings)
    # The indentation of a line says nothing about an op that starts in the middle of it.
    if broken or source.position(start)[1] > outer:
        return False
    return len(source.indentation(source.span(op.segment)[0])) > outer


def _doubtful(value: Value, ledger: Ledger) -> bool:
    """Whether a value's type is in question already, so that its uses are not to blame."""
    if value.name in value.block.region.scope.repeats:
        return True
    holder = value.block.region.parent
    if value.op is None and holder:
        faults = (it for it in ledger.findings.get(holder, ()) if it.code == "type-mismatch")
        return any(each.related and each.related.owner is value for each in faults)
    return any(
        each.severity == "error"
        and not each.code.startswith(_NOT_ABOUT_TYPES)
        and not _about_later_value(each, value)
        and not _about_attribute(each, value)
        for each in (ledger.findings.get(value.op, ()) if value.op else ())
    )


def _about_attribute(finding: Finding, value: Value) -> bool:
    """An op that was read, and whose attribute is at fault, still gives the type that it says."""
    form, at = value.declarer.form, finding.at
    if form is None or not form.understood or not isinstance(at, tuple):
        return False
    written = form.results[value.index].span if value.index < len(form.results) else form.span
    spans = form.attribute_spans.values()
    apart = [it for it in spans if not it[0] <= written[0] < it[1]] if written != form.span else []
    return any(start <= at[0] < end for start, end in apart)


def _about_later_value(finding: Finding, value: Value) -> bool:
    """In a graph region uses can form a cycle, whose findings must not all excuse each other."""
    other = finding.related.owner if finding.related else None
    if not isinstance(other, Value) or other.op is None or value.op is None:
        return False
    return other.op.segment.order >= value.op.segment.order
