"""The `// expected-error` comments of test files, which turn errors into expected ones."""

import re

from mlir_ir.analysis.diagnostics import Diagnostic, op_of
from mlir_ir.analysis.stops import Stops
from mlir_ir.model.section import Section
from mlir_ir.ods.registry import Dialects
from mlir_ir.syntax.directives import Directive
from mlir_ir.syntax.source import Source

SEVERITIES = ("error", "warning", "note", "remark")
_TARGET = re.compile(r" *(?:@ *([+-]\d{1,9}|above|below|unknown))? *\{\{").match
_EXPECTED = "expected: "
# A wrong name is a slip of its own, unless the op that would have declared it could not be read.
_ABOUT_NAMES = ("undefined-", "redefined-", "unknown-")
# What a terminator has when it was written only to end its block.
_UNFINISHED = ("count-mismatch", "wrong-parent")


def apply_expectations(
    source: Source, dialects: Dialects, diagnostics: list[Diagnostic]
) -> list[Diagnostic]:
    """Marks the errors on expected lines, and drops those that only follow from them.

    Lines are matched rather than messages, since the wording here is not upstream's.
    """
    if not any(map(_may_be_error, diagnostics)):
        return diagnostics
    lines = _expected_lines(source)
    if not lines:
        return diagnostics
    marked = [
        as_expected(each)
        if _may_be_error(each) and not lines.isdisjoint(lines_of(source, each))
        else each
        for each in diagnostics
    ]
    expected = [each for each in marked if each.expected]
    unmet = lines.difference(*[lines_of(source, each) for each in expected])
    faults, stops = _Faults(expected), Stops(source, dialects, expected, unmet)
    return [
        each
        for each in marked
        if each.severity != "error" or not (faults.explain(each) or stops.hide(each))
    ]


def _may_be_error(diagnostic: Diagnostic) -> bool:
    return diagnostic.severity == "error" or diagnostic.code == "unfamiliar-syntax"


def as_expected(error: Diagnostic) -> Diagnostic:
    return error._replace(severity="info", expected=True, message=_EXPECTED + error.message)


def own_message(diagnostic: Diagnostic) -> str:
    """What it says whether or not it is expected."""
    return diagnostic.message[len(_EXPECTED) :] if diagnostic.expected else diagnostic.message


class _Faults:
    """The ops with expected errors. Upstream stops at those, so tests leave the rest unfinished."""

    def __init__(self, expected: list[Diagnostic]) -> None:
        culprits = (op_of(it) for each in expected for it in (each.subject, each.cause))
        self.ops = {op for op in culprits if op}
        self.blocks = {it.block for op in self.ops for it in (op, *op.ancestors())}
        self.holders = {outer for op in self.ops for outer in op.ancestors()}
        self.names = {_missing_name(each) for each in expected} - {None}

    def explain(self, diagnostic: Diagnostic) -> bool:
        op, code = op_of(diagnostic.subject), diagnostic.code
        if op is None:
            return False
        around = [it for it in (op, *op.ancestors(), op_of(diagnostic.cause)) if it in self.ops]
        if code.startswith(_ABOUT_NAMES):
            unread = any(it and not it.form.understood for it in around)
            return unread or _missing_name(diagnostic) in self.names
        if around or op in self.holders:
            return True
        if any(value and value.op in self.ops for value in op.operands):
            return True
        ends_block = code.endswith("-terminator") or (op.plan.terminator and code in _UNFINISHED)
        return ends_block and op.block in self.blocks


def _missing_name(diagnostic: Diagnostic) -> tuple[Section, str] | None:
    """Upstream reports only one use of a name that is not defined."""
    op = op_of(diagnostic.subject)
    if op is None or not diagnostic.code.startswith("undefined-"):
        return None
    return op.block.region.scope.section, own_message(diagnostic)


def read_expectation(directive: Directive) -> tuple[str, str] | None:
    """Its severity, and what follows its `@`, if anything does."""
    severity, target = directive.keyword.split("-")[1], _TARGET(directive.rest)
    return (severity, target[1] or "") if target and severity in SEVERITIES else None


def _expected_lines(source: Source) -> set[int]:
    directives = [
        (source.line_of(offset), read)
        for offset, each in source.directives("expectation")
        if (read := read_expectation(each))
    ]
    taken = {line for line, _ in directives}
    lines = set()
    # The ends of the run of lines with directives that was last looked at.
    above = below = -1
    for line, (kind, where) in directives:
        if kind != "error" or where == "unknown":
            continue
        if where in ("above", "below"):
            if line >= below:
                above = below = line
                while above in taken:
                    above -= 1
                while below in taken:
                    below += 1
            lines.add(below if where == "below" else above)
        else:
            lines.add(line + int(where or 0))
    return lines


def lines_of(source: Source, diagnostic: Diagnostic) -> set[int]:
    """The lines where upstream may report this fault: it blames whole ops and next tokens."""
    spans = [(diagnostic.start, diagnostic.end)]
    if diagnostic.related:
        span, _ = diagnostic.related
        # An earlier definition gets only a note.
        if span[0] > diagnostic.start or not diagnostic.related_is_definition:
            spans.append(span)
    for op in (op_of(diagnostic.subject), op_of(diagnostic.cause)):
        if op:
            spans += map(source.span, op.segments())
            unreadable = diagnostic.code in ("syntax-error", "unknown-keyword")
            if unreadable and (following := source.after(op.segments()[-1])):
                start = source.span(following)[0]
                spans.append((start, start))
    return {
        line
        for start, end in spans
        for line in range(source.line_of(start), source.line_of(end) + 1)
    }
