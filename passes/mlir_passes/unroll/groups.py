"""The ops that can only be unrolled together."""

from mlir_ir.dialects.xegpu import TensorDesc
from mlir_ir.model.operation import Operation, Value
from mlir_passes.patterns import operands
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.unroll.kinds import is_readable, kind_of
from mlir_passes.unroll.slots import Slot, Slots
from mlir_passes.unroll.split import Cut, Split


class Group:
    """One op; or, since a descriptor cannot be sliced, all that make, move or use one.

    `escape` says why the descriptor's type cannot change. `cut` is None if the ops stay as they
    are, and then `refusal` has the reason, unless there is nothing to do.
    """

    def __init__(self) -> None:
        self.splits: list[Split] = []
        self.slots: dict[Slot, None] = {}
        self.escape = self.refusal = ""
        self.cut: Cut | None = None


class Groups:
    def __init__(self, rewriter: Rewriter, slots: Slots) -> None:
        self._rewriter, self._slots = rewriter, slots
        self._found: dict[Operation, Group] = {}

    def split(self, op: Operation) -> Split | None:
        """None for an op that is not of a kind to unroll."""
        kind = kind_of(op)
        if kind and not self._rewriter.sound(op):
            raise Refusal(f"{op.name} {self._rewriter.flaw(op)}")
        if kind and not is_readable(op):
            raise Refusal(f"{op.name} has an error, or a type that cannot be read")
        return kind(op) if kind else None

    def of(self, op: Operation) -> Group:
        if op not in self._found:
            group = Group()
            self._follow(group, self._add(group, op))
            group.splits.sort(key=lambda split: split.op.segment.order)
        return self._found[op]

    def _add(self, group: Group, op: Operation) -> list[Value]:
        """Gives the descriptors that the op leads to."""
        if self._found.get(op) is group:
            return []
        self._found[op] = group
        try:
            group.splits += filter(None, [self.split(op)])
        except Refusal as refusal:
            group.refusal = str(refusal)
        return [value for value in (*operands(op), *op.results) if TensorDesc.of(value.type)]

    def _follow(self, group: Group, pending: list[Value]) -> None:
        seen = set(pending)
        while pending:
            value = pending.pop()
            near: list[Value] = []
            slots = []
            if slot := self._slots.giving(value):
                slots.append(slot)
            elif value.op and kind_of(value.op):
                near += self._add(group, value.op)
            else:
                origin = f"comes from {value.op.name}" if value.op else "is an argument"
                group.escape = group.escape or f"the descriptor {value.reference} {origin}"
            for user in value.users:
                if taking := self._slots.taking(user, value):
                    slots += taking
                elif kind_of(user):
                    near += self._add(group, user)
                elif not group.escape:
                    group.escape = f"the descriptor {value.reference} is used by {user.name}"
            for slot in slots:
                group.slots[slot] = None
                near += (*slot.inputs, *slot.outputs)
            pending += (fresh := [each for each in dict.fromkeys(near) if each not in seen])
            seen.update(fresh)
