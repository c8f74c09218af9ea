"""Constants, steps and masks, whose tiles depend on where they lie."""

from collections.abc import Sequence
from itertools import product
from math import prod
from operator import add, mul

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.model.attributes import DenseArrayAttr
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.layouts import contiguous_strides
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I64, INDEX, Shape, VectorType, shape_of
from mlir_passes.distribute_subgroups.builder import ShareBuilder, Tiles
from mlir_passes.distribute_subgroups.patterns import distributes
from mlir_passes.patterns import operands
from mlir_passes.rewriter.drafts import AnyValue, NewOp, name_of
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll import constants
from mlir_passes.unroll.builder import Offset


@distributes(constants.CONSTANT)
def constant(op: Operation, build: ShareBuilder) -> list[Tiles]:
    whole = op.form.attr("value", DenseElementsAttr)
    if whole is None:
        raise Refusal("its elements are not in the text, so they cannot be shared out")
    if whole.splat:
        first = build.corners[0]
        tile = build.copy(first, {}, {"value": _part(whole, first, build.tile)}).result
        return [dict.fromkeys(build.corners, tile)]
    strides = _strides(whole)
    if strides and any(
        it and axis.owners > 1 for it, axis in zip(strides, build.sharding, strict=True)
    ):
        return [counted_out(build, strides, whole.values[0])]
    return [{corner: _chosen(build, whole, corner) for corner in build.corners}]


def _part(whole: DenseElementsAttr, corner: Shape, tile: Shape) -> DenseElementsAttr:
    if not (part := constants.part(whole, corner, tile)):
        raise Refusal("its elements are not numbers")
    return part


def _strides(whole: DenseElementsAttr) -> Shape | None:
    """How much an index rises along each dimension, if it rises evenly."""
    shape, values = whole.type.shape, whole.values
    if whole.type.element is not INDEX:
        return None
    steps = zip(shape, contiguous_strides(shape), strict=True)
    strides = tuple(values[step] - values[0] if size > 1 else 0 for size, step in steps)
    return strides if list(values) == _progression(shape, strides, values[0]) else None


def _progression(shape: Shape, strides: Shape, first: int) -> list[int]:
    return [first + sum(map(mul, place, strides)) for place in product(*map(range, shape))]


def _chosen(build: ShareBuilder, whole: DenseElementsAttr, corner: Shape) -> AnyValue:
    """Each subgroup selects its own among the tiles of a round."""
    op, sharding, name = build.op, build.sharding, build.name(corner)
    places = product(*(range(0, it.tile * it.owners, it.tile) for it in sharding))
    parts = [_part(whole, tuple(map(add, corner, place)), build.tile) for place in places]
    made = {parts[0].text: build.copy(corner, {}, {"value": parts[0]}).result}
    chosen = made[parts[0].text]
    for number, part in enumerate(parts):
        if part.text != parts[0].text:
            made[parts[0].text].hint = f"{name}_tile0"
            if part.text not in made:
                made[part.text] = build.copy(corner, {}, {"value": part}).result
                made[part.text].hint = f"{name}_tile{number}"
            own = build.offsets.tile_number(op, sharding, range(len(sharding)))
            mine = build.offsets.equal(op, own, number, f"%sg_has_tile{number}")
            chosen = build.build.value(
                "arith.select", part.type, mine, made[part.text], chosen, hint=f"{name}_to{number}"
            )
    chosen.hint = name
    return chosen


def counted_out(build: ShareBuilder, strides: Shape, first: int = 0) -> Tiles:
    """The tiles of indices that rise evenly: the first tile, plus where each one starts."""
    op, type_ = build.op, VectorType(build.tile, INDEX)
    name = name_of(op.results[0])
    if op.name == "vector.step":
        local = build.copy(build.corners[0], {}).result
    else:
        numbers = _progression(build.tile, strides, first)
        rows = [str(number) for number in numbers]
        for size in reversed(build.tile):
            rows = [f"[{', '.join(rows[at : at + size])}]" for at in range(0, len(rows), size)]
        value = DenseElementsAttr(type_, rows[0])
        attributes = {**build.attributes, "value": value}
        local = build.build.op(constants.CONSTANT, (), [type_], attributes).result
    local.hint = f"{name}_local"
    tiles: Tiles = {}
    for corner in build.corners:
        at = build.offsets.corner(op, build.sharding, corner)
        start = build.offsets.linear(op, list(zip(at, strides, strict=True)), f"{name}_first")
        tiles[corner] = local
        if start != 0:
            own, first_index = build.name(corner), build.offsets.index(op, start)
            starts = build.build.value("vector.broadcast", type_, first_index, hint=f"{own}_start")
            tiles[corner] = build.build.value("arith.addi", type_, local, starts, hint=own)
    return tiles


@distributes("vector.step")
def step(op: Operation, build: ShareBuilder) -> list[Tiles]:
    if op.results[0].type != VectorType(shape_of(op.results[0].type), INDEX):
        raise Refusal("only a step of indices can be shared out")
    return [counted_out(build, (1,))]


@distributes("vector.create_mask")
def create_mask(op: Operation, build: ShareBuilder) -> list[Tiles]:
    return build.each(lambda corner: _mask(build, corner, operands(op)))


@distributes("vector.constant_mask")
def constant_mask(op: Operation, build: ShareBuilder) -> list[Tiles]:
    bounds = static_list(op.form, "mask_dim_sizes")
    if prod(bounds) and bounds != shape_of(op.results[0].type):
        return build.each(lambda corner: _mask(build, corner, bounds))
    sizes = DenseArrayAttr(I64, build.tile if prod(bounds) else bounds)
    tile = build.copy(build.corners[0], {}, {"mask_dim_sizes": sizes}).result
    return [dict.fromkeys(build.corners, tile)]


def _mask(build: ShareBuilder, corner: Shape, bounds: Sequence[Offset]) -> NewOp:
    """`create_mask` clamps its bounds, so what is left of each may be negative or too large."""
    op, offsets, name, left = build.op, build.offsets, build.name(corner), []
    for bound, start in zip(bounds, offsets.corner(op, build.sharding, corner), strict=True):
        rest = offsets.index(op, bound)
        if start != 0:
            passed = offsets.index(op, start)
            rest = build.build.value(
                "arith.subi", INDEX, rest, passed, hint=f"{name}_bound", shared=True
            )
        left.append(rest)
    attributes = {key: it for key, it in build.attributes.items() if key != "mask_dim_sizes"}
    return build.build.op("vector.create_mask", [left], build.types, attributes, hint=name)
