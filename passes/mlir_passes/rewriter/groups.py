"""Finds the ops that pass one kind of value among themselves, and so must agree on its type."""

from collections.abc import Callable

from mlir_ir.model.operation import Operation, Value
from mlir_passes.rewriter.dataflow import Carried, DataFlow, Node, inputs_of, op_of, outputs_of


class Group:
    """Members that feed one another, with the values that enter them and the uses that leave."""

    def __init__(self, first: Node) -> None:
        self.members = [first]
        self.entering: list[Value] = []
        self.leaving: list[tuple[Operation, Value]] = []

    def neighbours(self) -> list[tuple[Operation, Value]]:
        return [(value.op, value) for value in self.entering if value.op] + self.leaving


class Groups:
    """The values that `links` accepts join carried values and the ops that `admits` accepts."""

    def __init__(
        self,
        flow: DataFlow,
        links: Callable[[Value], object],
        admits: Callable[[Operation], object],
    ) -> None:
        self._flow, self._links, self._admits = flow, links, admits
        self._found: dict[Node, Group] = {}

    def before(self, value: Value) -> Group | None:
        """The group that gives a value."""
        node = self._flow.producer(value) if self._links(value) else None
        return self.of(node) if node and self._is_member(node) else None

    def after(self, value: Value) -> list[Group]:
        """The groups that take a value."""
        nodes = self._flow.consumers(value) if self._links(value) else ()
        return [self.of(node) for node in nodes if self._is_member(node)]

    def of(self, first: Node) -> Group:
        if first in self._found:
            return self._found[first]
        group = self._found[first] = Group(first)
        for member in group.members:
            for node in self._beside(member, group):
                if node not in self._found:
                    self._found[node] = group
                    group.members.append(node)
        return group

    def _beside(self, member: Node, group: Group) -> list[Node]:
        near = []
        for value in filter(self._links, inputs_of(member)):
            if (node := self._flow.producer(value)) and self._is_member(node):
                near.append(node)
            else:
                group.entering.append(value)
        for value in filter(self._links, outputs_of(member)):
            for node in self._flow.consumers(value):
                if self._is_member(node):
                    near.append(node)
                else:
                    group.leaving.append((op_of(node), value))
        return near

    def _is_member(self, node: Node) -> bool:
        return isinstance(node, Carried) or bool(self._admits(node))
