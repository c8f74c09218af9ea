"""Tells which findings exist only because the grammar took part of one op for more ops."""

import re
from collections.abc import Sequence

from mlir_ir.analysis.cascades import hangs_under, unread_op_before
from mlir_ir.analysis.plans import Plans
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation, Region
from mlir_ir.ods.blanking import blank
from mlir_ir.syntax.source import Source

_WORD = re.compile(r"[A-Za-z_][\w$.]*", re.ASCII)


class Misreadings:
    """Holds for one state of the text, since it remembers its answers."""

    def __init__(self, source: Source, plans: Plans) -> None:
        self._source = source
        self._plans = plans
        self._heads: dict[Operation, Operation] = {}
        self._custom: dict[Region, bool] = {}

    def without(self, op: Operation, findings: Sequence[Finding]) -> Sequence[Finding]:
        """An op's findings, less those that a right reading may not give."""
        if self._head(op) is not op or self._is_custom_line(op) or self._has_dictionary(op):
            return ()
        if op.parent and self._has_dictionary(op.parent):
            return ()
        return [each for each in findings if not self._may_be_declared(op, each)]

    def is_custom(self, region: Region) -> bool:
        """Whether braces may be an op's own syntax. One sure op in them shows that they are not."""
        parent = region.parent
        if parent is None or parent.form.understood:
            return False
        if parent.form.has_trait("FunctionOpInterface") and len(parent.bodies) == 1:
            return False
        if region not in self._custom:
            forms = (op.form for block in region.blocks for op in block.operations)
            self._custom[region] = not any(_is_surely_op(form) for form in forms)
        return self._custom[region]

    def _is_custom_line(self, op: Operation) -> bool:
        return "." not in op.name and self.is_custom(op.block.region)

    def _has_dictionary(self, op: Operation) -> bool:
        """Whether a broken op is right once a region such as `{ x.yield }` is a dictionary."""
        if op.form.understood or not op.form.findings or not any(map(_only_word, op.bodies)):
            return False
        text = op.segment.text
        for body in op.bodies:
            text += (_only_word(body) or "\0") + (body.closer.text if body.closer else "")
        return not self._plans.get(blank(text)[0], op.block.region.scope, op.segment).form.findings

    def _may_be_declared(self, op: Operation, finding: Finding) -> bool:
        """Whether an undefined name is in the header of an op whose regions are on a later line."""
        if finding.code != "undefined-value" or not isinstance(finding.at, Operand):
            return False
        segment = self._source.after(op.segments()[-1])
        if segment and isinstance(segment.owner, Operation) and self._head(segment.owner) is op:
            return True
        name = op.names[finding.at.slot]
        return any(self._is_named_above(outer, name) for outer in op.ancestors())

    def _is_named_above(self, op: Operation, name: str) -> bool:
        head = self._head(op)
        return head is not op and name in head.names

    def _head(self, op: Operation) -> Operation:
        """The unknown op of which this is a further, indented line; or else the op itself."""
        source, lines = self._source, [op]
        while lines[-1] not in self._heads and (before := unread_op_before(source, lines[-1])):
            lines.append(before)
        first = lines.pop()
        head = self._heads.setdefault(first, first)
        for line in reversed(lines):
            if not hangs_under(source, line, head):
                head = line
            self._heads[line] = head
        return head


def _is_surely_op(form: Form) -> bool:
    return bool(form.definition or form.understood or ("." in form.name and form.result_names))


def _only_word(region: Region) -> str:
    """The one word that is all of a region; empty if there is more."""
    if len(region.blocks) != 1 or region.blocks[0].segment:
        return ""
    ops = region.blocks[0].operations
    return ops[0].form.text if len(ops) == 1 and _WORD.fullmatch(ops[0].form.text) else ""
