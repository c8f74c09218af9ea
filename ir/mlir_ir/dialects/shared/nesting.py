"""What is around an op, inside it and behind its operands, as far as that is known."""

from collections.abc import Collection, Iterator

from mlir_ir.findings import Finding, defined_at, either
from mlir_ir.model.form import Operand
from mlir_ir.model.operation import Operation, Region, Value


def children(region: Region) -> list[Operation] | None:
    """The ops directly in a region; None unless all of them could be read."""
    ops = [op for block in region.blocks for op in block.operations]
    opaque = region.header is not None and region.header.opaque
    return None if opaque or not all(op.form.understood for op in ops) else ops


def children_named(region: Region, *names: str) -> list[Operation]:
    return [op for block in region.blocks for op in block.operations if op.name in names]


def surroundings_are_known(op: Operation) -> bool:
    """They are not in a dump of one function, nor inside an op that could not be read."""
    partial = op.block.region.scope.section.partial
    return not partial and all(each.form.understood for each in op.ancestors())


def values_of(op: Operation, *groups: str) -> list[tuple[Operand, Value]]:
    """The operands that are defined, in those of the groups that the op has."""
    operands = [each for group in groups for each in op.form.operand_groups.get(group, ())]
    return [(each, value) for each in operands if (value := op.value(each))]


def value_of(op: Operation, group: str) -> Value | None:
    return next((value for _, value in values_of(op, group)), None)


def may_come_from(value: Value, names: Collection[str]) -> bool:
    if value.op is None:
        return False
    return value.op.name in names or value.op.form.definition is None


def operands_come_from(op: Operation, names: Collection[str], *groups: str) -> Iterator[Finding]:
    for operand, value in values_of(op, *groups):
        if not may_come_from(value, names):
            origin = f"comes from {value.op.name}" if value.op else "is a block argument"
            message = f"{value.reference} {origin}, but must come from {either(names)}"
            related = defined_at(value.op, "it is defined here") if value.op else None
            yield Finding("invalid-operand", operand, message, related=related)


def operands_are_distinct(op: Operation, place: str, *groups: str) -> Iterator[Finding]:
    seen: set[Value] = set()
    for operand, value in values_of(op, *groups):
        if value in seen:
            yield Finding("invalid-operand", operand, f"{value.reference} is in {place} twice")
        seen.add(value)
