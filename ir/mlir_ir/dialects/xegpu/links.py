"""How the layout of an op relates to those of its operands.

An op's layout is that of its result, or else of what it stores or prefetches.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.xegpu.block_ops import transposition
from mlir_ir.dialects.xegpu.descriptors import TensorDesc
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.dialects.xegpu.sharding import (
    packed,
    rearranged,
    reshaped,
    resized,
    unpacked,
    unsliced_along,
)
from mlir_ir.model.form import Form, Operand, Typed
from mlir_ir.model.types import Shape, Type, VectorType, shape_of

Transfer = Callable[[Layout], Layout | None]


def _same(layout: Layout) -> Layout:
    return layout


def _nothing(layout: Layout) -> None:
    return None


class Link(NamedTuple):
    """`backward` gives an operand's layout from the op's, and `forward` the op's from it.

    A `loose` operand may have other layouts too. An op that `widens` its operand may likewise.
    """

    operand: Operand
    backward: Transfer = _same
    forward: Transfer = _same
    loose: bool = False
    widens: bool = False


def can_have_layout(type_: Type) -> bool:
    if isinstance(type_, VectorType):
        return type_.rank > 0 and not any(type_.scalable)
    return TensorDesc.of(type_) is not None


def is_elementwise(form: Form) -> bool:
    mappable = form.has_trait("Elementwise") and form.has_trait("Vectorizable")
    return (mappable and form.has_trait("NoMemoryEffect")) or form.name == "xegpu.truncf"


def subject_of(form: Form) -> Typed | None:
    """What the op's layout describes."""
    shaped = (it for it in form.operands if can_have_layout(it.type))
    return form.results[0] if form.results else next(shaped, None)


def reduced_dims(form: Form) -> Shape:
    return (0,) if form.name == "vector.reduction" else static_list(form, "reduction_dims")


def links_of(form: Form) -> list[Link] | None:
    """None for an op through which no layout passes."""
    rule = _RULES.get(form.name) or (_lanewise if is_elementwise(form) else None)
    if not rule or not form.valid or not (subject := subject_of(form)):
        return None
    if not any(can_have_layout(it.type) for it in (*form.results, *form.operands)):
        return None
    return [it for it in rule(form, shape_of(subject.type)) if can_have_layout(it.operand.type)]


def is_repeatable(form: Form) -> bool:
    """Whether an op can be done again for another layout, if its operands can."""
    return form.name in _REPEATABLE or is_elementwise(form)


def _lanewise(form: Form, shape: Shape) -> Iterator[Link]:
    """The offsets and the mask of an access in chunks lack its last dimension."""
    lanes = range(len(shape) - 1)
    for operand in form.operands:
        own = shape_of(operand.type)
        if own == shape:
            yield Link(operand)
        elif own == shape[:-1]:
            yield Link(
                operand,
                lambda it: rearranged(it, lanes, shape[:-1]),
                lambda it: rearranged(it, [*lanes, None], shape),
            )
        else:
            yield Link(operand, _nothing, _nothing)


def _permuted(operand: Operand, order: Shape, shape: Shape) -> Link:
    inverse = [order.index(dim) for dim in range(len(order))]
    return Link(
        operand,
        lambda it: rearranged(it, inverse, shape_of(operand.type)),
        lambda it: rearranged(it, order, shape),
    )


def _transpose(form: Form, shape: Shape) -> Iterator[Link]:
    yield _permuted(form.operands[0], static_list(form, "permutation"), shape)


def _block_load(form: Form, shape: Shape) -> Iterator[Link]:
    operand = form.operands[0]
    desc = TensorDesc.of(operand.type)
    if desc is None:
        return
    block, order = desc.shape, transposition(form, desc)
    link = Link(operand)
    if order and sorted(order) == list(range(desc.rank)):
        block = tuple(desc.shape[dim] for dim in order)
        link = _permuted(operand, order, block)
    if shape == block:
        yield link
    elif "packed" in form.attributes and desc.rank == 2 and len(shape) == 3:
        yield Link(
            operand,
            lambda it: (matrix := unpacked(it, shape)) and link.backward(matrix),
            lambda it: (matrix := link.forward(it)) and packed(matrix, shape),
        )
    elif shape == (desc.array_length, *block):
        yield Link(
            operand,
            lambda it: link.backward(rearranged(it, range(1, len(shape)), block)),
            lambda it: (
                (one := link.forward(it)) and rearranged(one, [None, *range(one.rank)], shape)
            ),
        )
    else:
        yield Link(operand, _nothing, _nothing)


