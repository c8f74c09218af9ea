"""The driver of every lowering, which gives it its patterns and its type rule."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from mlir_ir.dialects.shared.carried import Carried
from mlir_ir.findings import shortened
from mlir_ir.model.attributes import Attribute
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.types import Type
from mlir_passes.rewriter import control_flow
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.dataflow import (
    DataFlow,
    Node,
    in_text_order,
    inputs_of,
    op_of,
    outputs_of,
)
from mlir_passes.rewriter.drafts import AnyValue, NewValue
from mlir_passes.rewriter.rewriter import Refusal, Rewriter

# For each result of an op, its new value or its parts.
Results = Sequence[AnyValue | Sequence[AnyValue]]


class Part(NamedTuple):
    """One of the values that a value becomes. `suffix` ends its name, as `_0_1` does."""

    type: Type
    suffix: str = ""


class Conversion:
    """One run. A lowering overrides `rewrite`, and what it needs of the methods up to `lower`."""

    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter, self.flow = rewriter, DataFlow(rewriter.sound)
        self._builders: dict[Operation | Block, Builder] = rewriter.log()
        self._uncastable: dict[Value, Sequence[AnyValue]] = rewriter.log()
        self._needs: dict[Node, list[Node]] = {}
        self._needed_by: dict[Node, list[Node]] = defaultdict(list)
        self._left: set[Node] = set()

    def rewrite(self, op: Operation, builder: Builder) -> Results | None:
        """Applies the op's pattern, which may raise a `Refusal`. Definitions come before uses.

        None means that the pattern has itself replaced the op, patched it or let it be.
        """
        raise NotImplementedError

    def parts(self, value: Value) -> Sequence[Part]:
        """The type rule."""
        return [Part(value.type)]

    def can_cast(self, value: Value) -> bool:
        """If not, its definition and all of its users change together, or stay together."""
        return True

    def cast_in(self, builder: Builder, value: Value, parts: Sequence[Part]) -> Sequence[AnyValue]:
        """The parts of a value. It must cancel what `cast_out` built."""
        (part,) = parts
        return [builder.cast(value, part.type)]

    def cast_out(self, builder: Builder, old: Value, parts: Sequence[AnyValue]) -> AnyValue:
        """The old value again, for the users that stay. It builds only shared ops."""
        (part,) = parts
        return builder.cast(part, old.type)

    def needs(self, op: Operation) -> Iterable[Node]:
        """What else must be converted if an op is."""
        return ()

    def carrier_attributes(
        self, op: Operation, operands: Sequence[int], results: Sequence[int]
    ) -> Mapping[str, Attribute]:
        """Those of a rebuilt `scf` op, given each value's number of parts, or 0 if it stays."""
        return op.form.attributes

    def report(self, op: Operation, culprit: Operation, reason: str) -> None:
        """Says why an op is left. The reason is the culprit's."""
        if op is not culprit:
            reason = f"it can only change with {self.named(culprit)}, which stays: {reason}"
        self.rewriter.left[op] = reason

    @classmethod
    def lower(cls, rewriter: Rewriter, ops: Sequence[Operation], options: object) -> None:
        """Serves as `Lowering.run`."""
        cls(rewriter).run(ops)

    def run(self, chosen: Sequence[Node]) -> None:
        """Converts the chosen nodes and all that they need, but for what needs one that fails."""
        start, nodes = self.rewriter.mark(), self._with_needs(chosen)
        while True:
            left = len(self._left)
            self._convert(nodes)
            if len(self._left) == left:
                return
            tried, nodes = nodes, self._with_needs(chosen)
            changed = {*self.rewriter.replaced, *self.rewriter.patches}
            if not any(op_of(it) in changed for it in tried if it not in nodes):
                return
            self.rewriter.undo(start)

    def converted(
        self, builder: Builder, value: Value, parts: Sequence[Part] | None = None
    ) -> Sequence[AnyValue]:
        """What a pattern takes in place of an operand."""
        if value in self._uncastable:
            return self._uncastable[value]
        if not self.can_cast(value):
            raise Refusal(f"{value.reference} is used before it is defined")
        return self.cast_in(builder, value, parts or self.parts(value))

    def replacement(
        self, builder: Builder, old: Value, parts: Sequence[AnyValue]
    ) -> AnyValue | None:
        """Notes what a value has become, and gives what its name and its old uses go to."""
        if self.can_cast(old):
            return self.cast_out(builder, old, parts)
        self._uncastable[old] = parts
        return parts[0] if len(parts) == 1 else None

    def at(self, place: Operation | Block) -> Builder:
        builder = self._builders.get(place)
        if builder is None:
            builder = self._builders[place] = self.rewriter.at(place)
        return builder

    def named(self, op: Operation) -> str:
        source = self.rewriter.document.source
        return f"{op.name} on line {source.line_of(source.span(op.segment)[0]) + 1}"

    def _with_needs(self, chosen: Sequence[Node]) -> dict[Node, None]:
        found: dict[Node, None] = {node: None for node in chosen if node not in self._left}
        queue, refused = list(found), {}
        for node in queue:
            needs = self._needs.get(node)
            if needs is None:
                try:
                    needs = self._needs_of(node)
                except Refusal as refusal:
                    needs, refused[node] = [], refusal
                self._needs[node] = needs
                for needed in needs:
                    self._needed_by[needed].append(node)
            for needed in needs:
                if needed not in found:
                    found[needed] = None
                    queue.append(needed)
        for node, why in refused.items():
            self._leave(node, why)
        return self._with_needs(chosen) if refused else found

    def _needs_of(self, node: Node) -> list[Node]:
        needs: list[Node] = []
        if isinstance(node, Operation):
            if not self.rewriter.sound(node):
                raise Refusal(f"it {self.rewriter.flaw(node)}")
            needs += self.needs(node)
        for value in inputs_of(node):
            if not self.can_cast(value):
                if not (producer := self.flow.producer(value)):
                    raise Refusal(f"{value.reference} is an argument, so its type cannot change")
                needs.append(producer)
        for value in outputs_of(node):
            if not self.can_cast(value):
                needs += self.flow.consumers(value)
        return needs

    def _convert(self, nodes: dict[Node, None]) -> None:
        carriers: dict[Operation, list[Carried]] = defaultdict(list)
        for node in nodes:
            if isinstance(node, Carried):
                for op in {node.owner, *(user for user, _ in node.uses)}:
                    carriers[op].append(node)
        for op in _definitions_first([op_of(node) for node in nodes] + list(carriers)):
            carried = [it for it in carriers.get(op, ()) if it not in self._left]
            mark = self.rewriter.mark()
            try:
                if carried:
                    control_flow.rebuild(self, op, carried)
                elif op in nodes and op not in self._left:
                    self._replace(op)
            except Refusal as refusal:
                self.rewriter.undo(mark)
                culprits: Sequence[Node] = carried or (op,)
                for node in culprits:
                    self._leave(node, refusal)

    def _replace(self, op: Operation) -> None:
        builder = self.at(op)
        if (given := self.rewrite(op, builder)) is None:
            return
        values: list[AnyValue | None] = []
        for index, new in enumerate(given):
            parts: Sequence[AnyValue] = [new] if isinstance(new, (Value, NewValue)) else new
            values.append(self.replacement(builder, op.results[index], parts))
        self.rewriter.replace(op, values)

    def _leave(self, culprit: Node, refusal: Refusal) -> None:
        pending, reason = [culprit], shortened(str(refusal))
        while pending:
            if (node := pending.pop()) not in self._left:
                self._left.add(node)
                self.report(op_of(node), op_of(culprit), reason)
                pending += self._needed_by.get(node, ())


def _definitions_first(ops: list[Operation]) -> list[Operation]:
    """The order of the text, except where a block comes before the one that dominates it."""
    done: dict[Operation, None] = {}
    waiting = set(ops)
    pending = in_text_order(ops)[::-1]
    while pending:
        op = pending[-1]
        if op not in waiting:
            done[pending.pop()] = None
            continue
        waiting.remove(op)
        for value in op.operands:
            maker = (value.op or value.block.region.parent) if value else None
            if maker and maker in waiting:
                pending.append(maker)
    return list(done)
