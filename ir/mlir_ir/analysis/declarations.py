"""Reads ops and block labels, and enters the names that they define into their scopes."""

from bisect import insort
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from mlir_ir.analysis.aliases import VisibleAliases
from mlir_ir.analysis.manners import UNKNOWN_MANNER, manner_of
from mlir_ir.analysis.nesting import Unit
from mlir_ir.analysis.plans import CACHED_LENGTH, Plans
from mlir_ir.model.form import Argument
from mlir_ir.model.operation import Block, Operation, Region, Value
from mlir_ir.model.plan import Plan
from mlir_ir.model.scope import Manner, Scope
from mlir_ir.model.types import UNKNOWN
from mlir_ir.ods.blanking import blank
from mlir_ir.ods.parser.terms import Environment
from mlir_ir.ods.readings import best_label
from mlir_ir.syntax.segments import Segment

T = TypeVar("T")


def own_text(op: Operation) -> str:
    """An op's text with a NUL for the contents of each region."""
    parts = [op.segment.text]
    for body in op.bodies:
        parts.append(body.closer.text if body.closer else "}")
    return "\0".join(parts)


def declare_op(op: Operation, plans: Plans) -> None:
    segment, block = op.segment, op.block
    scope = block.region.scope
    if segment.end - segment.start > CACHED_LENGTH and not op.bodies:
        plan, names = _read_long(segment, scope, plans)
    else:
        text, names = blank(own_text(op) if op.bodies else segment.text)
        plan = plans.get(text, scope, segment)
    op.plan, op.form, op.names = plan, plan.form, names
    if plan.form.result_names or plan.form.results:
        op.results = _declare_results(op, scope)
    if plan.placed or op.bodies:
        if plan.symbol is not None:
            scope.symbols = _entered(scope.symbols, plan.symbol, op, _unlikeliness)
        if op.form.successors:
            scope.add_branch(op)
        if op.bodies or op.form.regions:
            _declare_regions(op, scope)


def _declare_results(op: Operation, scope: Scope) -> tuple[Value, ...]:
    form, block = op.form, op.block
    typed = form.results
    if not form.result_names:
        return tuple([Value("", it.type, block, op, op, -1, n) for n, it in enumerate(typed)])
    results: list[Value] = []
    for slot, written in enumerate(form.result_names):
        name, packed = op.names[slot], written.count > 1
        for number in range(written.count):
            index = len(results)
            type_ = typed[index].type if index < len(typed) else UNKNOWN
            value = Value(name, type_, block, op, op, slot, index, number if packed else None)
            results.append(value)
            if not number and scope.values.setdefault(name, value) is not value:
                _repeat(scope, value)
    return tuple(results)


def _read_long(segment: Segment, scope: Scope, plans: Plans) -> tuple[Plan, tuple[str, ...]]:
    """A long op is not read again when the ops around it are built anew."""
    earlier, names = segment.piece.kept.get(segment, (None, ()))
    text, names = (earlier.form.text, names) if earlier else blank(segment.text)
    plan = plans.get(text, scope, segment, earlier)
    segment.piece.kept[segment] = plan, names
    return plan, names


def retract_op(op: Operation) -> list[Value]:
    """Undoes `declare_op`, and returns the values that are gone."""
    scope = op.block.region.scope
    gone = list(op.results)
    op.results = ()
    if op.plan.symbol is not None:
        namesakes = scope.symbols[op.plan.symbol]
        namesakes.remove(op)
        if not namesakes:
            del scope.symbols[op.plan.symbol]
    if op.form.successors:
        del scope.branches[op]
    # All of an op's regions share its guesses.
    gone += op.bodies[0].scope.guessed.values() if op.bodies else ()
    for region in op.bodies:
        region.scope.guess({})
        for entry in region.blocks[:1]:
            gone += _take_arguments(entry, op)
    for region in op.regions:
        if not region.opener:
            region.scope.values.clear()
    op.regions = ()
    for value in gone:
        _forget(value)
    return gone


def declare_label(block: Block, plans: Plans) -> None:
    if block.segment:
        scope = block.region.scope
        text, block.names = blank(block.segment.text)
        aliases = VisibleAliases(scope.section, block.segment)
        block.form = best_label(text, Environment(plans.dialects, aliases, scope.section.partial))
        scope.labels = _entered(scope.labels, block.label, block, order_of)
        for header in block.form.regions:
            _add_arguments(block, block, header.arguments)


def retract_label(block: Block) -> tuple[Value, ...]:
    labels = block.region.scope.labels
    labels[block.label].remove(block)
    if not labels[block.label]:
        del labels[block.label]
    gone = _take_arguments(block, block)
    for value in gone:
        _forget(value)
    return gone


