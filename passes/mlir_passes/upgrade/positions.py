"""Where each of XeGPU's descriptors points, as a base and offsets."""

from collections import defaultdict
from typing import NamedTuple

from mlir_ir.dialects.shared.carried import Carried
from mlir_ir.dialects.shared.index_lists import interleaved, static_list
from mlir_ir.dialects.xegpu import TensorDesc
from mlir_ir.model.attributes import integer_value
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import INDEX
from mlir_passes.patterns import operands
from mlir_passes.rewriter.dataflow import DataFlow, outputs_of
from mlir_passes.rewriter.groups import Group
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll import constants
from mlir_passes.unroll.layouts import is_descriptor

CREATIONS = ("xegpu.create_nd_tdesc", "xegpu.create_tdesc")
UPDATES = ("xegpu.update_nd_offset", "xegpu.update_offset")
ACCESSES = tuple(f"xegpu.{it}{end}" for it in ("load", "store", "prefetch") for end in ("", "_nd"))


class Sum(NamedTuple):
    """An offset that is computed where an update or an access stands."""

    op: Operation
    part: int


class Passed(NamedTuple):
    """A part that control flow carries, in place of a result or an argument."""

    value: Value
    part: int


Entry = int | Value | Sum | Passed
# A base and its offsets: a descriptor and one for each dimension, or the memory and one vector.
Position = tuple[Entry, ...]


class Positions:
    """A block descriptor of unknown origin is its own base, at offsets of zero."""

    def __init__(self, flow: DataFlow) -> None:
        self._flow = flow
        # The parts that differ among a carried value's inputs. The others need not be carried.
        self._varying: dict[Carried, set[int]] = defaultdict(set)
        self._known: dict[Value, Position | None] = {}

    def settle(self, group: Group) -> None:
        """Finds what its control flow must carry, starting from nothing."""
        carried = [node for node in group.members if isinstance(node, Carried)]
        made = (value for node in group.members for value in outputs_of(node))
        values = sorted(filter(is_descriptor, made), key=_defined_at)
        while True:
            for value in values:
                self._known.pop(value, None)
            for value in values:
                self.of(value)
            added = [(node, part) for node in carried for part in self._differing(node)]
            # Where nothing varies, a block descriptor is carried as it is, and else the offsets.
            idle = [node for node in carried if not self._varying[node]]
            added = added or [(node, int(desc_of(node.outputs[0]).scattered)) for node in idle]
            if not added:
                return
            for node, part in added:
                self._varying[node].add(part)

    def carried_parts(self, node: Carried) -> list[int]:
        return sorted(self._varying[node])

    def of(self, value: Value) -> Position:
        if value not in self._known:
            self._known[value] = None
            self._known[value] = self._found(value)
        if (position := self._known[value]) is None:
            raise Refusal(f"the descriptor {value.reference} is made from itself")
        return position

    def moved(self, op: Operation) -> Position:
        """Where an update or an access points, with its own offsets."""
        base, *offsets = self.of(descriptor_of(op))
        steps = offsets_of(op) or [0] * len(offsets)
        pairs = enumerate(zip(offsets, steps, strict=True), 1)
        return base, *(_added(offset, step, Sum(op, part)) for part, (offset, step) in pairs)

    def _found(self, value: Value) -> Position:
        op, desc = value.op, desc_of(value)
        if isinstance(node := self._flow.producer(value), Carried):
            return tuple(
                Passed(value, part) if part in self._varying[node] else each
                for part, each in enumerate(self.of(_inputs(node)[0]))
            )
        if op and op.name in UPDATES:
            return self.moved(op)
        if op and op.name == "xegpu.create_tdesc":
            return tuple(operands(op))
        if desc.scattered:
            origin = f"comes from {op.name}" if op else "is an argument"
            raise Refusal(f"the descriptor {value.reference} {origin}, so its base is not known")
        given = offsets_of(op) if op and op.name in CREATIONS else []
        return value, *(given[-desc.rank :] or [0] * desc.rank)

    def _differing(self, node: Carried) -> list[int]:
        columns = zip(*map(self.of, _inputs(node)), strict=True)
        return [
            part
            for part, column in enumerate(columns)
            if part not in self._varying[node]
            and (len(set(map(_plain, column))) > 1 or _is_inside(column[0], node.owner))
        ]


def desc_of(value: Value) -> TensorDesc:
    desc = TensorDesc.of(value.type)
    if desc is None:
        raise Refusal(f"the type of {value.reference} cannot be read")
    return desc


def descriptor_of(op: Operation) -> Value:
    return next(filter(is_descriptor, operands(op)))


def _inputs(node: Carried) -> list[Value]:
    return [operands(op)[index] for op, index in node.uses]


def offsets_of(op: Operation) -> list[int | Value]:
    values = operands(op, "offsets")
    numbers = static_list(op.form, "const_offsets")
    return interleaved(numbers, values) if numbers else list(values)


def is_zero(part: Entry) -> bool:
    return _plain(part) == 0


def _plain(part: Entry) -> Entry:
    """A constant as its number."""
    number = constants.number(part) if isinstance(part, Value) else None
    return part if number is None else number


def _added(offset: Entry, step: Entry, sum_: Sum) -> Entry:
    first, second = _plain(offset), _plain(step)
    if second == 0:
        return offset
    if first == 0:
        return step
    if isinstance(first, int) and isinstance(second, int):
        return integer_value(first + second, INDEX)
    return sum_


def _is_inside(part: Entry, op: Operation) -> bool:
    if isinstance(part, int):
        return False
    place = part.op if isinstance(part, Sum) else part.value if isinstance(part, Passed) else part
    holder = place.block.region.parent
    return holder is not None and (holder is op or op in holder.ancestors())


def _defined_at(value: Value) -> tuple[int, int]:
    """An order in which each value follows those that it is made from."""
    segment = value.op.segments()[-1] if value.op else value.block.region.opener
    return segment.order if segment else (0, 0)
