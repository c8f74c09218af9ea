"""The values that structured control flow carries."""

from collections.abc import Callable, Sequence

from mlir_ir.model.operation import Operation, Value

# An op, and the position of one of its operands.
Use = tuple[Operation, int]


class Carried:
    """One value that an `scf` op carries: `uses` pass it in, and it comes out as `outputs`."""

    __slots__ = ("inputs", "outputs", "owner", "uses")

    def __init__(self, owner: Operation, uses: Sequence[Use], outputs: Sequence[Value]) -> None:
        self.owner, self.uses, self.outputs = owner, uses, outputs
        self.inputs = [value for op, index in uses if (value := op.operands[index])]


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


def carried_values(op: Operation, sound: Callable[[Operation], bool]) -> list[Carried]:
    """None are carried by an op that is not `sound`, or whose terminators are not."""
    if op.name not in CARRIERS:
        return []
    blocks = [block for region in op.regions for block in region.blocks]
    ends = [block.terminator for block in blocks if block.terminator]
    usable = all(each.form.valid and sound(each) for each in (op, *ends))
    whole = usable and len(ends) == len(blocks) == len(op.regions)
    return CARRIERS[op.name](op, ends) if whole else []
