"""What to offer for the op under the cursor. It looks no further than the op's neighbours."""

from mlir_ir.dialects.xegpu import TensorDesc
from mlir_ir.dialects.xegpu.distribution import PRODUCTS
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Shape
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll.hardware import is_instruction_sized, legal_tiles
from mlir_passes.unroll.kinds import is_readable, kind_of
from mlir_passes.unroll.layouts import for_workgroup, has_inst_data, tile_of
from mlir_passes.unroll.pattern import UnrollPattern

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
        patterns = _patterns(op)
        if any(pattern.inherited(tile_of) for pattern in patterns):
            return None
    except Refusal:
        return None
    if any(pattern.per_lane or for_workgroup(pattern.op) for pattern in patterns):
        return None
    if not patterns or is_instruction_sized(patterns):
        return []
    ordered = legal_tiles(patterns)
    return [tile[-3:-1] for tile in ordered] if op.name in PRODUCTS else ordered


def _patterns(op: Operation) -> list[UnrollPattern]:
    ops = [op]
    if op.results and TensorDesc.of(op.results[0].type):
        ops += op.results[0].users[:_USERS_ASKED]
    return [kind(each) for each in filter(is_readable, ops) if (kind := kind_of(each))]
