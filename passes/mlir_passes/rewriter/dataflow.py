"""Where values come from and go to, through the structured control flow that carries them."""

from collections.abc import Callable, Sequence

from mlir_ir.model.operation import Operation, Value
from mlir_passes.patterns import operands

# An op, and the position of one of its operands.
Use = tuple[Operation, int]


class Carried:
    """One value that an `scf` op carries: `uses` pass it in, and it comes out as `outputs`."""

    __slots__ = ("inputs", "outputs", "owner", "uses")

    def __init__(self, owner: Operation, uses: Sequence[Use], outputs: Sequence[Value]) -> None:
        self.owner, self.uses, self.outputs = owner, uses, outputs
        self.inputs = [value for op, index in uses if (value := op.operands[index])]


Node = Operation | Carried


def inputs_of(node: Node) -> Sequence[Value]:
    return node.inputs if isinstance(node, Carried) else operands(node)


def outputs_of(node: Node) -> Sequence[Value]:
    return node.outputs if isinstance(node, Carried) else node.results


def op_of(node: Node) -> Operation:
    return node.owner if isinstance(node, Carried) else node


def _of_for(op: Operation, ends: Sequence[Operation]) -> list[Carried]:
    first, arguments = len(op.operands) - len(op.results), op.regions[0].blocks[0].arguments
    return [
        Carried(op, [(op, first + index), (ends[0], index)], [arguments[index + 1], result])
        for index, result in enumerate(op.results)
    ]


def _of_branches(op: Operation, ends: Sequence[Operation]) -> list[Carried]:
    return [Carried(op, [(end, result.index) for end in ends], [result]) for result in op.results]


def _of_while(op: Operation, ends: Sequence[Operation]) -> list[Carried]:
    before, after = (region.blocks[0].arguments for region in op.regions)
    entering = [Carried(op, [(op, at), (ends[1], at)], [it]) for at, it in enumerate(before)]
    leaving = [Carried(op, [(ends[0], it.index + 1)], [after[it.index], it]) for it in op.results]
    return entering + leaving


CARRIERS: dict[str, Callable[[Operation, Sequence[Operation]], list[Carried]]] = {
    "scf.for": _of_for,
    "scf.while": _of_while,
    "scf.if": _of_branches,
    "scf.index_switch": _of_branches,
}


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
            blocks = [block for region in op.regions for block in region.blocks]
            ends = [block.terminator for block in blocks if block.terminator]
            sound = all(each.form.valid and self._sound(each) for each in (op, *ends))
            whole = sound and len(ends) == len(blocks) == len(op.regions)
            self._owned[op] = CARRIERS[op.name](op, ends) if whole else []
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
