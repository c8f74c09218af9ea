"""Runs every check on an op or a block, and records what was found."""

from collections.abc import Sequence

from mlir_ir.analysis import symbols
from mlir_ir.analysis.aliases import undefined_locations
from mlir_ir.analysis.ledger import Ledger
from mlir_ir.analysis.nesting import Unit
from mlir_ir.analysis.structure import block_structure, op_structure
from mlir_ir.analysis.uses import bind, check_redefinitions
from mlir_ir.faults import InternalError, guarded
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import SymbolRefAttr
from mlir_ir.model.operation import Operation, Value
from mlir_ir.ods.hooks import Context, ContextRule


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
    for rule in op.plan.rules:
        try:
            ledger.report(op, guarded(_findings, rule, op, context))
        except InternalError as error:
            ledger.report(op, [error.finding])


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

    def contents(self, op: Operation) -> Sequence[Operation]:
        for body in op.bodies:
            self._ledger.watch(self._op, body)
        return [inner for body in op.bodies for inner in body.walk()]

    def symbol(self, reference: SymbolRefAttr, start: Operation) -> Operation | None:
        found, _ = self._lookup(reference, start)
        return found if found and found.form.valid and found.form.definition else None

    def undefined(self, reference: SymbolRefAttr, start: Operation) -> bool:
        found, certain = self._lookup(reference, start)
        return certain and not found

    def _lookup(self, reference: SymbolRefAttr, start: Operation) -> tuple[Operation | None, bool]:
        for name in reference.path:
            self._ledger.watch(self._op, "@" + name)
        return symbols.lookup(reference.path, start)
