"""Moves offsets from XeGPU's descriptors to the accesses, through any control flow between."""

from collections.abc import Iterable, Mapping, Sequence

from mlir_ir.dialects.shared.carried import CARRIERS, Carried
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.model.attributes import Attribute, IntegerAttr
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import INDEX, VectorType
from mlir_passes.patterns import is_checked, operands
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.conversion import Conversion, Part
from mlir_passes.rewriter.dataflow import Node
from mlir_passes.rewriter.drafts import AnyValue, NewOp, name_of
from mlir_passes.rewriter.groups import Group, Groups
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.unroll.constants import CONSTANT, IndexConstants
from mlir_passes.unroll.layouts import is_descriptor, renumbered
from mlir_passes.upgrade.accesses import block_access, block_creation, scattered_access
from mlir_passes.upgrade.editing import keep_result_names
from mlir_passes.upgrade.outdated import is_outdated
from mlir_passes.upgrade.positions import (
    ACCESSES,
    CREATIONS,
    UPDATES,
    Entry,
    Passed,
    Positions,
    Sum,
    desc_of,
    descriptor_of,
    is_zero,
    offsets_of,
)

_ON_DESCRIPTORS = (*CREATIONS, *UPDATES, *ACCESSES)
_AXES = {1: ("offset",), 2: ("row", "column")}


def works_on_descriptor(op: Operation) -> bool:
    known = op.name in _ON_DESCRIPTORS
    return known and any(map(is_descriptor, (*operands(op), *op.results)))


