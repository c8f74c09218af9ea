"""The `// expected-error` comments of test files, which turn errors into expected ones."""

import re

from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.syntax.source import Source

_DIRECTIVE = re.compile(
    r"expected-(error|warning|note|remark)(?:-re)? *(?:@ *([+-]\d{1,9}|above|below|unknown))? *\{\{"
)


def apply_expectations(source: Source, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Marks the errors on expected lines, and drops those that only follow from them.

    Lines are matched rather than messages, since the wording here is not upstream's.
    """
    if not any(each.severity == "error" for each in diagnostics):
        return diagnostics
    lines = _expected_lines(source)
    if not lines:
        return diagnostics
    marked = [
        each._replace(severity="info", expected=True, message=f"expected: {each.message}")
        if each.severity == "error" and not lines.isdisjoint(lines_of(source, each))
        else each
        for each in diagnostics
    ]
    faults = {_op_of(it) for each in marked if each.expected for it in (each.subject, each.cause)}
    faults.discard(None)
    spoilt = {block for op in faults if op for block in _blocks_around(op)}
    return [it for it in marked if it.severity != "error" or not _follows(it, faults, spoilt)]


def _expected_lines(source: Source) -> set[int]:
    directives = [(source.line_of(offset), match) for offset, match in source.search(_DIRECTIVE)]
    taken = {line for line, _ in directives}
    lines = set()
    for line, match in directives:
        kind, where = match.groups()
        if kind != "error" or where == "unknown":
            continue
        if where in ("above", "below"):
            while line in taken:
                line += 1 if where == "below" else -1
            lines.add(line)
        else:
            lines.add(line + int(where or 0))
    return lines


def lines_of(source: Source, diagnostic: Diagnostic) -> set[int]:
    """The lines where upstream may report this fault: it blames whole ops and next tokens."""
    spans = [(diagnostic.start, diagnostic.end)]
    if diagnostic.related:
        spans.append(diagnostic.related[0])
    for op in (_op_of(diagnostic.subject), _op_of(diagnostic.cause)):
        if op:
            spans += map(source.span, op.segments())
            if diagnostic.code in ("syntax-error", "unknown-keyword"):
                following = source.segments(op.segments()[-1])
                next(following)
                spans += [(at := source.span(it)[0], at) for it in [next(following, None)] if it]
    return {
        line
        for start, end in spans
        for line in range(source.line_of(start), source.line_of(end) + 1)
    }


def _op_of(subject: object) -> Operation | None:
    if isinstance(subject, Value):
        subject = subject.declarer
    if isinstance(subject, Block):
        return subject.region.parent
    return subject if isinstance(subject, Operation) else None


def _blocks_around(op: Operation) -> list[Block]:
    return [each.block for each in (op, *op.ancestors())]


def _follows(diagnostic: Diagnostic, faults: set[Operation | None], spoilt: set[Block]) -> bool:
    """Upstream stops at the first error, so a test leaves what comes after it unfinished."""
    op = _op_of(diagnostic.subject)
    if op is None:
        return False
    if not faults.isdisjoint((op, *op.ancestors(), _op_of(diagnostic.cause))):
        return True
    if any(value and value.op and value.op in faults for value in op.operands):
        return True
    ends_block = op.plan.terminator or diagnostic.code == "missing-terminator"
    holds_fault = any(block in spoilt for body in op.bodies for block in body.blocks)
    return holds_fault or (ends_block and op.block in spoilt)
