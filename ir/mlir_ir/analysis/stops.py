"""Where an expected error stops the project's tool, so that it never sees the errors beyond."""

import re
from collections.abc import Iterable

from mlir_ir.analysis.diagnostics import Diagnostic, op_of
from mlir_ir.analysis.nesting import unit_of
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Block, Operation
from mlir_ir.model.section import Alias, Section
from mlir_ir.model.term import differ
from mlir_ir.ods.registry import Dialects
from mlir_ir.syntax.segments import Segment
from mlir_ir.syntax.source import Source

_TERM_DIALECT = re.compile(r"[#!](\w+)[.<]")
# The parser reports these where it meets them, and the next only when it has read to the end.
_ON_SIGHT = ("redefined-value", "redefined-block", "undefined-alias", "syntax-error")
_AT_THE_END = ("undefined-value", "undefined-block")
NOT_ABOUT_THE_TEXT = ("opt-failure", "limit-exceeded", "internal-error")
_ALWAYS_SHOWN = ("opt-diagnostic", *NOT_ABOUT_THE_TEXT)


class Stops:
    """`unmet` are the lines with an expectation that no error of ours meets."""

    def __init__(
        self, source: Source, dialects: Dialects, met: Iterable[Diagnostic], unmet: Iterable[int]
    ) -> None:
        self._dialects = dialects
        # The offset at which the parser may stop, in each section where it may.
        self._parsed_to: dict[Section | None, int] = {}
        self._unverified: set[Section | None] = set()
        for each in met:
            if _is_parse_error(each):
                self._stop_parsing(each.subject, each.start)
            elif (op := op_of(each.subject)) and self._has_own_term(op, op.segment):
                self._stop_parsing(op, source.span(op.segment)[0])
            elif (op := op_of(each.subject)) and op.form.understood and self._may_not_verify(op):
                self._unverified.add(_section(op))
        for line in unmet:
            within = 0 <= line < source.line_count
            segment = source.segment_at(source.line_start(line + 1) - 1) if within else None
            if segment is None:
                continue
            unit = unit_of(segment)
            if self._may_not_parse(unit, segment):
                self._stop_parsing(unit, source.span(segment)[0])
            elif isinstance(unit, Operation) and self._may_not_verify(unit):
                self._unverified.add(_section(unit))

    def hide(self, diagnostic: Diagnostic) -> bool:
        section = _section(diagnostic.subject)
        # What the tool itself reports, it has seen.
        if section is None or diagnostic.code in _ALWAYS_SHOWN:
            return False
        if section in self._parsed_to:
            passed = diagnostic.start < self._parsed_to[section]
            return not (passed and _is_parse_error(diagnostic))
        if section in self._unverified:
            return not _is_parse_error(diagnostic) and diagnostic.code not in _AT_THE_END
        return False

    def _stop_parsing(self, subject: object, offset: int) -> None:
        section = _section(subject)
        self._parsed_to[section] = min(offset, self._parsed_to.get(section, offset))

    def _may_not_parse(self, unit: object, segment: Segment) -> bool:
        form = unit.form if isinstance(unit, (Operation, Block)) else None
        if form and (not form.understood or (self._is_own(form) and not form.generic)):
            return True
        return isinstance(unit, Alias) or self._has_own_term(unit, segment)

    def _has_own_term(self, unit: object, segment: Segment) -> bool:
        """The parser runs the verifier of a type or an attribute where it meets one."""
        texts = [segment.text]
        if isinstance(unit, (Operation, Block)) and unit.form:
            texts += [term.text for term in unit.form.aliases.values() if term]
        names = {name for text in texts for name in _TERM_DIALECT.findall(text)}
        return any(map(self._dialects.is_downstream, names))

    def _may_not_verify(self, op: Operation) -> bool:
        definition = op.form.definition
        if definition is None or self._is_own(op.form):
            return True
        if definition.has_verifier and not definition.has_own_rules:
            return True
        # A dialect verifies its attributes, and may blame an op within the one that has them.
        names = (name for it in (op, *op.ancestors()) for name in it.form.attributes if "." in name)
        return any(self._dialects.is_downstream(name.partition(".")[0]) for name in names)

    def _is_own(self, form: Form) -> bool:
        dialect = form.name.partition(".")[0]
        return form.definition is not None and self._dialects.is_downstream(dialect)


def _is_parse_error(diagnostic: Diagnostic) -> bool:
    """Whether the parser fails right there. An unclosed brace, which has no cause, shows later."""
    unit = diagnostic.cause
    if not isinstance(unit, (Operation, Block)):
        return isinstance(unit, Alias)
    broken = unit.form and unit.form.findings and not unit.form.understood
    if broken or diagnostic.code in _ON_SIGHT:
        return True
    if diagnostic.code != "type-mismatch" or not isinstance(unit, Operation):
        return False
    uses = zip(unit.form.operands, unit.operands, strict=False)
    return any(value and differ(value.type, operand.type) for operand, value in uses)


def _section(subject: object) -> Section | None:
    if isinstance(subject, Alias):
        return subject.section
    op = op_of(subject)
    return op.block.region.scope.section if op else None