class Descriptors(Conversion):
    """The ops that pass descriptors among themselves change together, or stay together."""

    def __init__(self, rewriter: Rewriter) -> None:
        super().__init__(rewriter)
        self._groups = Groups(self.flow, is_descriptor, works_on_descriptor)
        self._positions, self._constants = Positions(self.flow), IndexConstants()
        self._made: dict[Entry, AnyValue] = rewriter.log()

    def upgrade(self, ops: Sequence[Operation]) -> None:
        self.run([member for op in ops for member in self._members_for(op)])
        for op in self.rewriter.replaced:
            if op.name in CARRIERS and isinstance(rebuilt := self.at(op).items[-1], NewOp):
                keep_result_names(op, rebuilt)

    def _members_for(self, op: Operation) -> list[Operation]:
        """One of each group that makes an op outdated."""
        if works_on_descriptor(op):
            return [op]
        values = filter(is_descriptor, (*operands(op), *op.results))
        groups = (self._groups.before(value) for value in values if desc_of(value).scattered)
        return [leader for group in groups if group and (leader := _leader(group))]

    def needs(self, op: Operation) -> Iterable[Node]:
        if not is_checked(op):
            raise Refusal("it has a type that cannot be read")
        group = self._groups.of(op)
        if (leader := _leader(group)) and leader is not op:
            return [leader]
        self._positions.settle(group)
        for user, value in group.leaving:
            if desc_of(value).scattered or not all(map(is_zero, self._positions.of(value)[1:])):
                raise Refusal(f"{user.name} needs {value.reference} to hold its offsets")
        return [node for node in group.members if self._changes(node)]

    def _changes(self, node: Node) -> bool:
        if not isinstance(node, Carried) or desc_of(node.outputs[0]).scattered:
            return True
        return self._positions.carried_parts(node) != [0]

    def report(self, op: Operation, culprit: Operation, reason: str) -> None:
        if is_outdated(op):
            super().report(op, culprit, reason)

    def rewrite(self, op: Operation, builder: Builder) -> None:
        if op.name == "xegpu.create_nd_tdesc":
            desc = desc_of(op.results[0])
            block_creation(builder, op, desc, lambda number: self._value(number, op))
        elif op.name in ACCESSES:
            self._access(op, builder)
        else:
            self._remove(op, builder)

    def _access(self, op: Operation, builder: Builder) -> None:
        desc, (base, *offsets) = desc_of(descriptor_of(op)), self._positions.moved(op)
        if desc.scattered:
            scattered_access(builder, op, desc, self._value(base, op), self._value(offsets[0], op))
        elif offsets != offsets_of(op):
            given = [it if isinstance(it, int) else self._value(it, op) for it in offsets]
            block_access(builder, op, given)

    def _remove(self, op: Operation, builder: Builder) -> None:
        for name, value in op.form.discardable().items():
            if not Layout.of(value):
                raise Refusal(f"it would go, and with it the attribute {name}")
        base, *offsets = self._positions.of(op.results[0])
        for entry in offsets:
            if isinstance(entry, Sum):
                self._value(entry, op)
        builder.replace(None if desc_of(op.results[0]).scattered else self._existing(base))

    def parts(self, value: Value) -> Sequence[Part]:
        return [self._part(value, index) for index in self._carried_parts(value)]

    def converted(
        self, builder: Builder, value: Value, parts: Sequence[Part] | None = None
    ) -> Sequence[AnyValue]:
        user, position = builder.anchor, self._positions.of(value)
        assert isinstance(user, Operation)
        by_suffix = {_suffix(value, index): entry for index, entry in enumerate(position)}
        # A block descriptor stands for its own base.
        by_suffix[""] = value
        return [self._value(by_suffix[part.suffix], user) for part in parts or ()]

    def replacement(
        self, builder: Builder, old: Value, parts: Sequence[AnyValue]
    ) -> AnyValue | None:
        for index, new in zip(self._carried_parts(old), parts, strict=True):
            self._made[Passed(old, index)] = new
        base = self._positions.of(old)[0]
        return None if desc_of(old).scattered else self._existing(base)

    def carrier_attributes(
        self, op: Operation, operands: Sequence[int], results: Sequence[int]
    ) -> Mapping[str, Attribute]:
        return renumbered(op, operands, results, lambda *_: None)

    def _carried_parts(self, output: Value) -> list[int]:
        node = self.flow.producer(output)
        assert isinstance(node, Carried)
        return self._positions.carried_parts(node)

    def _part(self, value: Value, index: int) -> Part:
        desc, suffix = desc_of(value), _suffix(value, index)
        if not desc.scattered:
            return Part(INDEX if index else value.type, suffix)
        if index:
            return Part(VectorType(desc.lanes, INDEX), suffix)
        group = self._groups.before(value)
        ops = (node for node in (group.members if group else ()) if isinstance(node, Operation))
        base, *others = {op.form.operands[0].type for op in ops if op.name in CREATIONS}
        if others:
            raise Refusal("it chooses among descriptors whose bases differ in type")
        return Part(base, suffix)

    def _value(self, entry: Entry, user: Operation) -> AnyValue:
        if isinstance(entry, int):
            return self._constants.before(user, entry) or self.at(user).value(
                CONSTANT, INDEX, hint=f"%c{entry}", shared=True, value=IntegerAttr(entry, INDEX)
            )
        if isinstance(entry, Sum) and entry not in self._made:
            op, index = entry
            source = descriptor_of(op)
            offset = self._value(self._positions.of(source)[index], op)
            step, part = self._value(offsets_of(op)[index - 1], op), self._part(source, index)
            name = name_of(op.results[0] if op.name in UPDATES else source) + part.suffix
            self._made[entry] = self.at(op).value(
                "arith.addi", part.type, offset, step, hint=name, shared=True
            )
        return self._existing(entry)

    def _existing(self, entry: Entry) -> AnyValue:
        if isinstance(entry, Value):
            return entry
        if entry in self._made:
            return self._made[entry]
        if isinstance(entry, Passed) and not entry.part and not desc_of(entry.value).scattered:
            return entry.value
        raise Refusal("its descriptor is used before it is defined")


def _leader(group: Group) -> Operation | None:
    return next((node for node in group.members if isinstance(node, Operation)), None)


def _suffix(value: Value, index: int) -> str:
    desc = desc_of(value)
    if desc.scattered:
        return "_offsets" if index else "_base"
    axes = _AXES.get(desc.rank) or [f"offset{axis}" for axis in range(desc.rank)]
    return f"_{axes[index - 1]}" if index else ""
