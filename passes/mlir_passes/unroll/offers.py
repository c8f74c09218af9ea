"""The tiles to offer for an op without `inst_data`."""

from math import prod

from mlir_ir.dialects.xegpu.layouts import ratio
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Shape
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll.descriptor_ops import OnDescriptor
from mlir_passes.unroll.kinds import kind_of
from mlir_passes.unroll.layouts import for_workgroup, has_inst_data
from mlir_passes.unroll.split import Split

# This runs on every move of the cursor, so only so many users of a descriptor are asked.
_USERS_ASKED = 8


def offered_tiles(op: Operation) -> list[Shape]:
    """Those that Xe2 can execute and that divide its shape, largest first; none if it fits."""
    try:
        splits = _splits(op)
        if not splits or any(
            it.per_lane or has_inst_data(it.op) or for_workgroup(it.op) for it in splits
        ):
            return []
    except Refusal:
        return []
    # What makes or moves a descriptor takes the sizes of the first access.
    access = next((it for it in splits if not _gives_descriptor(it)), splits[0])
    tiles = access.hardware_tiles()
    if access.shape in tiles:
        return []
    fitting = [tile for tile in tiles if all(_fits(split, tile) for split in splits)]
    return [tile[:2] if op.name == "xegpu.dpas" else tile for tile in sorted(fitting, key=prod)][
        ::-1
    ]


def _splits(op: Operation) -> list[Split]:
    ops = [op]
    if op.results and op.results[0].type.text.startswith("!xegpu.tensor_desc"):
        ops += op.results[0].users[:_USERS_ASKED]
    usable = (each for each in ops if each.form.valid and all(each.operands))
    return [kind(each) for each in usable if (kind := kind_of(each))]


def _gives_descriptor(split: Split) -> bool:
    return isinstance(split, OnDescriptor) and split.descriptor in split.op.results


def _fits(split: Split, tile: Shape) -> bool:
    if min(split.shape) < 1 or not ratio(split.shape, tile):
        return False
    try:
        split.check(tile)
    except Refusal:
        return False
    return True
