"""Keeps the order of scattered writes that are known to meet at one address.

MLIR gives the lanes of one write no order, but hardware lets the last lane win, and kernels may
rely on it. Tiles of whole rows of lanes keep that order. Others do only for some offsets.
"""

from collections.abc import Sequence
from itertools import product
from math import prod

from mlir_ir.dialects.xegpu import TensorDesc
from mlir_ir.model.operation import Value
from mlir_ir.model.types import Shape, dims
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll import constants, grid

# Past these, the offsets count as unknown, which keeps the work for each write small.
_MAX_ELEMENTS = 16_384
_MAX_UPDATES = 16


def order_of_writes(place: Value, desc: TensorDesc, tile: Shape) -> Sequence[int] | None:
    """The order in which to write the tiles; None if row-major order serves.

    `place` is the descriptor, or the offsets.
    """
    cut = next((dim for dim, size in enumerate(tile) if size > 1), len(tile)) + 1
    if tile[cut:] == desc.shape[cut:] or prod(desc.shape) > _MAX_ELEMENTS:
        return None
    offsets = _known_offsets(place)
    if offsets is None:
        return None
    addresses = [start + step for start in offsets for step in range(desc.chunk_size)]
    corners = list(grid.corners(desc.shape, tile))
    # Where offsets rise, it is the end of a chunk that the next lane overwrites.
    for order in (corners, sorted(corners, key=lambda it: (it[:-1], -it[-1]))):
        turns = {corner: turn for turn, corner in enumerate(order)}
        if _keeps_order(addresses, desc.shape, tile, turns):
            return sorted(range(len(corners)), key=lambda index: turns[corners[index]])
    raise Refusal(
        f"its lanes write to the same addresses, and {dims(tile)} tiles would change which is last"
    )


def _keeps_order(addresses: list[int], shape: Shape, tile: Shape, turns: dict[Shape, int]) -> bool:
    latest: dict[int, int] = {}
    for address, position in zip(addresses, product(*map(range, shape)), strict=False):
        turn = turns[tuple(at - at % step for at, step in zip(position, tile, strict=True))]
        if latest.get(address, 0) > turn:
            return False
        latest[address] = turn
    return True


def _known_offsets(place: Value) -> list[int] | None:
    """Up to an amount that all lanes share."""
    terms: list[Value | None] = []
    value: Value | None = place
    while value and (op := value.op) and op.name == "xegpu.update_offset" and op.form.valid:
        value, amounts = op.operands
        terms.append(amounts)
        if len(terms) > _MAX_UPDATES:
            return None
    if value and (op := value.op) and op.name == "xegpu.create_tdesc" and op.form.valid:
        value = op.operands[1]
    known = [constants.elements(term) if term else None for term in (value, *terms)]
    if not all(known):
        return None
    return list(map(sum, zip(*(dense.expanded() for dense in known if dense), strict=False)))
