"""Runs every check on an op or a block, and records what was found."""

from collections.abc import Sequence

from mlir_ir.analysis import symbols
from mlir_ir.analysis.aliases import undefined_locations
from mlir_ir.analysis.ledger import Ledger, Symbol
from mlir_ir.analysis.nesting import Unit
from mlir_ir.analysis.plans import context_rules
from mlir_ir.analysis.rereading import alternatives
from mlir_ir.analysis.structure import block_structure, op_structure
from mlir_ir.analysis.uses import bind, check_redefinitions
from mlir_ir.faults import InternalError, NotYetError, guarded
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import SymbolRefAttr
from mlir_ir.model.operation import Operation, Value
from mlir_ir.ods.hooks import Context, ContextRule


class UnreadError(NotYetError):
    """A rule has asked for what is in functions that have not been read."""

    def __init__(self, functions: list[Operation]) -> None:
        self.functions = functions


def check(unit: Unit, ledger: Ledger) -> None:
    """Everything but the rules, which wait until all uses are bound."""
    if not isinstance(unit, Operation):
        ledger.report(unit, list(block_structure(unit)))
        if unit.form and unit.form.aliases:
            ledger.report(unit, undefined_locations(unit.form, unit.region.scope.section))
        check_redefinitions(unit, ledger)
        return
    if unit.form.findings:
        ledger.report(unit, unit.form.findings)
    if unit.form.aliases:
        ledger.report(unit, undefined_locations(unit.form, unit.block.region.scope.section))
    bind(unit, ledger)
    check_redefinitions(unit, ledger)
    if unit.plan.placed:
        ledger.report(unit, [*op_structure(unit), *symbols.symbol_clash(unit)])


def run_rules(op: Operation, ledger: Ledger) -> None:
    context = WatchingContext(op, ledger)
    found = _found_by(op.plan.rules, op, context)
    if found and _has_error(found) and _passes_in_another_release(op, context):
        found = [each for each in found if each.severity != "error"]
    ledger.report(op, found)


def _found_by(rules: Sequence[ContextRule], op: Operation, context: Context) -> list[Finding]:
    found: list[Finding] = []
    for rule in rules:
        try:
            found += guarded(_findings, rule, op, context)
        except InternalError as error:
            found.append(error.finding)
    return found


def _has_error(findings: Sequence[Finding]) -> bool:
    return any(each.severity == "error" for each in findings)


def _passes_in_another_release(op: Operation, context: Context) -> bool:
    form = op.form
    for other in alternatives(op.plan):
        if not other.valid or context_rules(other) == context_rules(form):
            continue
        op.form = other
        try:
            if not _has_error(_found_by(context_rules(other), op, context)):
                return True
        finally:
            op.form = form
    return False


def _findings(rule: ContextRule, op: Operation, context: Context) -> list[Finding]:
    return list(rule(op, context))


class WatchingContext:
    """The `Context` of one op's rules."""

    __slots__ = ("_ledger", "_op")

    def __init__(self, op: Operation, ledger: Ledger) -> None:
        self._op = op
        self._ledger = ledger

    def definition(self, value: Value) -> Operation | None:
        self._ledger.watch(self._op, value.declarer)
        return value.op

    def users(self, value: Value) -> Sequence[Operation]:
        self._ledger.watch(self._op, value)
        return value.users

    def contents(self, op: Operation) -> Sequence[Operation]:
        for body in op.bodies:
            self._ledger.watch(self._op, body)
        ops = [inner for body in op.bodies for inner in body.walk()]
        unread = self._ledger.unread
        if unread and (functions := [each for each in [op, *ops] if each in unread]):
            raise UnreadError(functions)
        return ops

    def symbol(self, reference: SymbolRefAttr, start: Operation) -> Operation | None:
        found, _ = self._lookup(reference, start)
        return found if found and found.form.valid and found.form.definition else None

    def undefined(self, reference: SymbolRefAttr, start: Operation) -> bool:
        found, certain = self._lookup(reference, start)
        return certain and not found

    def _lookup(self, reference: SymbolRefAttr, start: Operation) -> tuple[Operation | None, bool]:
        for name in reference.path:
            self._ledger.watch(self._op, Symbol(name))
        return symbols.lookup(reference.path, start)