def _broadcast(form: Form, shape: Shape) -> Iterator[Link]:
    source = shape_of(form.operands[0].type)
    added = tuple(range(len(shape) - len(source)))
    grown = [dim for dim, size in enumerate(source) if size != shape[len(added) + dim]]

    def backward(layout: Layout) -> Layout:
        return resized(layout.sliced(added) if added else layout, dict.fromkeys(grown, 1))

    def forward(layout: Layout) -> Layout:
        sizes = {dim: shape[len(added) + dim] for dim in grown}
        return unsliced_along(resized(layout, sizes), added, shape)

    yield Link(form.operands[0], backward, forward, widens=True)


def _shape_cast(form: Form, shape: Shape) -> Iterator[Link]:
    source = shape_of(form.operands[0].type)
    yield Link(
        form.operands[0],
        lambda it: reshaped(it, shape, source),
        lambda it: reshaped(it, source, shape),
    )


def _reduction(form: Form, shape: Shape) -> Iterator[Link]:
    source, dims = form.operands[0], reduced_dims(form)
    yield Link(
        source,
        lambda it: unsliced_along(it, dims, shape_of(source.type)),
        lambda it: it.sliced(dims),
        loose=True,
    )
    yield from map(Link, form.operands[1:])


def _product(form: Form, shape: Shape) -> Iterator[Link]:
    """A subgroup needs all of K, for the rows and the columns of its result."""
    rows, columns = len(shape) - 2, len(shape) - 1

    def factor(operand: Operand, depth: int) -> Link:
        own = shape_of(operand.type)
        is_packed = len(own) > len(shape)

        def backward(layout: Layout) -> Layout | None:
            subgroups = layout.without("inst_data", "lane_layout")
            if not subgroups or len(own) < len(shape) or len(shape) < 2:
                return None
            matrix = resized(subgroups, {depth: own[depth] * (own[-1] if is_packed else 1)})
            return packed(matrix, own) if is_packed else matrix

        return Link(operand, backward, _nothing, loose=True)

    for name, operands in form.operand_groups.items():
        depth = columns if name in ("lhs", "a", "scale_a") else rows
        yield from (Link(it) if name == "acc" else factor(it, depth) for it in operands)


def _conversion(form: Form, shape: Shape) -> Iterator[Link]:
    yield Link(form.operands[0], _same, _nothing, loose=True)


_SOURCES = ("arith.constant", "ub.poison", "vector.step", "vector.create_mask")
_DESCRIPTORS = ("create_nd_tdesc", "update_nd_offset", "create_tdesc", "update_offset")
_ACCESSES = ("load", "store", "prefetch", "atomic_rmw", "store_nd", "prefetch_nd")
_Rule = Callable[[Form, Shape], Iterator[Link]]
_REPEATABLE: dict[str, _Rule] = {
    **dict.fromkeys((*_SOURCES, "vector.constant_mask"), _lanewise),
    **{f"xegpu.{name}": _lanewise for name in _DESCRIPTORS},
    "vector.transpose": _transpose,
    "vector.broadcast": _broadcast,
    "vector.shape_cast": _shape_cast,
}
_RULES: dict[str, _Rule] = {
    **_REPEATABLE,
    **{f"xegpu.{name}": _lanewise for name in (*_ACCESSES, "load_matrix", "store_matrix")},
    "xegpu.load_nd": _block_load,
    "xegpu.dpas": _product,
    "xegpu.dpas_mx": _product,
    "xegpu.convert_layout": _conversion,
    "vector.multi_reduction": _reduction,
    "vector.reduction": _reduction,
}
