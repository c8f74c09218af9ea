"""Elementwise ops and carried vectors that have no tile of their own, and take a neighbour's."""

from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, shape_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.unroll.layouts import for_workgroup, has_inst_data
from mlir_passes.unroll.slots import Slot, Slots
from mlir_passes.unroll.vector_ops import is_elementwise, is_plain_vector

Member = Operation | Slot


class Stretch:
    """Members that feed one another, with the values that enter them and the uses that leave."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.members: list[Member] = []
        self.sources: list[Value] = []
        self.sinks: list[tuple[Operation, Value]] = []
        self.for_workgroup = False

    def neighbours(self) -> list[tuple[Operation, Value]]:
        return [(value.op, value) for value in self.sources if value.op] + self.sinks


class Stretches:
    def __init__(self, rewriter: Rewriter, slots: Slots) -> None:
        self._rewriter, self._slots = rewriter, slots
        self._found: dict[Member, Stretch] = {}

    def before(self, value: Value) -> Stretch | None:
        """The stretch that gives a value."""
        member = self._giving(value)
        return self._around(member) if member else None

    def after(self, value: Value) -> list[Stretch]:
        """The stretches that take a value."""
        return [self._around(it) for user in value.users for it in self._taking(user, value)]

    def _follows(self, op: Operation) -> bool:
        usable = op.form.valid and self._rewriter.sound(op)
        return usable and is_elementwise(op) and not has_inst_data(op)

    def _giving(self, value: Value) -> Member | None:
        if not is_plain_vector(value):
            return None
        return value.op if value.op and self._follows(value.op) else self._slots.giving(value)

    def _taking(self, user: Operation, value: Value) -> list[Member]:
        return [user] if self._follows(user) else [*self._slots.taking(user, value)]

    def _around(self, first: Member) -> Stretch:
        if first in self._found:
            return self._found[first]
        stretch = self._found[first] = Stretch(shape_of(_outputs(first)[0].type))
        stretch.members.append(first)
        for member in stretch.members:
            near: list[Member] = []
            for value in member.inputs if isinstance(member, Slot) else operands(member):
                if giver := self._giving(value):
                    near.append(giver)
                elif is_plain_vector(value):
                    stretch.sources.append(value)
            for value in _outputs(member):
                for user in value.users:
                    near += (takers := self._taking(user, value))
                    if not takers:
                        stretch.sinks.append((user, value))
            for each in near:
                if each not in self._found:
                    self._found[each] = stretch
                    stretch.members.append(each)
        ops = {it.owner if isinstance(it, Slot) else it for it in stretch.members}
        ops.update(op for op, _ in stretch.neighbours())
        stretch.for_workgroup = any(map(for_workgroup, ops))
        return stretch


def _outputs(member: Member) -> list[Value]:
    return [*(member.outputs if isinstance(member, Slot) else member.results)]
