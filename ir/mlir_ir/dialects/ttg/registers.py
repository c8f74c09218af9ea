"""The ops on tensors in registers."""

from mlir_ir.dialects.shared.triton.linear import reach
from mlir_ir.dialects.shared.triton.products import unpacked
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    both_or_neither_laid_out,
    flag,
    has_shape,
    is_dimension,
    laid_out,
    number,
    rule,
)
from mlir_ir.dialects.shared.triton.types import BUFFER, layout_of, tensor
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.types import TensorType, type_name
from mlir_ir.ods.constraints.places import role


@rule("ttg.convert_layout")
def forced_shuffle_stays_in_a_warp(form: Form) -> Findings:
    if flag(form, "force_warp_shuffle"):
        source, result = layout_of(form.operand("src").type), layout_of(form.result.type)
        if source.shape == result.shape and reach(source, result) in ("warp", "block"):
            message = "this conversion moves data between warps, which a shuffle cannot do"
            yield Finding("invalid-layout", form.at("force_warp_shuffle"), message)


@rule("ttg.fp4_to_fp")
def each_byte_gives_two_halves(form: Form) -> Findings:
    source, element = form.operand("src"), tensor(form.result.type).element
    if element.text not in ("f16", "bf16"):
        yield Finding("invalid-type", form.result, f"the result holds {element}, not f16 or bf16")
    yield from is_dimension(form, "axis", source)
    axis = number(form, "axis")
    yield from has_shape(form, form.result, unpacked(source, axis), f"unpacking axis {axis} gives")
    yield from both_or_neither_laid_out(form, form.result, source)


@rule("ttg.inline_asm")
def assembly_knows_where_its_values_are(form: Form) -> Findings:
    for value in (*form.operands, *form.results):
        if isinstance(value.type, TensorType) and not laid_out(value.type):
            message = (
                f"{role(form, value)} needs a layout, which gives its elements their registers"
            )
            yield Finding("invalid-layout", type_span(value), message)
        if type_name(value.type) == BUFFER and flag(form, "pure"):
            message = "assembly that takes a memdesc cannot be pure"
            yield Finding("invalid-attribute", form.at("pure"), message)
