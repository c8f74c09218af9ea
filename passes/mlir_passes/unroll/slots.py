"""The values that structured control flow carries."""

from collections.abc import Callable, Sequence

from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape
from mlir_passes.unroll.layouts import inst_data

# An op, and the position of one of its operands.
Use = tuple[Operation, int]


class Slot:
    """One carried value: `uses` pass it in, and it comes out as `outputs`."""

    __slots__ = ("inputs", "outputs", "owner", "uses")

    def __init__(self, owner: Operation, uses: Sequence[Use], outputs: Sequence[Value]) -> None:
        self.owner, self.uses, self.outputs = owner, uses, outputs
        self.inputs = [value for op, index in uses if (value := op.operands[index])]

    def stated(self) -> Shape | None:
        results = [f"layout_result_{value.index}" for value in self.outputs if value.op]
        passed = (inst_data(op, f"layout_operand_{index}") for op, index in self.uses)
        return inst_data(self.owner, *results) or next(filter(None, passed), None)


def _of_for(op: Operation, ends: Sequence[Operation]) -> list[Slot]:
    first, arguments = len(op.operands) - len(op.results), op.regions[0].blocks[0].arguments
    return [
        Slot(op, [(op, first + index), (ends[0], index)], [arguments[index + 1], result])
        for index, result in enumerate(op.results)
    ]


def _of_branches(op: Operation, ends: Sequence[Operation]) -> list[Slot]:
    return [Slot(op, [(end, result.index) for end in ends], [result]) for result in op.results]


def _of_while(op: Operation, ends: Sequence[Operation]) -> list[Slot]:
    before, after = (region.blocks[0].arguments for region in op.regions)
    entering = [Slot(op, [(op, at), (ends[1], at)], [value]) for at, value in enumerate(before)]
    leaving = [Slot(op, [(ends[0], it.index + 1)], [after[it.index], it]) for it in op.results]
    return entering + leaving


CARRIERS: dict[str, Callable[[Operation, Sequence[Operation]], list[Slot]]] = {
    "scf.for": _of_for,
    "scf.while": _of_while,
    "scf.if": _of_branches,
    "scf.index_switch": _of_branches,
}


class Slots:
    """Finds slots from either side. An op with an error has none."""

    def __init__(self, sound: Callable[[Operation], bool]) -> None:
        self._sound = sound
        self._owned: dict[Operation, list[Slot]] = {}
        self._giving: dict[Value, Slot] = {}
        self._taking: dict[tuple[Operation, Value], list[Slot]] = {}

    def of(self, op: Operation | None) -> list[Slot]:
        if op is None or op.name not in CARRIERS:
            return []
        if op not in self._owned:
            blocks = [block for region in op.regions for block in region.blocks]
            ends = [block.terminator for block in blocks if block.terminator]
            sound = all(each.form.valid and self._sound(each) for each in (op, *ends))
            whole = sound and len(ends) == len(blocks) == len(op.regions)
            self._owned[op] = CARRIERS[op.name](op, ends) if whole else []
            for slot in self._owned[op]:
                self._giving.update(dict.fromkeys(slot.outputs, slot))
                for (user, _), value in zip(slot.uses, slot.inputs, strict=True):
                    self._taking.setdefault((user, value), []).append(slot)
        return self._owned[op]

    def giving(self, value: Value) -> Slot | None:
        self.of(value.op or value.block.region.parent)
        return self._giving.get(value)

    def taking(self, user: Operation, value: Value) -> list[Slot]:
        self.of(user if user.regions else user.parent)
        return self._taking.get((user, value), [])
