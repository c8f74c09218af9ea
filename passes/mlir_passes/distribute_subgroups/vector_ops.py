"""The ops that move or multiply what a subgroup already holds."""

from math import lcm
from operator import mul

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.xegpu.distribution import PRODUCTS
from mlir_ir.model.form import Operand
from mlir_ir.model.layouts import contiguous_strides
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Shape, shape_of
from mlir_passes.distribute_subgroups.builder import ShareBuilder, Tiles
from mlir_passes.distribute_subgroups.patterns import distributes
from mlir_passes.distribute_subgroups.plan import is_reshaped_step
from mlir_passes.distribute_subgroups.sources import counted_out
from mlir_passes.patterns import operands
from mlir_passes.rewriter.drafts import AnyValue, name_of
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll.grid import unpermuted
from mlir_passes.unroll.slices import extracted


@distributes("vector.transpose")
def transpose(op: Operation, build: ShareBuilder) -> list[Tiles]:
    source, order = op.form.operands[0], static_list(op.form, "permutation")
    tiles = build.tiles(source)
    return build.each(lambda corner: build.copy(corner, {source: tiles[unpermuted(corner, order)]}))


@distributes("vector.broadcast")
def broadcast(op: Operation, build: ShareBuilder) -> list[Tiles]:
    """Rounds that differ only along what is broadcast have the same tile."""
    source = op.form.operands[0]
    shape, tiles = shape_of(source.type), build.tiles(source)
    made: Tiles = {}
    result: Tiles = {}
    for corner in build.corners:
        inner = corner[len(corner) - len(shape) :]
        at = tuple(start % size for start, size in zip(inner, shape, strict=True))
        if at not in made:
            made[at] = build.copy(corner, {source: tiles[at]}).result
        result[corner] = made[at]
    return [result]


@distributes("vector.shape_cast")
def shape_cast(op: Operation, build: ShareBuilder) -> list[Tiles]:
    source = op.form.operands[0]
    before, after = (contiguous_strides(shape_of(it.type)) for it in (source, op.form.result))
    if source not in build.taken and is_reshaped_step(op):
        if step := operands(op)[0].op:
            build.conversion.rewriter.spare[step] = None
        return [counted_out(build, after)]
    tiles = {sum(map(mul, corner, before)): it for corner, it in build.tiles(source).items()}
    return build.each(lambda at: build.copy(at, {source: tiles[sum(map(mul, at, after))]}))


@distributes(*PRODUCTS)
def matrix_product(op: Operation, build: ShareBuilder) -> list[Tiles]:
    """Where K comes in rounds, each product accumulates onto the one before."""
    form, rank = op.form, len(build.sharding)
    acc = form.optional_operand("acc")
    depths = {
        operand: rank - 1 if name in ("lhs", "a", "scale_a") else rank - 2
        for name, uses in form.operand_groups.items()
        for operand in uses
        if operand in build.taken and operand is not acc
    }
    count = lcm(*(_rounds_of_k(op, build, operand, depth) for operand, depth in depths.items()))
    if any(build.taken[operand][depth].size % count for operand, depth in depths.items()):
        raise Refusal(f"its layouts cut K into {count} parts, which not every operand has")

    def factor(operand: Operand, corner: Shape, turn: int) -> AnyValue:
        depth, taken = depths[operand], build.taken[operand]
        length = taken[depth].size // count
        inner = turn * length % taken[depth].tile
        at = (*corner[:depth], turn * length - inner, *corner[depth + 1 :], 0)
        tile = build.tiles(operand)[at[: len(taken)]]
        if length == taken[depth].tile:
            return tile
        start = tuple(inner * (dim == depth) for dim in range(len(taken)))
        shape = tuple(length if dim == depth else it.tile for dim, it in enumerate(taken))
        return extracted(build.build, tile, start, shape, f"{name_of(tile)}_k{turn}")

    result: Tiles = {}
    for corner in build.corners:
        total = build.tiles(acc)[corner] if acc else None
        for turn in range(count):
            made = build.copy(corner, {it: factor(it, corner, turn) for it in depths})
            made.operands = {**made.operands, "acc": [total] if total else []}
            made.result.hint += f"_k{turn}" * (turn < count - 1)
            total = result[corner] = made.result
    return [result]


def _rounds_of_k(op: Operation, build: ShareBuilder, operand: Operand, depth: int) -> int:
    taken, value = build.taken[operand], op.value(operand)
    name = value.reference if value else "an operand"
    if len(taken) < len(build.sharding) or depth < 0:
        raise Refusal(f"{name} is not a matrix")
    if taken[depth].owners > 1:
        whole = taken[depth].size
        raise Refusal(
            f"a subgroup needs all of K, but holds {taken[depth].tile} of {whole} in {name}"
        )
    if any(it != taken[dim] for dim, it in enumerate(build.sharding) if dim != depth):
        part = "rows" if depth == len(build.sharding) - 1 else "columns"
        first, second = (build.conversion.origin(it, op) for it in (value, op.results[0]))
        raise Refusal(
            f"the layouts conflict: {first} gives a subgroup other {part} of {name} than {second}"
            " gives it of the result"
        )
    return len(taken[depth].starts)
