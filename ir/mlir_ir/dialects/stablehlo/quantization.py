"""What StableHLO asks of quantized tensors, beyond the agreement of their types."""

from mlir_ir.dialects.quant.types import Quantized, quantized
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import is_quantized, result_has, sizes_differ, tensor
from mlir_ir.dialects.stablehlo.convolution import layouts
from mlir_ir.dialects.stablehlo.dots import factors
from mlir_ir.dialects.stablehlo.numbers import numbers
from mlir_ir.dialects.stablehlo.rules import rule
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.term import differ
from mlir_ir.model.types import TensorType, element_of

_ONE_SCALE = (
    "abs", "clamp", "compare", "concatenate", "dynamic_slice", "dynamic_update_slice", "is_finite",
    "map", "pad", "reduce", "reduce_window", "scatter", "select", "slice", "sort",
)  # fmt: skip


@rule("Bounded")
def each_slice_has_a_scale(form: Form) -> Findings:
    for value in (*form.operands, *form.results):
        type_ = value.type
        view = quantized(type_.element) if isinstance(type_, TensorType) else None
        if view is None or view.axis is None:
            continue
        shape, scales = tensor(value).shape, len(view.scales)
        if view.axis >= len(shape):
            message = f"this is quantized along dimension {view.axis}, but has rank {len(shape)}"
            yield Finding("out-of-bounds", type_span(value), message)
        if sizes_differ(size := shape[view.axis], scales):
            message = f"dimension {view.axis} has size {size}, but {counted(scales, 'scale')}"
            yield Finding("count-mismatch", type_span(value), message)


@rule("CompatibleOperandsAndResultType", *_ONE_SCALE)
def one_scale_is_for_all_elements(form: Form) -> Findings:
    """Only add takes a scale for each slice, and its result then has one too."""
    for operand in form.operands if form.results else ():
        view, result = (quantized(element_of(it.type)) for it in (operand, form.results[0]))
        if view is None or view.axis is None:
            continue
        if form.name != "stablehlo.add":
            message = f"{form.name} needs one scale for a whole tensor, not one for each slice"
            yield Finding("invalid-type", type_span(operand), message)
        if result and result.axis != view.axis:
            message = f"the result must be quantized along dimension {view.axis}, as an operand is"
            yield Finding("element-type-mismatch", form.result.span, message)


@rule("uniform_quantize", "uniform_dequantize")
def both_sides_express_one_float(form: Form) -> Findings:
    source, result = tensor(form.operands[0]), tensor(form.result)
    before, after = quantized(source.element), quantized(result.element)
    expressed = before.expressed if before else source.element
    if after and not is_quantized(expressed) and differ(after.expressed, expressed):
        message = f"the result stands for {after.expressed}, but the operand for {expressed}"
        yield Finding("element-type-mismatch", form.result.span, message)
    if before and not is_quantized(result.element):
        yield from result_has(form, result.shape, "the operand stands for", expressed)


@rule("broadcast_in_dim", "dynamic_broadcast_in_dim", "reshape", "dynamic_reshape", "transpose")
def moving_elements_keeps_their_scales(form: Form) -> Findings:
    before, after = (quantized(element_of(it.type)) for it in (form.operands[0], form.result))
    if not before or not after:
        return
    if {*zip(before.scales, before.zero_points, strict=True)} != {
        *zip(after.scales, after.zero_points, strict=True)
    }:
        message = f"{form.name} cannot change the scales or zero points of its operand"
        yield Finding("element-type-mismatch", form.result.span, message)
    targets = numbers(form, "broadcast_dimensions").values
    if (
        before.axis is not None
        and before.axis < len(targets)
        and after.axis != targets[before.axis]
    ):
        message = f"the result must be quantized along dimension {targets[before.axis]}"
        yield Finding("element-type-mismatch", form.result.span, message)


@rule("convolution", "dynamic_conv", "dot_general")
def weights_are_quantized_if_anything_is(form: Form) -> Findings:
    values = (*form.operands[:2], form.result)
    elements = [element_of(each.type) for each in values]
    lhs, rhs, result = map(is_quantized, elements)
    if lhs != result or (lhs and not rhs):
        message = "either rhs alone is quantized, or both operands and the result are"
        yield Finding("element-type-mismatch", None, message)
    views = [quantized(each) for each in elements]
    if weights := views[1]:
        for value, view, element in zip(values, views, elements, strict=True):
            expressed = view.expressed if view else element
            if not is_quantized(expressed) and differ(expressed, weights.expressed):
                message = f"this stands for {expressed}, but rhs stands for {weights.expressed}"
                yield Finding("element-type-mismatch", type_span(value), message)
        if views[0] and views[0].width != weights.width:
            message = f"lhs is stored as {views[0].storage}, but rhs as {weights.storage}"
            yield Finding("element-type-mismatch", type_span(values[1]), message)
        yield from _weights_suit_the_product(form, weights, views[2])


def _weights_suit_the_product(form: Form, weights: Quantized, result: Quantized | None) -> Findings:
    at = type_span(form.operand("rhs"))
    if result and result.axis is not None and weights.axis is None:
        message = "the result has a scale for each slice, so rhs needs one too"
        yield Finding("element-type-mismatch", at, message)
    if form.name == "stablehlo.dot_general":
        if any(weights.zero_points):
            yield Finding("invalid-type", at, "the zero points of rhs must be 0")
        if weights.axis in factors(form)[1].contracting.values:
            message = f"rhs cannot be quantized along dimension {weights.axis}, which is contracted"
            yield Finding("invalid-type", at, message)
        return
    for name, view, layout in zip(
        ("rhs", "the result"), (weights, result), layouts(form)[1:], strict=True
    ):
        if view and view.axis not in (None, layout.feature):
            message = f"{name} must be quantized along its output features, in {layout.feature}"
            yield Finding("invalid-type", at, message)
