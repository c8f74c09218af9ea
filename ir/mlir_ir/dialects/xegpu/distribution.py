"""Which layout shares out a value, and the shape that it applies to."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from mlir_ir.dialects.xegpu.block_ops import is_lane_access, transposition
from mlir_ir.dialects.xegpu.descriptors import TensorDesc
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, Type, VectorType

# What is done to the shape that a layout shares out, to give the value.
Step = Literal["transposed", "packed", "chunked", "lane"]

PRODUCTS = ("xegpu.dpas", "xegpu.dpas_mx")
# For each op's own layouts, the operands and results that they describe, the chief one first.
ANCHORS: dict[str, dict[str, tuple[str, ...]]] = {
    "xegpu.atomic_rmw": {"layout": ("result", "value", "tensorDesc")},
    "xegpu.convert_layout": {"target_layout": ("result",), "input_layout": ("source",)},
    "xegpu.dpas": {"layout_cd": ("result", "acc"), "layout_a": ("lhs",), "layout_b": ("rhs",)},
    "xegpu.dpas_mx": {
        "layout_cd": ("result", "acc"),
        "layout_a": ("a",),
        "layout_b": ("b",),
        "layout_a_scale": ("scale_a",),
        "layout_b_scale": ("scale_b",),
    },
    "xegpu.load": {"layout": ("value", "source")},
    "xegpu.load_matrix": {"layout": ("res",)},
    "xegpu.load_nd": {"layout": ("value", "TensorDesc")},
    "xegpu.prefetch": {"layout": ("source", "offsets")},
    "xegpu.prefetch_nd": {"layout": ("TensorDesc",)},
    "xegpu.store": {"layout": ("value", "dest")},
    "xegpu.store_matrix": {"layout": ("data",)},
    "xegpu.store_nd": {"layout": ("value", "TensorDesc")},
}


class Distribution(NamedTuple):
    """A layout, and the `blocks` of `shape` that it shares out.

    The shape is the value's own but for `steps`: that of a packed load is the block in memory.
    `attribute` gives the layout, and is empty if a descriptor's type does. An inferred layout has
    an `origin`: the op that states the one from which it follows.
    """

    layout: Layout
    shape: Shape
    element: Type
    blocks: int = 1
    steps: tuple[Step, ...] = ()
    attribute: str = ""
    origin: Operation | None = None

    @staticmethod
    def of(desc: TensorDesc | None) -> "Distribution | None":
        """What a descriptor's type says."""
        if desc is None or desc.layout is None:
            return None
        return Distribution(desc.layout, desc.shape, desc.element, desc.array_length)


def layout_of(
    value: Value,
    watch: Callable[[Value], object] | None = None,
    memo: dict[object, Any] | None = None,
) -> Distribution | None:
    """What its type or its op says, or for a value that a loop carries, what it starts as.

    A rule passes its context's `definition` to `watch` the values that are read on the way.
    With a `memo` that lasts until the next edit, a layout that is not stated is inferred. That
    reads the whole function, so it is for requests and never for rules.
    """
    if (found := _nearby(value, watch)) or memo is None:
        return found
    from mlir_ir.dialects.xegpu.inference import inferred_layout

    return inferred_layout(value, memo)


def _nearby(value: Value, watch: Callable[[Value], object] | None) -> Distribution | None:
    seen: set[Value] = set()
    current: Value | None = value
    while current and current not in seen:
        seen.add(current)
        if watch:
            watch(current)
        found = Distribution.of(TensorDesc.of(current.type))
        op, index = current.op, current.index
        if not found and op and index < len(op.form.results):
            found = stated_layout(op.form, op.form.results[index])
        if found or not (carried := _carried(current)):
            return found
        loop, index = carried
        if found := stated_layout(loop.form, loop.form.operands[index]):
            return found
        current = loop.operands[index]
    return None


def stated_layout(form: Form, value: Typed) -> Distribution | None:
    """What an op says of one of its operands or results."""
    return next((found for each, found in stated_layouts(form) if each is value), None)


