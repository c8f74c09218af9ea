"""Findings placed in the document."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mlir_ir.analysis.cascades import independent
from mlir_ir.analysis.misread import Misreadings
from mlir_ir.analysis.places import locate
from mlir_ir.analysis.program import Program
from mlir_ir.analysis.scope import Section
from mlir_ir.findings import Finding, Severity, Span
from mlir_ir.model.operation import Block, Operation, Region, Value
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
    facts = finding.severity, finding.code, finding.message, related, fix, subject, unit
    return Diagnostic(start, end, *facts, safe_fix=bool(change and change.safe))


def collect(program: Program, source: Source) -> Iterator[Diagnostic]:
    findings: Sequence[Finding]
    misreadings = Misreadings(source, program.plans)
    for unit, findings in program.ledger.findings.items():
        block = unit.block if isinstance(unit, Operation) else unit
        section = block.region.scope.section
        if not section.balanced:
            # With a brace missing, what an op is inside is a guess.
            findings = unit.form.findings if unit.form else ()
        if isinstance(unit, Operation):
            findings = misreadings.without(unit, findings)
        for finding in independent(findings, program.ledger):
            if not (finding.code == "wrong-parent" and _dumped_alone(unit, section)):
                yield place(source, unit, finding)
    for alias in program.faulty_aliases:
        if misreadings.is_custom(alias.region):
            continue
        if alias.section.balanced or not alias.nested:
            yield from (place(source, alias, finding) for finding in alias.findings())
    for op, finding in (*program.unchecked.hints(), *program.structs.clashes()):
        yield place(source, op, finding)
    for section in program.sections:
        if section.unclosed:
            yield _unclosed(source, section)


def faults_once(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """A fault of ours is reported only at the first op that meets it."""
    first = {it.message: it for it in diagnostics[::-1] if it.code == "internal-error"}
    return [it for it in diagnostics if first.get(it.message, it) is it] if first else diagnostics


def _dumped_alone(unit: object, section: Section) -> bool:
    if not section.partial or not isinstance(unit, Operation):
        return False
    return [unit, *unit.ancestors()][-1].name != "builtin.module"


def _unclosed(source: Source, section: Section) -> Diagnostic:
    """Blames the first region whose `}` is indented as if it closed an outer one."""

    def misaligned(region: Region) -> bool:
        assert region.parent
        if not region.closer:
            return False
        closer, head = source.span(region.closer)[0], source.span(region.parent.segment)[0]
        return len(source.indentation(closer)) < len(source.indentation(head))

    bodies = (body for op in section.unclosed[0].walk() for body in op.bodies)
    suspects = [body for body in bodies if misaligned(body)]
    region = min(suspects, key=_closer_order) if suspects else section.unclosed[-1]
    assert region.opener
    end = source.span(region.opener)[1]
    message = "this `{` is never closed"
    return Diagnostic(end - 1, end, "error", "syntax-error", message, subject=region.parent)


def _closer_order(region: Region) -> tuple[int, int]:
    assert region.closer
    return region.closer.order
