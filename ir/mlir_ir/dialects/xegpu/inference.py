"""Infers the layouts of a kernel's vectors from the few that it states."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from mlir_ir.dialects.shared.carried import Carried, carried_values
from mlir_ir.dialects.xegpu.descriptors import TensorDesc
from mlir_ir.dialects.xegpu.distribution import PRODUCTS, Distribution, stated_layouts
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.dialects.xegpu.links import (
    Link,
    Transfer,
    can_have_layout,
    is_repeatable,
    links_of,
    subject_of,
)
from mlir_ir.dialects.xegpu.sharding import is_well_formed, packed, rearranged, sharding_of
from mlir_ir.model.form import Typed
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import UNKNOWN, element_of, shape_of

# What has one layout: an op, what a loop or a branch carries, or any other value.
Holder = Operation | Carried | Value

# Of two layouts that reach a holder, the one that comes first here is taken.
_STATED, _FROM_OPERAND, _FROM_USER, _SUITS_USER, _SUITS_OPERAND = range(5)


class Inferred(NamedTuple):
    """A layout for a value's own shape, and the op that states the one from which it follows."""

    layout: Layout
    origin: Operation


def kernel_around(op: Operation) -> Operation | None:
    """The function or the launch whose subgroups run an op."""
    kernels = (
        it
        for it in (op, *op.ancestors())
        if it.name == "gpu.launch" or it.form.has_trait("FunctionOpInterface")
    )
    return next(kernels, None)


def inferred_layout(value: Value, memo: dict[object, Any]) -> Distribution | None:
    owner = value.op or value.block.region.parent
    kernel = kernel_around(owner) if owner and can_have_layout(value.type) else None
    if kernel is None:
        return None
    if (Inference, kernel) not in memo:
        memo[Inference, kernel] = Inference(kernel)
    inference: Inference = memo[Inference, kernel]
    if not (found := inference.layouts.get(inference.holder(value))):
        return None
    shape, desc = shape_of(value.type), TensorDesc.of(value.type)
    element = desc.element if desc else element_of(value.type)
    return Distribution(found.layout, shape, element, origin=found.origin)