def declared_by(unit: Unit) -> tuple[Value, ...]:
    """The values whose names stand in a unit's own text, apart from guessed ones."""
    if isinstance(unit, Block):
        return _arguments_of(unit, unit)
    values = unit.results
    for region in unit.regions:
        if region.blocks:
            values += _arguments_of(region.blocks[0], unit)
    return values


def order_of(unit: Unit) -> tuple[int, int]:
    """A key that sorts ops and labelled blocks as they stand in the text."""
    assert unit.segment
    return unit.segment.order


def rank_of(value: Value) -> tuple[tuple[int, int], int]:
    """A key that sorts values as their names stand in the text."""
    return order_of(value.declarer), value.slot


def body_manner(op: Operation, body: Region) -> Manner:
    """A region that the op's syntax does not account for belongs to some op that was not seen."""
    return manner_of(op.form, op.block.region.scope.manner) if body.header else UNKNOWN_MANNER


def _declare_regions(op: Operation, outer: Scope) -> None:
    form = op.form
    implied = bool(form.definition and form.definition.implicit_terminator and not form.generic)
    for body in op.bodies:
        body.header = None
    regions = []
    for header in form.regions:
        present = header.hole is not None and header.hole < len(op.bodies)
        region = op.bodies[header.hole or 0] if present else Region(op)
        region.header = header
        regions.append(region)
        if not present:
            region.scope = Scope(region, None, outer.section, UNKNOWN_MANNER)
            written = form.text[header.span[0] : header.span[0] + 1] == "{"
            if header.arguments or (implied and written):
                region.blocks.append(Block(region))
                _add_arguments(region.blocks[0], op, header.arguments)

    op.regions = tuple(regions)

    guessed: dict[str, Value] = {}
    for body in op.bodies:
        if not hasattr(body, "scope"):
            body.scope = Scope(body, outer, outer.section, body_manner(op, body))
        entry = body.blocks[0] if body.blocks else Block(body)
        arguments = body.header.arguments if body.header else ()
        if not entry.segment and not entry.operations:
            body.blocks = [entry] if arguments or implied else []
        _add_arguments(entry, op, arguments)
        for operand in () if guessed else form.loose:
            name = op.names[operand.slot]
            guessed.setdefault(name, Value(name, UNKNOWN, entry, None, op, operand.slot))
        body.scope.guess(guessed)


def _add_arguments(block: Block, declarer: Unit, arguments: Sequence[Argument]) -> None:
    if not arguments:
        return
    scope = block.region.scope
    added: list[Value] = []
    for index, argument in enumerate(arguments):
        name = declarer.names[argument.slot]
        value = Value(name, argument.type, block, None, declarer, argument.slot, index)
        added.append(value)
        if scope.values.setdefault(name, value) is not value:
            _repeat(scope, value)
    # It is an error for both to declare some, and then the op's come first.
    block.arguments = (
        (*block.arguments, *added) if declarer is block else (*added, *block.arguments)
    )


def _arguments_of(block: Block, declarer: Unit) -> tuple[Value, ...]:
    return tuple([value for value in block.arguments if value.declarer is declarer])


def _take_arguments(block: Block, declarer: Unit) -> tuple[Value, ...]:
    taken = _arguments_of(block, declarer)
    block.arguments = tuple([it for it in block.arguments if it.declarer is not declarer])
    return taken


def _repeat(scope: Scope, value: Value) -> None:
    if value.name not in scope.repeats:
        scope.repeats = _entered(scope.repeats, value.name, scope.values[value.name], rank_of)
    insort(scope.repeats[value.name], value, key=rank_of)


def _entered(
    table: dict[str, list[T]], name: str, item: T, key: Callable[[T], Any]
) -> dict[str, list[T]]:
    """A scope's table with one more namesake. An empty one is shared, and so is not added to."""
    table = table or {}
    if name in table:
        insort(table[name], item, key=key)
    else:
        table[name] = [item]
    return table


def _unlikeliness(op: Operation) -> tuple[bool, bool, tuple[int, int]]:
    """An unknown op may merely mention the symbol that it seems to define."""
    return not op.form.understood, not op.form.understood and not op.bodies, op.segment.order


def _forget(value: Value) -> None:
    scope, name = value.block.region.scope, value.name
    namesakes = scope.named(name)
    if value in namesakes:
        namesakes.remove(value)
        if namesakes:
            scope.values[name] = namesakes[0]
        else:
            del scope.values[name]
        if len(namesakes) == 1:
            del scope.repeats[name]
