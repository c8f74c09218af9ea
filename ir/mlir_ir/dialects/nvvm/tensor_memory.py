"""The tcgen05 ops, which work on tensor memory."""

from math import prod

from mlir_ir.dialects.llvm.types import address_space
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    has,
    is_typed,
    needs,
    rule,
    takes,
)
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.types import (
    VectorType,
    element_of,
    shape_of,
)
from mlir_ir.ods.enums import case

_MULTICASTS = {"shape_64x128b": ("warpx2_01_23", "warpx2_02_13"), "shape_32x128b": ("warpx4",)}
_LEAST_REGISTERS = {"shape_16x128b": 2, "shape_16x256b": 4}
_SPLIT = "shape_16x32bx2"


@rule("nvvm.tcgen05.cp")
def multicast_suits_the_shape(form: Form) -> Findings:
    shape = case(form, "shape") or ""
    return takes(form, shape, "multicast", *_MULTICASTS.get(shape, ("none",)))


@rule("nvvm.tcgen05.ld", "nvvm.tcgen05.st")
def access_fills_its_shape(form: Form) -> Findings:
    shape = case(form, "shape") or ""
    if shape == _SPLIT:
        yield from needs(form, shape, "offset")
    elif form.results:
        yield from forbids(form, f"a load of {shape}", "offset")
    value = form.result if form.results else form.operand("val")
    if prod(shape_of(value.type)) < (least := _LEAST_REGISTERS.get(shape, 1)):
        message = f"{shape} moves at least {least} registers, not {value.type}"
        yield Finding("shape-mismatch", type_span(value), message)


@rule("nvvm.tcgen05.ld.red", since="23")
def load_reduces_to_an_extreme(form: Form) -> Findings:
    data, reduced = form.results
    yield from is_typed(reduced, f"the reduction of {data.type}", element_of(data.type))
    yield from takes(form, "a load", "op", "min", "max")
    if reduced.type.text != "f32":
        yield from forbids(form, "a reduction of integers", "abs", "nan")


@rule("nvvm.tcgen05.mma", "nvvm.tcgen05.mma.sp")
def product_has_a_mask_and_a_shift_that_fit(form: Form) -> Findings:
    group = case(form, "ctaGroup")
    if mask := form.optional_operand("disableOutputLane"):
        words = 4 if group == "cta_1" else 8
        if isinstance(mask.type, VectorType) and mask.type.size != words:
            message = f"the mask of {group} must have {words} elements, but is {mask.type}"
            yield Finding("shape-mismatch", type_span(mask), message)
    if address_space(form.operand("matrixA").type) is None:
        yield from forbids(form, "a product whose A is not in tensor memory", "aShift")
    if has(form, "aShift"):
        yield from takes(form, "a product with aShift", "collectorOp", "discard", "lastuse")


@rule("nvvm.tcgen05.mma.block_scale", "nvvm.tcgen05.mma.sp.block_scale")
def block_suits_the_kind(form: Form) -> Findings:
    kind = case(form, "kind") or ""
    blocks = ("block16" if kind == "mxf4nvf4" else "default", "block32")
    return takes(form, kind, "blockScale", *blocks)
