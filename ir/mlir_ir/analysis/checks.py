"""Runs every check on an op or a block, and records what was found."""

from collections.abc import Sequence

from mlir_ir.analysis import symbols
from mlir_ir.analysis.ledger import Ledger
from mlir_ir.analysis.nesting import Unit
from mlir_ir.analysis.structure import block_structure, op_structure
from mlir_ir.analysis.uses import bind, redefinitions
from mlir_ir.model.attributes import SymbolRefAttr
from mlir_ir.model.operation import Operation, Value


def check(unit: Unit, ledger: Ledger) -> None:
    """Everything but the rules, which wait until all uses are bound."""
    if not isinstance(unit, Operation):
        ledger.report(unit, [*block_structure(unit), *redefinitions(unit)])
        return
    if unit.form.findings:
        ledger.report(unit, unit.form.findings)
    bind(unit, ledger)
    scope = unit.block.region.scope
    if unit.plan.placed:
        found = [*redefinitions(unit), *op_structure(unit), *symbols.symbol_clash(unit)]
        ledger.report(unit, found)
    elif scope.repeats or not scope.manner.shadows or "%" in scope.values:
        ledger.report(unit, list(redefinitions(unit)))


def run_rules(op: Operation, ledger: Ledger) -> None:
    context = WatchingContext(op, ledger)
    for rule in op.plan.rules:
        ledger.report(op, list(rule(op, context)))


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
        return sorted(value.users, key=lambda user: user.segment.order)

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
