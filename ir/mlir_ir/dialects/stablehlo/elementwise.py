"""The ops that work on each element by itself."""

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import (
    elements_agree,
    is_quantized,
    result_has,
    result_is,
    shapes_agree,
    tensor,
    width_of,
)
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.dialects.stablehlo.rules import rule
from mlir_ir.dialects.stablehlo.type_syntax import real_type
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.types import I1, ComplexType, compatible, element_of, with_element

_ALIKE = "CompatibleOperandsAndResultType"


def _all_alike(form: Form, *operands: Typed) -> Findings:
    yield from elements_agree(form, *operands)
    yield from shapes_agree(form, *operands)
    for operand in operands:
        yield from result_is(form, operand.type, f"{form.name} keeps the type")


@rule(_ALIKE, f"chlo.{_ALIKE}")
def operands_and_result_are_alike(form: Form) -> Findings:
    yield from _all_alike(form, *form.operands)


@rule("abs", "real", "imag")
def result_is_real(form: Form) -> Findings:
    yield from result_is(form, real_type(form.operands[0].type), f"{form.name} gives")


@rule(
    "convert",
    "is_finite",
    "uniform_quantize",
    "uniform_dequantize",
    *(f"chlo.is_{kind}" for kind in ("inf", "neg_inf", "pos_inf")),
)
def shape_is_kept(form: Form) -> Findings:
    wanted = with_element(form.operands[0].type, element_of(form.result.type))
    yield from result_is(form, wanted, "the operand's shape makes it")


@rule("compare", "complex")
def two_alike_give_another_element(form: Form) -> Findings:
    yield from elements_agree(form, *form.operands)
    yield from shapes_agree(form, *form.operands)
    for type_ in types_of(form.operands):
        element = ComplexType(element_of(type_)) if form.name == "stablehlo.complex" else I1
        yield from result_is(form, with_element(type_, element), f"{form.name} gives")


@rule("select")
def choices_are_alike(form: Form) -> Findings:
    condition, *choices = form.operands
    if tensor(condition).rank:
        yield from shapes_agree(form, choices[0], condition)
    yield from _all_alike(form, *choices)


@rule("clamp")
def limits_are_scalars_or_alike(form: Form) -> Findings:
    low, operand, high = form.operands
    yield from elements_agree(form, operand, low, high)
    yield from shapes_agree(form, operand, *(it for it in (low, high) if tensor(it).rank))
    yield from _all_alike(form, operand)


@rule("bitcast_convert")
def bits_are_kept(form: Form) -> Findings:
    source, result = tensor(form.operands[0]), tensor(form.result)
    if isinstance(source.element, ComplexType) != isinstance(result.element, ComplexType):
        message = f"{source.element} cannot be cast to {result.element}, as only one is complex"
        yield Finding("invalid-cast", form.result.span, message)
    old, new = width_of(source.element), width_of(result.element)
    if max(old, new) % min(old, new):
        message = f"elements of {old} bits cannot be regrouped into elements of {new}"
        yield Finding("invalid-cast", form.result.span, message)
    if old < new and not compatible(source.shape[-1:], [new // old]):
        need = f"the operand's last dimension must be {new // old} to fill each {result.element}"
        yield Finding("shape-mismatch", type_span(form.operands[0]), f"{need}, but it is {source}")
    shape = source.shape
    if old < new:
        shape = shape[:-1]
    elif old > new:
        shape = (*shape, old // new)
    yield from result_has(form, shape, "the operand's bits fill")


@rule("constant")
def value_has_the_results_type(form: Form) -> Findings:
    type_ = getattr(form.attributes["value"], "type", None) or form.result.type
    # The value of a quantized constant holds the stored integers.
    if is_quantized(element := element_of(form.result.type)):
        type_ = with_element(type_, element)
    yield from result_is(form, type_, "the value is")
