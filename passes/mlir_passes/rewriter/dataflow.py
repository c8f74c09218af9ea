"""Where values come from and go to, through the structured control flow that carries them."""

from collections.abc import Callable, Iterable, Sequence

from mlir_ir.dialects.shared.carried import CARRIERS, Carried, carried_values
from mlir_ir.model.operation import Operation, Value
from mlir_passes.patterns import operands

Node = Operation | Carried


def inputs_of(node: Node) -> Sequence[Value]:
    return node.inputs if isinstance(node, Carried) else operands(node)


def outputs_of(node: Node) -> Sequence[Value]:
    return node.outputs if isinstance(node, Carried) else node.results


def op_of(node: Node) -> Operation:
    return node.owner if isinstance(node, Carried) else node


def in_text_order(ops: Iterable[Operation]) -> list[Operation]:
    """Each op once. Most come in order already, which a set would undo and the sort pay for."""
    return sorted(dict.fromkeys(ops), key=lambda op: op.segment.order)


class DataFlow:
    """An `scf` op with an error carries nothing, and is a node like any other op."""

    def __init__(self, sound: Callable[[Operation], bool]) -> None:
        self._sound = sound
        self._owned: dict[Operation, list[Carried]] = {}
        self._giving: dict[Value, Carried] = {}
        self._taking: dict[tuple[Operation, Value], list[Carried]] = {}

    def carried_by(self, op: Operation | None) -> list[Carried]:
        if op is None or op.name not in CARRIERS:
            return []
        if op not in self._owned:
            self._owned[op] = carried_values(op, self._sound)
            for carried in self._owned[op]:
                self._giving.update(dict.fromkeys(carried.outputs, carried))
                for (user, _), value in zip(carried.uses, carried.inputs, strict=True):
                    self._taking.setdefault((user, value), []).append(carried)
        return self._owned[op]

    def producer(self, value: Value) -> Node | None:
        """None for an argument that is not carried."""
        self.carried_by(value.op or value.block.region.parent)
        return self._giving.get(value) or value.op

    def consumers(self, value: Value) -> list[Node]:
        found: list[Node] = []
        for user in value.users:
            self.carried_by(user if user.regions else user.parent)
            found += self._taking.get((user, value)) or [user]
        return found
