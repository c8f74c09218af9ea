"""What to offer for the op under the cursor. It looks no further than the op's neighbours."""

from math import prod

from mlir_ir.dialects.xegpu import TensorDesc
from mlir_ir.dialects.xegpu.distribution import PRODUCTS
from mlir_ir.dialects.xegpu.layouts import ratio
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, shape_of
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll.kinds import is_readable, kind_of
from mlir_passes.unroll.layouts import for_workgroup, has_inst_data
from mlir_passes.unroll.split import Split

# Of the ops that use a descriptor.
_USERS_ASKED = 8


def is_due(op: Operation) -> bool:
    """False for an op that is already instruction-sized. One that is refused has a reason due."""
    return has_inst_data(op) or _tiles(op) != []


def offered_tiles(op: Operation) -> list[Shape]:
    return _tiles(op) or []


def _tiles(op: Operation) -> list[Shape] | None:
    """Those that Xe2 can execute and that divide the op, largest first.

    None if it has its own, or can take none.
    """
    try:
        splits = _splits(op)
        if any(split.inherited(_defined_tile) for split in splits):
            return None
    except Refusal:
        return None
    if any(split.per_lane or for_workgroup(split.op) for split in splits):
        return None
    if not splits:
        return []
    # What makes or moves a descriptor takes the sizes of its first access.
    access = next((it for it in splits if it.descriptor not in it.op.results), splits[0])
    tiles = access.hardware_tiles()
    if access.shape in tiles:
        return []
    fitting = (tile for tile in tiles if all(_fits(split, tile) for split in splits))
    ordered = sorted(fitting, key=prod, reverse=True)
    return [tile[-3:-1] for tile in ordered] if op.name in PRODUCTS else ordered


def _splits(op: Operation) -> list[Split]:
    ops = [op]
    if op.results and TensorDesc.of(op.results[0].type):
        ops += op.results[0].users[:_USERS_ASKED]
    return [kind(each) for each in filter(is_readable, ops) if (kind := kind_of(each))]


def _defined_tile(value: Value) -> Shape | None:
    """Only whether there is one matters, so the whole stands for it."""
    return shape_of(value.type) if value.op and has_inst_data(value.op) else None


def _fits(split: Split, tile: Shape) -> bool:
    if min(split.shape, default=0) < 1 or not ratio(split.shape, tile):
        return False
    try:
        split.check(tile)
    except Refusal:
        return False
    return True