class Inference:
    """Where layouts conflict the first to arrive is kept, and the lowering reports the other.

    `free` ops depend on no loaded data, so they can have any layout and impose none on their users.
    """

    def __init__(self, kernel: Operation) -> None:
        self.ops = [op for body in kernel.bodies for op in body.walk()]
        self.links: dict[Operation, list[Link]] = {}
        self.carried: list[Carried] = []
        self.free: set[Operation] = set()
        self.layouts: dict[Holder, Inferred] = {}
        self.stated: dict[tuple[Operation, Typed], Layout] = {}
        self._holders: dict[Value, Holder] = {}
        self._edges: dict[Holder, list[tuple[int, Holder, Transfer]]] = defaultdict(list)
        self._queue: list[tuple[int, int, Holder, Inferred]] = []
        self._arrivals = count()
        self._read_stated()
        if self.stated:
            self._find_holders()
            self._connect()
            self._seed()
            self._spread()

    def holder(self, value: Value) -> Holder:
        return self._holders.get(value, value)

    def _read_stated(self) -> None:
        for op in self.ops:
            # This runs after each edit, also in long functions that have nothing of XeGPU's.
            if "layout" in op.form.text or any(op.form.aliases.values()):
                for typed, layout in _stated(op):
                    self.stated.setdefault((op, typed), layout)
        # In a workgroup's kernel, a layout without `sg_layout` leaves the subgroups open.
        self.stated = {at: it for at, it in self.stated.items() if it.for_workgroup} or self.stated
        widened = dict(pair for op in self.ops if op.name in PRODUCTS for pair in self._widened(op))
        self.stated = {at: widened.get(it, it) for at, it in self.stated.items()}

    def _widened(self, op: Operation) -> Iterator[tuple[Layout, Layout]]:
        """A factor's grid may leave out the subgroups that share its tiles, as 2x1 does of 2x4.

        Its subgroups are then numbered as the result's, wherever the kernel has that layout.
        """
        result = self.stated.get((op, op.form.result))
        if not result or not (grid := result.sg_layout) or result.parent or len(grid) < 2:
            return
        for operand, depth in zip(op.form.operands, (len(grid) - 1, len(grid) - 2), strict=False):
            own = self.stated.get((op, operand))
            if own and not own.parent and own.sg_layout == (*grid[:depth], 1, *grid[depth + 1 :]):
                wide, shape = (
                    own._replace(sg_layout=grid, order=result.order),
                    shape_of(operand.type),
                )
                sharding = sharding_of(wide, shape)
                if sharding and sharding[depth].owners == 1 and sharding != sharding_of(own, shape):
                    yield own, wide

    def _find_holders(self) -> None:
        for op in self.ops:
            for carried in carried_values(op, _is_consistent):
                shapes = {shape_of(it.type) for it in (*carried.inputs, *carried.outputs)}
                if can_have_layout(carried.outputs[0].type) and len(shapes) == 1:
                    self.carried.append(carried)
                    self._holders.update(dict.fromkeys(carried.outputs, carried))
            links = links_of(op.form) if _is_consistent(op) else None
            if links is not None:
                self.links[op] = links
                self._holders.update(dict.fromkeys(op.results, op))
                if is_repeatable(op.form) and all(self._of(op, it) in self.free for it in links):
                    self.free.add(op)

    def _of(self, op: Operation, link: Link) -> Holder:
        value = op.value(link.operand)
        assert value
        return self.holder(value)

    def _connect(self) -> None:
        for op, links in self.links.items():
            for link in links:
                self._join(op, self._of(op, link), link)
        for carried in self.carried:
            for (user, at), value in zip(carried.uses, carried.inputs, strict=True):
                self._join(carried, self.holder(value), Link(user.form.operands[at]))

    def _join(self, user: Holder, operand: Holder, link: Link) -> None:
        backward = _SUITS_USER if link.loose else _FROM_USER
        forward = _SUITS_OPERAND if link.widens or operand in self.free else _FROM_OPERAND
        self._edges[user].append((backward, operand, link.backward))
        self._edges[operand].append((forward, user, link.forward))

    def _seed(self) -> None:
        for (op, typed), layout in self.stated.items():
            form, found = op.form, Inferred(layout, op)
            if op in self.links and typed is subject_of(form):
                self._offer(_STATED, op, found)
            for value, declared in zip(op.results, form.results, strict=False):
                if declared is typed:
                    self._offer(_STATED, self.holder(value), found)
            for operand, use in zip(op.operands, form.operands, strict=False):
                if operand and use is typed and shape_of(operand.type) == shape_of(use.type):
                    self._offer(_FROM_USER, self.holder(operand), found)

    def _offer(self, rank: int, holder: Holder, found: Inferred) -> None:
        if holder not in self.layouts:
            heappush(self._queue, (rank, next(self._arrivals), holder, found))

    def _spread(self) -> None:
        while self._queue:
            _, _, holder, found = heappop(self._queue)
            if holder in self.layouts:
                continue
            self.layouts[holder] = found
            for rank, other, transfer in self._edges.get(holder, ()):
                # What one user asks of a free op says nothing about its other users.
                is_borrowed = holder in self.free and found.origin not in self.free
                if other in self.layouts or (is_borrowed and rank == _SUITS_OPERAND):
                    continue
                if isinstance(other, Operation) and other.name in PRODUCTS:
                    self._offer_product(other)
                if layout := transfer(found.layout):
                    self._offer(rank, other, Inferred(layout, found.origin))

    def _offer_product(self, op: Operation) -> None:
        """The result of a dpas has the rows of A and the columns of B."""
        a, b = (self.layouts.get(self._of(op, link)) for link in self.links[op][:2])
        layout = a and a.layout.without("inst_data", "lane_layout")
        rank = len(shape_of(op.form.result.type))
        if a and b and layout and layout.sg_data and b.layout.sg_data and layout.rank == rank > 1:
            tile = (*layout.sg_data[:-1], *b.layout.sg_data[rank - 1 : rank])
            if len(tile) == rank:
                found = Inferred(layout.with_sizes("sg_data", tile), a.origin)
                self._offer(_SUITS_OPERAND, op, found)


def _is_consistent(op: Operation) -> bool:
    """Text is read as it is typed, so an operand may be undefined or of another shape."""
    pairs = zip(op.operands, op.form.operands, strict=False)
    return not any(it.severity == "error" for it in op.form.findings) and all(
        value and (value.type is UNKNOWN or shape_of(value.type) == shape_of(use.type))
        for value, use in pairs
    )


def _stated(op: Operation) -> Iterator[tuple[Typed, Layout]]:
    form = op.form
    for typed, found in stated_layouts(form):
        if layout := _for_own_shape(op, typed, found):
            yield typed, layout
    for result in form.results:
        described = Distribution.of(TensorDesc.of(result.type))
        if described and (layout := _for_own_shape(op, result, described)):
            yield result, layout


def _for_own_shape(op: Operation, typed: Typed, found: Distribution) -> Layout | None:
    """A stated layout may describe the block in memory, or the lanes of an access in chunks."""
    layout, shape = found.layout, shape_of(typed.type)
    if not is_well_formed(layout) or layout.rank != len(found.shape) or "lane" in found.steps:
        return None
    if min(found.shape, default=0) <= 0:
        return None
    if layout.sg_layout and not layout.sg_data:
        layout = layout.with_sizes("sg_data", layout.subgroup_tile(found.shape))
    if found.shape == shape and not found.steps:
        return layout
    if "chunked" in found.steps:
        return rearranged(layout, [*range(layout.rank), None], shape)
    if op.name == "xegpu.load_nd" and found.attribute != "layout_result_0":
        return next((link.forward(layout) for link in links_of(op.form) or ()), None)
    return (
        packed(layout, shape) if "packed" in found.steps and len(shape) == layout.rank + 1 else None
    )
