"""The tiles that one instruction can execute, for an op or for all the ops on a descriptor."""

from collections.abc import Sequence
from math import prod

from mlir_ir.dialects.xegpu.chips import chips_of, generations_of
from mlir_ir.model.types import Shape, dims
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll import grid
from mlir_passes.unroll.layouts import layouts_on
from mlir_passes.unroll.pattern import UnrollPattern


def check_tile(patterns: Sequence[UnrollPattern], tile: Shape) -> None:
    """Raises a `Refusal` if the tiles would not be valid."""
    shape = patterns[0].shape
    if len(tile) != len(shape):
        raise Refusal(f"its shape {dims(shape)} needs a tile of rank {len(shape)}")
    if not grid.divides(tile, shape):
        raise Refusal(f"{dims(tile)} tiles do not divide {dims(shape)}")
    for pattern in patterns:
        pattern.check(tile)
        _check_lanes(pattern, tile)


def is_instruction_sized(patterns: Sequence[UnrollPattern]) -> bool:
    return all(it.is_one_instruction() for it in _accesses(patterns))


def legal_tiles(patterns: Sequence[UnrollPattern]) -> list[Shape]:
    """Those that every access can execute and that are valid, largest first."""
    first, *others = (it.hardware_tiles() for it in _accesses(patterns))
    shared = (tile for tile in first if all(tile in each for each in others))
    return sorted((tile for tile in shared if _is_valid(patterns, tile)), key=prod, reverse=True)


def best_tile(patterns: Sequence[UnrollPattern], operand: Shape | None) -> Shape | None:
    """None if they are not too large. `operand` is the tile in which a dpas takes what they load.

    Such a load is as wide as the operand, so that each lane loads the elements that it multiplies.
    """
    first = patterns[0]
    if is_instruction_sized(patterns) and (not operand or operand[-1] == first.shape[-1]):
        return None
    tiles = legal_tiles(patterns)
    if operand:
        tiles = [it for it in tiles if it[-1] == operand[-1] and grid.divides(operand, it)]
        tiles = tiles or [operand]
    if not tiles and not any(it.oversized() for it in _accesses(patterns)):
        return None
    if not generations_of(first.op):
        chips = " or ".join(chips_of(first.op))
        raise Refusal(f"it needs a tile size, since the limits of {chips} are not known")
    if not tiles:
        raise Refusal(f"it needs a tile size, since no instruction suits {dims(first.shape)}")
    return tiles[0]


def _accesses(patterns: Sequence[UnrollPattern]) -> Sequence[UnrollPattern]:
    """Making or moving a descriptor takes no instruction."""
    return [it for it in patterns if it.descriptor not in it.op.results] or patterns[:1]


def _is_valid(patterns: Sequence[UnrollPattern], tile: Shape) -> bool:
    try:
        check_tile(patterns, tile)
    except Refusal:
        return False
    return True


def _check_lanes(pattern: UnrollPattern, tile: Shape) -> None:
    """A tile that `inst_data` does not give may be too small for the lanes."""
    for layout in layouts_on(pattern.op):
        if layout.inst_data or layout.parent:
            continue
        shapes = [shape for _, shape in pattern.vectors(tile)] or [tile]
        faults = [layout.misfit(shape) for shape in (*shapes, tile) if len(shape) == layout.rank]
        if faults and all(faults):
            raise Refusal(f"a {dims(tile)} tile does not suit its lanes: {faults[0]}")
