"""Finds where subgroups must wait for one another.

Each access of a workgroup is over before the next begins. That takes a barrier between two
accesses if one writes, and a subgroup may touch in one what another subgroup touches in the other.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from mlir_ir.dialects.shared.carried import Carried
from mlir_ir.dialects.xegpu import MemDesc, TensorDesc
from mlir_ir.dialects.xegpu.memory import moved
from mlir_ir.dialects.xegpu.sharding import Axis, Sharding
from mlir_ir.model.operation import Operation, Region, Value
from mlir_ir.model.types import MemRefType, element_of
from mlir_passes.distribute_subgroups.builder import offsets_of
from mlir_passes.distribute_subgroups.plan import ShardingPlan
from mlir_passes.patterns import operands
from mlir_passes.unroll import constants
from mlir_passes.unroll.builder import Offset

_READS = ("load", "load_nd", "load_matrix", "transfer_read", "maskedload", "gather")
_NO_ACCESS = ("prefetch", "prefetch_nd", "dealloc", "yield", "condition", "return")
_ALLOCATIONS = ("memref.alloc", "memref.alloca")
_BRANCHES = ("scf.if", "scf.index_switch")


class Access(NamedTuple):
    """`buffers` is empty if it may touch any. Offsets in one `frame` can be compared.

    `sharding` is None for an op that has no layout.
    """

    op: Operation
    writes: bool
    buffers: frozenset[Value]
    sharding: Sharding | None = None
    frame: tuple[object, ...] | None = None
    offsets: tuple[Offset, ...] = ()


# An access since the last barrier, and the loop that has gone round since, if any has.
Open = tuple[Access, Operation | None]


class Hazards:
    """`barriers` are the ops that need one before them. `waiting` ops have one in them already."""

    def __init__(self, plan: ShardingPlan, waiting: Collection[Operation]) -> None:
        self._plan, self._waiting = plan, waiting
        self._accesses = {op: it for op in plan.inference.ops if (it := self._access(op))}
        self._loops: dict[Operation, set[Open]] = {}
        self.barriers: dict[Operation, None] = {}
        if any(it.writes for it in self._accesses.values()):
            for body in plan.kernel.bodies:
                self._region(body, set())

    def _region(self, region: Region, entering: set[Open]) -> set[Open]:
        pending = set(entering)
        if len(region.blocks) > 1:
            # Any block may follow any other.
            pending.update((it, region.parent) for it in self._within(region.walk()))
        start, leaving = pending, set()
        for block in region.blocks:
            pending = set(start)
            for op in block.operations:
                pending = self._op(op, pending)
            leaving |= pending
        return leaving if region.blocks else start

    def _op(self, op: Operation, pending: set[Open]) -> set[Open]:
        # A loop waits once, before it starts, and so does a branch that only some may take.
        is_branch = op.name in _BRANCHES and op not in self._plan.divergent
        ahead = self._within([op] if is_branch else op.walk())
        if any(self._clash(first, it, loop) for it in ahead for first, loop in pending):
            self.barriers[op] = None
        if op in self.barriers or _is_barrier(op):
            pending = set()
        if op in self._accesses:
            pending.add((self._accesses[op], None))
        if op in self._waiting:
            return set()
        if op.name in _BRANCHES:
            return pending.union(*(self._region(it, pending) for it in op.bodies))
        return pending | self._after_loop(op) if op.bodies else pending

    def _after_loop(self, loop: Operation) -> set[Open]:
        """Two turns show every clash. Any op with regions may be a loop, and leave after any."""
        if loop not in self._loops:
            self._loops[loop] = set()
            pending: set[Open] = set()
            for is_second_turn in (False, True):
                pending = {(access, loop) for access, _ in pending}
                for body in loop.bodies:
                    pending = self._region(body, pending)
                    self._loops[loop].update(pending if is_second_turn else ())
        return self._loops[loop]

    def _within(self, ops: Iterable[Operation]) -> list[Access]:
        return [self._accesses[op] for op in ops if op in self._accesses]

    def _clash(self, first: Access, second: Access, loop: Operation | None) -> bool:
        plan, both = self._plan, (first, second)
        if not (first.writes or second.writes) or plan.subgroups == 1:
            return False
        # What is already written for one subgroup is the author's to order.
        if all(it.sharding is None and it.op in plan.divergent for it in both):
            return False
        if not _may_overlap(first.buffers, second.buffers):
            return False
        if not first.frame or first.frame != second.frame:
            return True
        if not first.sharding or not second.sharding or len(first.sharding) != len(second.sharding):
            return True
        if loop and any(_varies(it, loop) for it in first.frame if isinstance(it, Value)):
            return True
        rank = len(first.sharding)
        starts, ends = (((0,) * rank + it.offsets)[-rank:] for it in both)
        axes = list(zip(first.sharding, second.sharding, starts, ends, strict=True))
        if any(_lie_apart(*each, loop) for each in axes):
            return False
        return plan.is_shared(first.sharding) or not all(_same_owners(*it, loop) for it in axes)

    def _access(self, op: Operation) -> Access | None:
        kind = op.name.rpartition(".")[2]
        memory = [it for it in (*op.operands, *op.loose) if it and _is_memory(it)]
        if op.name in ("xegpu.load", "xegpu.store"):
            memory = operands(op, "source" if kind == "load" else "dest")
        if not memory or kind in _NO_ACCESS or op.name.startswith("scf."):
            return None
        # MLIR declares its atomic to be pure.
        is_pure = op.form.has_trait("NoMemoryEffect") and op.name != "xegpu.atomic_rmw"
        if is_pure or any(map(_is_memory, op.results)):
            return None
        found = [self._buffers(it) for it in memory]
        access = Access(
            op, kind not in _READS, frozenset().union(*found) if all(found) else frozenset()
        )
        for sharding, version in self._plan.versions.get(op, {}).items():
            if version.inferred:
                described = (it for use, it in version.operands.items() if TensorDesc.of(use.type))
                frame, offsets = _frame(op, memory[0]), tuple(offsets_of(op))
                return access._replace(
                    sharding=next(described, sharding), frame=frame, offsets=offsets
                )
        return access

    def _buffers(self, memory: Value) -> frozenset[Value]:
        """The arguments and allocations from which a descriptor, a view or an address comes."""
        found, seen, pending = set(), {memory}, [memory]
        while pending:
            value = pending.pop()
            holder, op = self._plan.inference.holder(value), value.op
            if isinstance(holder, Carried):
                sources = holder.inputs
            elif _is_argument(value, self._plan.kernel) or (op and op.name in _ALLOCATIONS):
                if not isinstance(value.type, MemRefType):
                    return frozenset()
                found.add(value)
                continue
            else:
                sources = list(_memory_behind(value))
            if not sources:
                return frozenset()
            pending += (it for it in sources if it not in seen)
            seen.update(sources)
        return frozenset(found)


def _memory_behind(value: Value) -> Iterator[Value]:
    """The operands whose memory a value refers to. An address is a pointer plus an offset."""
    op = value.op
    if op is None or op.bodies or not op.form.understood or not op.operands:
        return
    given = operands(op)
    if op.name == "arith.addi":
        yield from filter(_is_address, given)
    elif op.name == "arith.select":
        yield from given[1:]
    elif op.name.startswith("xegpu.") or op.form.has_trait("NoMemoryEffect"):
        yield given[0]


def _is_address(value: Value, depth: int = 8) -> bool:
    op = value.op
    if op and op.name == "memref.extract_aligned_pointer_as_index":
        return True
    passes = op and depth and op.name in ("arith.addi", "arith.index_cast", "arith.index_castui")
    return bool(op and passes and any(_is_address(it, depth - 1) for it in operands(op)))


def _is_memory(value: Value) -> bool:
    type_ = value.type
    return isinstance(type_, MemRefType) or bool(TensorDesc.of(type_) or MemDesc.of(type_))


def _is_argument(value: Value, kernel: Operation) -> bool:
    return value.op is None and value.block is kernel.bodies[0].blocks[0]


def _is_barrier(op: Operation) -> bool:
    """One with operands or attributes may hold only some subgroups, or some memory."""
    return (
        op.name == "gpu.barrier"
        and not op.operands
        and "address_spaces" not in op.form.attributes
        and "subgroup" not in op.form.text
    )


def _may_overlap(first: frozenset[Value], second: frozenset[Value]) -> bool:
    """A caller may pass one buffer for two arguments with the same elements."""
    if not first or not second or first & second:
        return True
    elements = [
        {element_of(it.type).text for it in side if it.op is None} for side in (first, second)
    ]
    return bool(elements[0] & elements[1])


def _frame(op: Operation, memory: Value) -> tuple[object, ...] | None:
    """What must be equal for two accesses to count their offsets from the same place."""
    desc = TensorDesc.of(memory.type)
    if op.name == "xegpu.atomic_rmw" or (desc and desc.array_length > 1):
        return None
    maker = memory.op
    if op.name in ("xegpu.load", "xegpu.store"):
        # The lanes of a store never meet, so neither do those of a load with the same lanes.
        while maker and maker.name in (
            "arith.index_cast",
            "memref.extract_aligned_pointer_as_index",
        ):
            memory = operands(maker)[0]
            maker = memory.op
        lanes = *operands(op, "offsets"), *operands(op, "mask")
        return _base(memory), moved(op.form).type.text, *lanes
    plain = maker and maker.name == "xegpu.create_nd_tdesc" and len(maker.operands) == 1
    if maker and plain and not maker.form.attributes:
        return (_base(operands(maker)[0]),)
    return (memory,)


def _base(memory: Value) -> object:
    """Arguments of one type are the same buffer, or lie apart."""
    parent = memory.block.region.parent
    passed = memory.op is None and parent and parent.form.has_trait("FunctionOpInterface")
    return memory.type.text if passed and isinstance(memory.type, MemRefType) else memory


def _lie_apart(one: Axis, other: Axis, start: Offset, end: Offset, loop: Operation | None) -> bool:
    gap = _gap(start, end, loop)
    return gap is not None and (gap >= one.size or -gap >= other.size)


def _same_owners(
    one: Axis, other: Axis, start: Offset, end: Offset, loop: Operation | None
) -> bool:
    """Whether each index along a dimension falls to the same subgroups in both accesses."""
    if one.owners == other.owners == 1:
        return True
    if one._replace(size=other.size) != other:
        return False
    gap = _gap(start, end, loop)
    return _steps_past(start, end, one) if gap is None else gap % (one.tile * one.owners) == 0


def _gap(start: Offset, end: Offset, loop: Operation | None) -> int | None:
    first, second = (it if isinstance(it, int) else constants.number(it) for it in (start, end))
    if first is not None and second is not None:
        return second - first
    steady = isinstance(start, Value) and not (loop and _varies(start, loop))
    return 0 if start is end and steady else None


def _steps_past(start: Offset, end: Offset, one: Axis) -> bool:
    """Whether both are a loop's counter, which moves on by whole rounds."""
    loop = start.block.region.parent if isinstance(start, Value) and not start.op else None
    if start is not end or not loop or loop.name != "scf.for":
        return False
    lower, _, step = operands(loop)[:3]
    amount = constants.number(step)
    counts = start is loop.bodies[0].blocks[0].arguments[0] and constants.number(lower) is not None
    return counts and amount is not None and amount % (one.tile * one.owners) == 0


def _varies(value: Value, loop: Operation) -> bool:
    owner = value.block.region.parent
    return owner is not None and _is_in(owner, loop)


def _is_in(op: Operation, outer: Operation) -> bool:
    return op is outer or outer in op.ancestors()