def stated_layouts(form: Form) -> Iterator[tuple[Typed, Distribution]]:
    """All that an op says. Its own attributes overrule `layout_result_0`, and that a descriptor."""
    if not form.understood:
        return
    for name, value in _described(form):
        layout = Layout.of(form.attributes.get(name))
        if layout and (found := _applied(form, value, layout, name)):
            yield value, found
    desc = _descriptor(form)
    if desc and desc.layout:
        for value in values_named(form, ANCHORS[form.name].get("layout", ())):
            if found := _applied(form, value, desc.layout, ""):
                yield value, found


def _described(form: Form) -> Iterator[tuple[str, Typed]]:
    """The attributes that may hold a layout, each with what it would describe."""
    for name, fields in ANCHORS.get(form.name, {}).items():
        yield from ((name, value) for value in values_named(form, fields))
    if any(name.startswith("layout_") for name in form.attributes):
        yield from ((f"layout_result_{index}", it) for index, it in enumerate(form.results))
        yield from ((f"layout_operand_{index}", it) for index, it in enumerate(form.operands))


def values_named(form: Form, names: tuple[str, ...]) -> list[Typed]:
    return [it for name in names for it in form.result_groups.get(name) or form.group(name)]


def _descriptor(form: Form) -> TensorDesc | None:
    """The one through which an op accesses memory."""
    operands = form.operands if form.name in ANCHORS else ()
    return next(filter(None, (TensorDesc.of(it.type) for it in operands)), None)


def _applied(form: Form, value: Typed, layout: Layout, name: str) -> Distribution | None:
    type_, steps = value.type, list[Step]()
    if desc := TensorDesc.of(type_):
        shape, element, blocks = desc.shape, desc.element, desc.array_length
    elif not isinstance(type_, VectorType):
        return None
    elif form.name in ("xegpu.load_nd", "xegpu.store_nd") and (desc := _descriptor(form)):
        element, blocks = desc.element, desc.array_length
        shape, steps = _moved_block(form, desc, type_, name)
        # A layout may also describe every dimension of a packed value or an array.
        if desc.rank != layout.rank == type_.rank:
            shape, blocks, steps = type_.shape, 1, []
    else:
        shape, element, blocks = type_.shape, type_.element, 1
    if len(shape) == layout.rank + 1:
        if form.name in PRODUCTS and value in values_named(form, ("rhs", "b")) and layout.rank > 1:
            shape, steps = (*shape[:-3], shape[-3] * shape[-1], shape[-2]), ["packed"]
        elif form.name in ("xegpu.load", "xegpu.store", "xegpu.prefetch"):
            shape, steps = shape[:-1], ["chunked"]
    return Distribution(layout, shape, element, blocks, tuple(steps), name)


def _moved_block(
    form: Form, desc: TensorDesc, value: VectorType, name: str
) -> tuple[Shape, list[Step]]:
    """A block access's layout describes memory, and `layout_result_0` what is loaded."""
    order, steps = transposition(form, desc), list[Step]()
    shape = desc.shape
    if is_lane_access(desc, value):
        return shape, ["lane"]
    if order and order != tuple(range(desc.rank)):
        if name == "layout_result_0":
            shape = tuple(shape[dim] for dim in order)
        else:
            steps.append("transposed")
    if "packed" in form.attributes and desc.rank == 2:
        steps.append("packed")
    return shape, steps


def _carried(value: Value) -> tuple[Operation, int] | None:
    """The `scf.for` whose result or argument a value is, and the operand that starts it."""
    loop = value.op or value.block.region.parent
    if loop is None or loop.name != "scf.for" or not loop.form.valid:
        return None
    # The first argument is the induction variable.
    position, starts = value.index - (value.op is None), loop.form.group("initArgs")
    if not 0 <= position < len(starts):
        return None
    return loop, loop.form.operands.index(starts[position])
