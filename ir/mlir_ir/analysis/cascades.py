"""Leaves out the findings that only repeat a fault which is reported elsewhere."""

from collections.abc import Iterator, Sequence

from mlir_ir.analysis.ledger import Ledger
from mlir_ir.analysis.nesting import unit_of
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation, Value
from mlir_ir.syntax.segments import CLOSING, OPERATION
from mlir_ir.syntax.source import Source

# An op with one of these is right about the types of its results, for all that is known.
_NOT_ABOUT_TYPES = ("undefined-", "use-", "redefined-", "missing-terminator", "misplaced-")


def independent(findings: Sequence[Finding], ledger: Ledger) -> Iterator[Finding]:
    """Those of one op's findings that say something new."""
    said = set()
    for finding in findings:
        value = finding.related.owner if finding.related else None
        if (
            isinstance(value, Value)
            and finding.code == "type-mismatch"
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
    earlier = source.backwards(op.segment)
    next(earlier)
    segment = next(earlier, None)
    before = unit_of(segment) if segment and segment.kind in (OPERATION, CLOSING) else None
    return before if isinstance(before, Operation) and not before.form.understood else None


def hangs_under(source: Source, op: Operation, head: Operation) -> bool:
    """Whether an op is indented further than an unknown one."""
    start = source.span(head.segment)[0]
    outer = len(source.indentation(start))
    # The indentation of a line says nothing about an op that starts in the middle of it.
    if head.form.findings or source.position(start)[1] > outer:
        return False
    return len(source.indentation(source.span(op.segment)[0])) > outer


def _doubtful(value: Value, ledger: Ledger) -> bool:
    """Whether a value's type is in question already, so that its uses are not to blame."""
    if value.name in value.block.region.scope.repeats:
        return True
    return any(
        each.severity == "error"
        and not each.code.startswith(_NOT_ABOUT_TYPES)
        and not _about_later_value(each, value)
        for each in (ledger.findings.get(value.op, ()) if value.op else ())
    )


def _about_later_value(finding: Finding, value: Value) -> bool:
    """In a graph region uses can form a cycle, whose findings must not all excuse each other."""
    other = finding.related.owner if finding.related else None
    if not isinstance(other, Value) or other.op is None or value.op is None:
        return False
    return other.op.segment.order >= value.op.segment.order
