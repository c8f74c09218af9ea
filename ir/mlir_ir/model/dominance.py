"""Which definitions are certain to have run before an op."""

from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.scope import Scope


class Dominance:
    """The dominator tree of one region's blocks, by Cooper, Harvey and Kennedy's iteration."""

    def __init__(self, scope: Scope) -> None:
        successors: dict[Block, list[Block]] = {}
        for branch in scope.branches:
            targets = (scope.labels.get(each.label) for each in branch.form.successors)
            successors.setdefault(branch.block, []).extend(it[0] for it in targets if it)
        order = _postorder(scope.region.blocks[0], successors)
        self._number = {block: number for number, block in enumerate(order)}
        predecessors: list[list[int]] = [[] for _ in order]
        for number, block in enumerate(order):
            for target in successors.get(block, ()):
                predecessors[self._number[target]].append(number)

        entry = len(order) - 1
        parents = {entry: entry}
        changed = True
        while changed:
            changed = False
            for number in reversed(range(entry)):
                parent, *others = (each for each in predecessors[number] if each in parents)
                for other in others:
                    while parent != other:
                        if parent < other:
                            parent = parents[parent]
                        else:
                            other = parents[other]
                changed |= parents.get(number) != parent
                parents[number] = parent

        # Each block gets an interval that holds those of the blocks it dominates.
        self._sizes = [1] * len(order)
        for number in range(entry):
            self._sizes[parents[number]] += self._sizes[number]
        self._starts, free = [0] * len(order), [1] * len(order)
        for number in reversed(range(entry)):
            self._starts[number] = free[parents[number]]
            free[parents[number]] += self._sizes[number]
            free[number] = self._starts[number] + 1

    def reaches(self, block: Block) -> bool:
        return block in self._number

    def dominates(self, above: Block, below: Block) -> bool:
        top, bottom = self._number.get(above), self._number.get(below)
        if top is None or bottom is None:
            return bottom is None
        return 0 <= self._starts[bottom] - self._starts[top] < self._sizes[top]


def dominates(value: Value, user: Operation) -> bool:
    """`value` must belong to a region around `user`. Unreachable code may use anything."""
    region, op = value.block.region, user
    while op.block.region is not region:
        assert op.parent
        op = op.parent
    if op.block is value.block:
        if value.op is None or value.op.segment.order < op.segment.order:
            return True
        # Text that was not read may hold a second op, which is free to use the first.
        if value.op is op and (op.form.runs_on or not op.form.understood):
            return True
        if region.scope.manner.graph and len(region.blocks) == 1:
            return True
    elif _dominance(region.scope).dominates(value.block, op.block):
        return True
    return not all(_dominance(it.region.scope).reaches(it) for it in (op.block, user.block))


def _dominance(scope: Scope) -> Dominance:
    if scope.dominance is None:
        scope.dominance = Dominance(scope)
    return scope.dominance


def _postorder(entry: Block, successors: dict[Block, list[Block]]) -> list[Block]:
    order, seen = [], {entry}
    path = [(entry, iter(successors.get(entry, ())))]
    while path:
        target = next((each for each in path[-1][1] if each not in seen), None)
        if target:
            seen.add(target)
            path.append((target, iter(successors.get(target, ()))))
        else:
            order.append(path.pop()[0])
    return order
