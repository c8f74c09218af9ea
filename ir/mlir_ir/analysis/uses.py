"""Binds each use of a name to its value, and checks that the value may be used there."""

from bisect import bisect_left
from collections.abc import Sequence

from mlir_ir.analysis.declarations import declared_by, order_of, rank_of
from mlir_ir.analysis.ledger import Ledger
from mlir_ir.analysis.nesting import Unit
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.dominance import dominates
from mlir_ir.model.form import Argument, Operand
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.scope import Scope
from mlir_ir.model.term import differ


def bind(op: Operation, ledger: Ledger) -> None:
    form, names, block, segment = op.form, op.names, op.block, op.segment
    scope = block.region.scope
    values: list[Value | None] = []
    for operand in form.operands:
        value = scope.values.get(names[operand.slot])
        # Most uses are of an earlier value of the same block, and nothing else need be asked.
        if not (
            value
            and value.block is block
            and value.type is operand.type
            and not operand.number
            and not scope.repeats
            and (
                (definer := value.op) is None
                or (
                    definer.segment.start < segment.start
                    if definer.segment.piece is segment.piece
                    else definer.segment.piece.index < segment.piece.index
                )
            )
        ):
            value, finding = _resolve(op, operand, ledger)
            if finding:
                ledger.report(op, (finding,))
        values.append(value)
    if (values or op.operands) and values != op.operands:
        _relink(op, op.operands, values, ledger)
        op.operands = values
    if form.loose or op.loose:
        values = [_resolve_loosely(op, operand, ledger) for operand in form.loose]
        _relink(op, op.loose, values, ledger)
        op.loose = values


def unbind(op: Operation, ledger: Ledger) -> None:
    _relink(op, [*op.operands, *op.loose], (), ledger)
    op.operands = op.loose = ()


def unbind_many(ops: set[Operation], ledger: Ledger) -> None:
    """Goes through each value's users once, where `unbind` would do so for each of the ops."""
    for value in {value for op in ops for value in (*op.operands, *op.loose) if value}:
        value.users[:] = [user for user in value.users if user not in ops]
        ledger.notify([value])
        if value.op and not value.users:
            ledger.note_use(value.op)
    for op in ops:
        op.operands = op.loose = ()


def check_redefinitions(unit: Unit, ledger: Ledger) -> None:
    for value in declared_by(unit):
        if value.name == "%":
            message = "a value needs a name after the `%`"
            ledger.report(unit, [Finding("syntax-error", value_place(value), message)])
        elif value.name and not value.number and (earlier := _earlier_namesake(value)):
            related = Related(earlier, "first defined here")
            message = f"{value.name} is already defined"
            place = value_place(value)
            ledger.report(unit, [Finding("redefined-value", place, message, related=related)])


def value_place(value: Value) -> tuple[int, int]:
    """Where a value's name stands in the form of its declarer."""
    form = value.declarer.form
    assert form
    if value.op:
        start = form.result_names[value.slot].span[0] if value.name else form.span[0]
    else:
        declared: list[Argument | Operand] = [
            it for each in form.regions for it in each.arguments[value.index : value.index + 1]
        ]
        declared += form.loose
        start = next(each.span[0] for each in declared if each.slot == value.slot)
    return start, start + 1


def _relink(
    op: Operation, old: Sequence[Value | None], new: Sequence[Value | None], ledger: Ledger
) -> None:
    for value in old:
        # A value that is gone has already dropped its users.
        if value and op in value.users:
            value.users.remove(op)
            if value.op and not value.users:
                ledger.note_use(value.op)
    for value in new:
        if value:
            value.users.append(op)
            ledger.unused.discard(value.op)
    if ledger.watchers and old != new:
        ledger.notify([op, *[value for value in (*old, *new) if value]])


def _resolve(
    op: Operation, operand: Operand, ledger: Ledger
) -> tuple[Value | None, Finding | None]:
    name = op.names[operand.slot]
    scope: Scope | None = op.block.region.scope
    value = guess = barrier = None
    while scope and not (value := scope.values.get(name)):
        if scope.guessed and not guess:
            guess = scope.guessed.get(name)
        if scope.manner.isolated and not barrier:
            barrier = scope.region.parent
        scope = scope.outer
    if value and scope and name in scope.repeats:
        value = _latest_before(scope.repeats[name], op)

    if guess:
        # The name is in the header of an unknown op, which may have declared it with another type.
        if value and not barrier and dominates(value, op) and _order(value) < op.segment.order:
            return value, None
        ledger.watch(op, name)
        return guess, None
    if not value:
        ledger.watch(op, name)
        if op.block.region.scope.section.partial and not barrier:
            return None, None
        return None, Finding("undefined-value", operand, f"{name} is not defined")

    if operand.number:
        count = value.op.form.result_names[value.slot].count if value.op else 1
        if not value.op or operand.number >= count:
            message = f"{name} names {counted(count, 'value')}, so #{operand.number} is too many"
            return value, Finding("undefined-value", operand, message, related=_defined(value))
        value = value.op.results[value.index + operand.number]
    if barrier:
        message = f"{name} is defined outside {barrier.name}, which is isolated from above"
        return value, Finding("use-across-isolation", operand, message, related=_defined(value))
    if not dominates(value, op):
        late = value.block is op.block or _order(value) >= op.segment.order
        late = late or any(value.op is it for it in op.ancestors())
        when = "before it is defined" if late else "on a path that does not define it"
        message = f"{name} is used {when}"
        return value, Finding("use-before-definition", operand, message, related=_defined(value))
    if differ(value.type, operand.type):
        message = f"{value.reference} is {value.type}, but this use needs {operand.type}"
        return value, Finding("type-mismatch", operand, message, related=_defined(value))
    return value, None


def _resolve_loosely(op: Operation, operand: Operand, ledger: Ledger) -> Value | None:
    """A name that could not be used here is taken to be a declaration."""
    value, finding = _resolve(op, operand, ledger)
    if finding:
        ledger.watch(op, op.names[operand.slot])
    return None if finding else value


def _defined(value: Value) -> Related:
    return Related(value, f"{value.name} is defined here")


def _order(value: Value) -> tuple[int, int]:
    return order_of(value.declarer)


def _latest_before(namesakes: list[Value], op: Operation) -> Value:
    around = [op, *op.ancestors()]
    count = bisect_left(namesakes, op.segment.order, key=_order)
    while count and namesakes[count - 1].op in around:
        count -= 1
    return namesakes[max(count - 1, 0)]


def _earlier_namesake(value: Value) -> Value | None:
    scope: Scope | None = value.block.region.scope
    # An op's results are defined only after its regions, so those may reuse their names.
    holder: Operation | Block | None = None
    while scope:
        if scope.values.get(value.name, value) is not value or value.name in scope.repeats:
            for earliest in scope.named(value.name):
                if rank_of(earliest) >= rank_of(value):
                    break
                if not holder or earliest.op is not holder:
                    return earliest
        holder = scope.region.parent
        scope = None if scope.manner.shadows else scope.outer
    return None
