"""Leaves out the findings that only repeat a fault which is reported elsewhere."""

from collections.abc import Iterator, Sequence

from mlir_ir.analysis.ledger import Ledger
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Value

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


def _doubtful(value: Value, ledger: Ledger) -> bool:
    """Whether a value's type is in question already, so that its uses are not to blame."""
    if value.name in value.block.region.scope.repeats:
        return True
    return any(
        each.severity == "error" and not each.code.startswith(_NOT_ABOUT_TYPES)
        for each in (ledger.findings.get(value.op, ()) if value.op else ())
    )
