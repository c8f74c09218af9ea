"""Reductions. Each subgroup reduces its own tiles, and then what all have found, if they differ."""

from math import prod

from mlir_ir.dialects.xegpu import Layout
from mlir_ir.dialects.xegpu.links import reduced_dims
from mlir_ir.model.attributes import Attribute, DenseArrayAttr
from mlir_ir.model.elements import DenseElementsAttr, number_attribute, number_literal
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I64, FloatType, Shape, VectorType, element_of, shape_of
from mlir_passes.distribute_subgroups.builder import ShareBuilder, Tiles, column_layout
from mlir_passes.distribute_subgroups.exchanges import Scratch
from mlir_passes.distribute_subgroups.patterns import distributes
from mlir_passes.rewriter.drafts import AnyValue, NewValue
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll.constants import CONSTANT
from mlir_passes.unroll.grid import permuted

# The other kinds can take the accumulator in any number of times.
_NEUTRAL = {"add": 0, "xor": 0, "mul": 1}


@distributes("vector.multi_reduction", "vector.reduction")
def reduction(op: Operation, build: ShareBuilder) -> list[Tiles]:
    source, reduced = op.form.operands[0], reduced_dims(op.form)
    taken = build.taken[source]
    kept = tuple(dim for dim in range(len(taken)) if dim not in reduced)
    if tuple(taken[dim] for dim in kept) != build.sharding:
        giver, taker = (build.conversion.origin(it, op) for it in (op.operands[0], op.results[0]))
        raise Refusal(
            f"the layouts conflict: the one that {taker} gives its result is no slice of the one"
            f" that {giver} gives its source"
        )
    build.keep_inferred("layout_result_0")
    acc = op.form.optional_operand("acc")
    starts = build.tiles(acc) if acc else {}
    owners = prod(taken[dim].owners for dim in reduced)
    if owners == 1:
        return [_reduced_here(build, kept, starts, "")]
    neutral = _neutral(build) if acc else None
    seeds = dict.fromkeys(build.corners, neutral) if neutral else starts
    partial = _reduced_here(build, kept, seeds, "_partial")

    # Lanes lie along the last dimension, so the scratch is reduced along it if the source is.
    order = (1, 0) if len(taken) - 1 in reduced else (0, 1)
    size, groups = prod(build.tile), prod(axis.owners for axis in build.sharding)
    scratch = Scratch(build, permuted((owners, len(partial) * groups * size), order))
    own = build.offsets.tile_number(op, taken, sorted(reduced))
    first = build.offsets.scaled(op, build.offsets.tile_number(op, taken, kept), size)
    runs = {
        corner: build.offsets.added(op, first, number * groups * size)
        for number, corner in enumerate(build.corners)
    }
    shape = permuted((1, size), order)
    for corner, run in runs.items():
        tile = build.reshaped(partial[corner], shape, f"{build.name(corner)}_own")
        scratch.write(tile, [(own, run)[it] for it in order], column_layout(op, shape))
    scratch.publish()
    shape = permuted((owners, size), order)
    layout = _layout_of_partials(build, shape, order[0])
    result: Tiles = {}
    for corner, run in runs.items():
        name = f"{build.name(corner)}_partials"
        partials = scratch.read(shape, [(0, run)[it] for it in order], name, layout)
        result[corner] = _combined(build, corner, partials, order[0], starts.get(corner))
    return [result]


def _layout_of_partials(build: ShareBuilder, shape: Shape, dim: int) -> Attribute | None:
    """That of the source, if it suits them. If not, the last reduction has no layout either."""
    result = Layout.of(build.attributes.get("layout_result_0"))
    if result and result.parent and result.dropped == (dim,) and not result.parent.misfit(shape):
        return result.parent.attribute(build.op.form.dialects)
    build.attributes = {key: it for key, it in build.attributes.items() if not Layout.of(it)}
    return None


def _reduced_here(build: ShareBuilder, kept: Shape, starts: Tiles, suffix: str) -> Tiles:
    source, totals = build.op.form.operands[0], dict(starts)
    for corner, tile in build.tiles(source).items():
        at = permuted(corner, kept)
        totals[at] = _applied(build, at, tile, totals.get(at), suffix)
    return totals


def _applied(
    build: ShareBuilder, corner: Shape, source: AnyValue, acc: AnyValue | None, suffix: str = ""
) -> NewValue:
    made = build.copy(corner, {build.op.form.operands[0]: source})
    made.operands = {**made.operands, "acc": [acc] if acc else []}
    made.result.hint += suffix
    return made.result


def _combined(
    build: ShareBuilder, corner: Shape, partials: AnyValue, dim: int, acc: AnyValue | None
) -> AnyValue:
    name, op = build.name(corner), build.op
    if op.name == "vector.reduction":
        flat = build.reshaped(partials, (shape_of(partials.type)[dim],), f"{name}_all")
        return _applied(build, corner, flat, acc)
    assert acc
    if len(build.tile) > 1:
        acc = build.reshaped(acc, (prod(build.tile),), f"{name}_acc")
    dims = DenseArrayAttr(I64, (dim,) if build.tile else (0, 1))
    attributes = {**build.attributes, "reduction_dims": dims}
    hint = name + "_flat" * (len(build.tile) > 1)
    total = build.build.op(op.name, [partials, acc], [acc.type], attributes, hint=hint).result
    return build.reshaped(total, build.tile, name) if build.tile else total


def _neutral(build: ShareBuilder) -> AnyValue | None:
    kind = build.op.form.attributes["kind"].text.rpartition("<")[2].rstrip(">")
    if kind not in _NEUTRAL:
        return None
    type_ = build.types[0]
    element = element_of(type_)
    number: float = _NEUTRAL[kind]
    if isinstance(element, FloatType):
        # Adding 0.0 would lose the sign of -0.0.
        number = float(number) or -0.0
    value: Attribute = number_attribute(number, element)
    if isinstance(type_, VectorType):
        value = DenseElementsAttr(type_, number_literal(number, element))
    return build.build.value(CONSTANT, type_, hint="neutral", value=value)
