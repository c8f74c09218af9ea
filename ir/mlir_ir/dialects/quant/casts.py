"""The casts between quantized values and the floats or integers that they stand for."""

from collections.abc import Mapping
from typing import Any

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.term import differ
from mlir_ir.model.types import (
    DYNAMIC,
    DialectType,
    IntegerType,
    TensorType,
    compatible,
    dims,
    element_of,
    type_name,
)
from mlir_ir.ods.hooks import verifies


def _is_quantized(value: Typed) -> bool:
    return type_name(element_of(value.type)).startswith("quant.")


@verifies("quant.qcast", "quant.dcast", "quant.scast")
@first_fault
def cast_suits_the_quantized_type(form: Form) -> Findings:
    ends: list[Typed] = [form.operands[0], form.result]
    value, other = ends if _is_quantized(ends[0]) else ends[::-1]
    element, plain = element_of(value.type), element_of(other.type)
    if not isinstance(element, DialectType) or "expressed" not in element.params:
        return
    params = element.params
    if form.name != "quant.scast":
        if differ(params["expressed"], plain):
            message = f"{element} stands for {params['expressed'] or 'no type'}, not for {plain}"
            yield Finding("element-type-mismatch", type_span(other), message)
    elif isinstance(plain, IntegerType) and params.get("width") != plain.width:
        yield Finding(
            "element-type-mismatch", type_span(other), f"{element} is not stored in {plain}"
        )
    if params.get("axis") is not None or "blocks" in params:
        yield from _scales_cover(value, params)


def _scales_cover(value: Typed, params: Mapping[str, Any]) -> Findings:
    type_, at, blockwise = value.type, type_span(value), "blocks" in params
    if not isinstance(type_, TensorType) or (blockwise and not type_.ranked):
        holder = "a ranked tensor" if blockwise else "a tensor"
        yield Finding("invalid-type", at, f"a type with several scales is only cast in {holder}")
        return
    if not type_.ranked:
        return
    wanted = [1] * type_.rank
    for axis, block in params["blocks"] if blockwise else [(params["axis"], 1)]:
        if axis >= type_.rank:
            yield Finding(
                "out-of-bounds", at, f"a tensor of rank {type_.rank} has no dimension {axis}"
            )
        size = type_.shape[axis]
        if size != DYNAMIC and size % block:
            yield Finding(
                "shape-mismatch",
                at,
                f"size #{axis} is {size}, not a multiple of the block's {block}",
            )
        if not blockwise and size not in (DYNAMIC, count := len(params["scales"])):
            yield Finding(
                "shape-mismatch",
                at,
                f"size #{axis} is {size}, but the type has {counted(count, 'scale')}",
            )
        wanted[axis] = size if size == DYNAMIC else size // block
    if blockwise and not compatible(params["grid"], wanted):
        yield Finding(
            "shape-mismatch",
            at,
            f"the scales are {dims(params['grid'])}, but the blocks are {dims(wanted)}",
        )
