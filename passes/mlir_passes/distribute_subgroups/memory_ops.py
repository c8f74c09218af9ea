"""Descriptors, and the accesses to memory."""

from mlir_ir.dialects.xegpu import TensorDesc
from mlir_ir.dialects.xegpu.block_ops import transposition
from mlir_ir.dialects.xegpu.scatter_ops import chunk_size
from mlir_ir.dialects.xegpu.sharding import is_uncut
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Shape, shape_of
from mlir_passes.distribute_subgroups.builder import ShareBuilder, Tiles, column_layout, corners
from mlir_passes.distribute_subgroups.exchanges import exchanged
from mlir_passes.distribute_subgroups.patterns import distributes, tile_by_tile
from mlir_passes.rewriter.drafts import NewOp
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll.grid import unpermuted


@distributes("xegpu.create_nd_tdesc")
def create_block(op: Operation, build: ShareBuilder) -> list[Tiles]:
    """One descriptor serves all rounds, unless it holds the position itself."""
    desc, form = TensorDesc.of(op.results[0].type), op.form
    last = build.sharding[-1]
    if desc and desc.array_length > 1 and last.tile != last.size:
        raise Refusal("its blocks lie side by side, so a subgroup must take whole rows of them")
    if build.conversion.is_positioned(op.results[0]):
        rank = len(shape_of(form.operand("source").type)) or len(build.sharding)
        return build.each(
            lambda at: build.copy(at, {}, offsets=build.moved(build.sharding, at, rank))
        )
    return _once(build)


@distributes("xegpu.update_nd_offset")
def update_block(op: Operation, build: ShareBuilder) -> list[Tiles]:
    return (
        tile_by_tile(op, build) if build.conversion.is_positioned(op.results[0]) else _once(build)
    )


def _once(build: ShareBuilder) -> list[Tiles]:
    first = build.corners[0]
    made = build.copy(first, build.at(first)).result
    made.hint = made.hint.removesuffix("_r0")
    return [dict.fromkeys(build.corners, made)]


@distributes("xegpu.load_nd", "xegpu.store_nd", "xegpu.prefetch_nd")
def block_access(op: Operation, build: ShareBuilder) -> list[Tiles]:
    operand = op.form.operand("TensorDesc")
    desc, value, block = TensorDesc.of(operand.type), op.value(operand), build.taken[operand]
    assert desc
    assert value
    order = transposition(op.form, desc) or tuple(range(desc.rank))
    if len(corners(block)) != len(build.corners):
        raise Refusal("its layout cuts the array of blocks that it loads")

    def access(corner: Shape) -> NewOp:
        at = corner[desc.array_length > 1 and len(corner) > desc.rank :][: desc.rank]
        if "packed" in op.form.attributes and len(corner) == 3:
            at = (at[0] * build.sharding[-1].size, at[1])
        at = unpermuted(at, order)
        changed = {it: build.tiles(it)[at if it is operand else corner] for it in build.taken}
        if build.conversion.is_positioned(value):
            return build.copy(corner, changed)
        return build.copy(corner, changed, offsets=build.moved(block, at))

    return build.each(access)


@distributes("xegpu.load_matrix", "xegpu.store_matrix")
def matrix_access(op: Operation, build: ShareBuilder) -> list[Tiles]:
    return build.each(
        lambda at: build.copy(at, build.at(at), offsets=build.moved(build.sharding, at))
    )


@distributes(
    "xegpu.load", "xegpu.store", "xegpu.prefetch", "xegpu.create_tdesc", "xegpu.update_offset"
)
def scattered(op: Operation, build: ShareBuilder) -> list[Tiles]:
    _require_whole_chunks(build)
    if op.name == "xegpu.load" and op.form.group("offsets"):
        build.keep_inferred("layout")
    plain = op.name == "xegpu.store" and op.form.group("offsets") and chunk_size(op.form) == 1
    if plain and (layout := column_layout(op, build.tile)):
        build.attributes.setdefault("layout", layout)
    runs = op.form.attr("contiguity", IntegerAttr)
    if runs and build.taken[op.form.operand("offsets")][-1].tile % runs.value:
        del build.attributes["contiguity"]
    return tile_by_tile(op, build)


def _require_whole_chunks(build: ShareBuilder) -> None:
    chunked = any(len(it) < len(build.sharding) for it in build.taken.values())
    if chunked and not is_uncut(build.sharding[-1:]):
        raise Refusal("its layout cuts the chunk that one lane moves")


@distributes("xegpu.atomic_rmw")
def atomic(op: Operation, build: ShareBuilder) -> list[Tiles]:
    """Of the subgroups that share a tile, one updates it and tells the others what it read."""
    desc = TensorDesc.of(op.form.operands[0].type)
    if not desc or not desc.scattered:
        raise Refusal("it has no offsets by which to move its block")
    _require_whole_chunks(build)
    if not build.conversion.plan.is_shared(build.sharding):
        return tile_by_tile(op, build)
    mask, owner = op.form.operand("mask"), build.offsets.is_first_owner(op, build.sharding)

    def update(corner: Shape) -> NewOp:
        changed = build.at(corner)
        type_, value = changed[mask].type, build.build.value
        owned = value("vector.broadcast", type_, owner, hint="owned", shared=True)
        changed[mask] = value("arith.andi", type_, changed[mask], owned, hint="mask")
        return build.copy(corner, changed)

    (read,) = build.each(update)
    return [exchanged(build, read, build.sharding, owner) if op.results[0].users else read]
