"""Findings placed in the document."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mlir_ir.analysis.aliases import alias_findings
from mlir_ir.analysis.cascades import BraceDamage, independent
from mlir_ir.analysis.misread import Misreadings
from mlir_ir.analysis.nesting import unit_of
from mlir_ir.analysis.places import locate
from mlir_ir.analysis.program import Program
from mlir_ir.analysis.wording import readable
from mlir_ir.findings import Finding, Severity, Span
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.section import Section
from mlir_ir.model.term import Term
from mlir_ir.syntax.edits import TextEdit
from mlir_ir.syntax.source import Source


class Diagnostic(NamedTuple):
    """`subject` is the op, block or alias that it lies in, and `cause` the one whose check made it.

    `expected` means that an `expected-error` comment covers it, and it is then only `info`.
    """

    start: int
    end: int
    severity: Severity
    code: str
    message: str
    related: tuple[Span, str] | None = None
    fix: tuple[str, TextEdit] | None = None
    subject: Any = None
    cause: Any = None
    expected: bool = False
    safe_fix: bool = False


def op_of(subject: object) -> Operation | None:
    """The op that a diagnostic's subject or cause is, or is part of."""
    if isinstance(subject, Value):
        subject = subject.declarer
    if isinstance(subject, Block):
        return subject.region.parent
    return subject if isinstance(subject, Operation) else None


def place(source: Source, unit: object, finding: Finding) -> Diagnostic:
    subject = finding.owner or unit
    start, end = locate(source, subject, finding.at)
    related = fix = None
    if other := finding.related:
        related = locate(source, other.owner, other.at), other.message
    if change := finding.fix:
        span = locate(source, subject, change.at) if change.at else (start, end)
        fix = change.title, TextEdit(*span, change.text)
    message = readable(finding.message, _aliases(subject, unit, other and other.owner))
    facts = finding.severity, finding.code, message, related, fix, subject, unit
    return Diagnostic(start, end, *facts, safe_fix=bool(change and change.safe))


def _aliases(*owners: object) -> dict[str, Term | None]:
    """Those that are written in the ops and labels of a finding."""
    aliases: dict[str, Term | None] = {}
    for owner in owners[::-1]:
        unit = owner.declarer if isinstance(owner, Value) else owner
        if isinstance(unit, (Operation, Block)) and unit.form:
            aliases.update(unit.form.aliases)
    return aliases


def collect(program: Program, source: Source) -> Iterator[Diagnostic]:
    findings: Sequence[Finding]
    damage = BraceDamage(program.pairing)
    misreadings = Misreadings(source, program.plans)
    for unit, findings in program.ledger.findings.items():
        block = unit.block if isinstance(unit, Operation) else unit
        section = block.region.scope.section
        if not section.balanced:
            findings = damage.certain(unit, findings)
        if isinstance(unit, Operation):
            findings = misreadings.without(unit, findings)
        for finding in independent(findings, program.ledger):
            if not (finding.code == "wrong-parent" and _dumped_alone(unit, section)):
                yield place(source, unit, finding)
    for alias in program.faulty_aliases:
        if misreadings.is_custom(alias.region):
            continue
        if alias.section.balanced or not alias.nested:
            yield from (place(source, alias, finding) for finding in alias_findings(alias))
    for op, finding in (
        *program.unchecked.hints(),
        *program.structs.clashes(),
        *program.mixed_releases(),
    ):
        yield place(source, op, finding)
    for segment in damage.innermost_unclosed():
        end, message = source.span(segment)[1], "this `{` is never closed"
        yield Diagnostic(end - 1, end, "error", "syntax-error", message, subject=unit_of(segment))


def faults_once(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """A fault of ours is reported only at the first op that meets it."""
    first = {it.message: it for it in diagnostics[::-1] if it.code == "internal-error"}
    return [it for it in diagnostics if first.get(it.message, it) is it] if first else diagnostics


def _dumped_alone(unit: object, section: Section) -> bool:
    if not section.partial or not isinstance(unit, Operation):
        return False
    return [unit, *unit.ancestors()][-1].name != "builtin.module"
