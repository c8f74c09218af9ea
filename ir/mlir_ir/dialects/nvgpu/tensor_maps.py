"""Tensor maps, and the copies that they describe."""

from collections.abc import Sequence
from typing import Any, cast

from mlir_ir.dialects.shared.dimensions import shaped
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.memrefs import (
    elements_agree,
    lies_in,
)
from mlir_ir.dialects.shared.instructions.options import (
    rule,
    span_over,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Operand, Typed, type_span
from mlir_ir.model.types import (
    DialectType,
    ShapedType,
    bit_width,
    dims,
)

_MAX_RANK = 5
_MAX_SIZE = 256
_SWIZZLED_BYTES = {"swizzle_32b": 32, "swizzle_64b": 64, "swizzle_128b": 128}


@rule("nvgpu.tma.create.descriptor")
def map_describes_a_box(form: Form) -> Findings:
    yield from _at_most_five(form.group("boxDimensions"))
    yield from _map_faults(form.result)


@rule("nvgpu.tma.async.load", "nvgpu.tma.async.store")
def copy_moves_the_box_of_its_map(form: Form) -> Findings:
    map_, coordinates = form.operand("tensorMapDescriptor"), form.group("coordinates")
    memref, box = form.operands[0], _box(map_)
    yield from _map_faults(map_)
    yield from lies_in(memref, "the tile", "workgroup")
    yield from elements_agree(box, memref)
    if shaped(memref).shape != shaped(box).shape:
        message = f"the map's box is {dims(shaped(box).shape)}, but the tile is {memref.type}"
        yield Finding("shape-mismatch", type_span(memref), message)
    row = _row_bytes(shaped(box))
    if row is not None and row % 16:
        message = f"a row of the tile has {row} bytes, which is not a multiple of 16"
        yield Finding("shape-mismatch", type_span(memref), message)
    yield from _at_most_five(coordinates)
    if len(coordinates) != (rank := shaped(box).rank):
        message = f"a box of rank {rank} cannot have {counted(len(coordinates), 'coordinate')}"
        yield Finding("count-mismatch", span_over(coordinates), message)


@rule("nvgpu.warpgroup.generate.descriptor")
def warpgroup_reads_a_fully_swizzled_map(form: Form) -> Findings:
    map_ = form.operand("tensorMap")
    yield from _map_faults(map_)
    if (swizzle := _parameter(map_, "swizzle")) != "swizzle_128b":
        message = f"a warpgroup needs swizzle_128b, not {swizzle}"
        yield Finding("invalid-type", type_span(map_), message)


def _map_faults(map_: Typed) -> Findings:
    box, at = shaped(_box(map_)), type_span(map_)
    if (interleave := _parameter(map_, "interleave")) != "none":
        yield Finding("invalid-type", at, f"interleave must be none, but is {interleave}")
    yield from lies_in(_box(map_), "the map's box", "workgroup")
    if not all(1 <= size <= _MAX_SIZE for size in box.shape):
        message = f"the sizes of a box must be 1 to {_MAX_SIZE}, but are {dims(box.shape)}"
        yield Finding("shape-mismatch", at, message)
    swizzle, row = _parameter(map_, "swizzle"), _row_bytes(box)
    if box.rank > 1 and (wanted := _SWIZZLED_BYTES.get(swizzle)) and row not in (None, wanted):
        yield Finding("shape-mismatch", at, f"{swizzle} needs rows of {wanted} bytes, not {row}")


def _at_most_five(operands: Sequence[Operand]) -> Findings:
    if len(operands) > _MAX_RANK:
        message = f"a tensor map has at most {_MAX_RANK} dimensions, not {len(operands)}"
        yield Finding("count-mismatch", span_over(operands), message)


def _row_bytes(box: ShapedType) -> int | None:
    width = bit_width(box.element)
    return width * box.shape[-1] // 8 if width and box.shape else None


def _box(map_: Typed) -> Typed:
    return Typed(_parameter(map_, "tensor"), type_span(map_))


def _parameter(map_: Typed, name: str) -> Any:
    return cast(DialectType, map_.type).params[name]
