"""Convolution, pooling and resizing."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.shared.tosa import (
    LISTS,
    strides_give_the_size,
    window_fits,
)
from mlir_ir.dialects.tosa.values import (
    constant,
    known_shape,
    length_of,
    named,
    same_elements,
    same_storage,
    size_is,
    sizes_of,
    stored,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import (
    TypeAttr,
)
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import (
    DYNAMIC,
    FloatType,
    IntegerType,
    element_of,
    type_name,
)
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_CONVOLUTIONS = named("conv2d", "conv3d", "depthwise_conv2d", "transpose_conv2d")
_AVERAGES = named("avg_pool2d", "avg_pool2d_adaptive")
_MAXIMA = named("max_pool2d", "max_pool2d_adaptive")
_BYTE_FLOATS = ("f8E5M2", "f8E4M3FN")
_FLOAT_SUMS = {"f16": ("f16", "f32"), "bf16": ("f32",), "f32": ("f32",)}
# How many numbers each operand that is a `!tosa.shape` holds.
_LENGTHS = {"kernel": 2, "stride": 2, "dilation": 2, "pad": 4, "scale": 4, "offset": 2, "border": 2}


@verifies(*named("avg_pool2d_adaptive", "max_pool2d_adaptive", "conv2d_block_scaled", "resize"))
@first_fault
def lists_cover_height_and_width(form: Form) -> Findings:
    for name, wanted in _LENGTHS.items():
        operand = form.optional_operand(name)
        if operand and (length := length_of(operand)) != wanted:
            message = f"{name} has {counted(length, 'number')}, but needs {wanted}"
            yield Finding("rank-mismatch", operand, message)


def _lists(op: Operation) -> dict[str, Sequence[int]]:
    definition = op.form.definition
    assert definition
    lists: dict[str, Sequence[int]] = {}
    for name in LISTS:
        if name in op.form.operand_groups:
            lists[name] = constant(op, name)
        elif definition.attribute(name):
            lists[name] = static_list(op.form, name)
    return lists


@verifies_in_context(*_AVERAGES, *_MAXIMA)
@first_fault
def pool_gives_the_outputs_sizes(op: Operation, _: Context) -> Findings:
    yield from window_fits(op.form, _lists(op), sizes_of(op.form.operands[0], 4)[1:-1], None)


@verifies(*_MAXIMA)
@verifies(*_AVERAGES, since="23")
def pool_keeps_the_element_type(form: Form) -> Findings:
    return same_elements(form, form.operands[0], form.result)


@verifies_in_context(*_CONVOLUTIONS, "tosa.conv2d_block_scaled")
@first_fault
def convolution_gives_the_outputs_sizes(op: Operation, _: Context) -> Findings:
    form, rank = op.form, 5 if op.name == "tosa.conv3d" else 4
    weight = sizes_of(form.optional_operand("weight") or form.operand("weight_data"), rank)
    kernel = weight[:2] if op.name == "tosa.depthwise_conv2d" else weight[1:-1]
    yield from window_fits(form, _lists(op), sizes_of(form.operands[0], rank)[1:-1], kernel)
    bias, channels = form.operand("bias"), sizes_of(form.result, rank)[-1]
    if known_shape(bias) != (1,):
        yield from size_is(form, bias, 0, channels, "the output's channels need 1 or")


@verifies(*_CONVOLUTIONS)
@first_fault
def convolved_elements_agree(form: Form) -> Findings:
    source, weight, bias = form.operands[:3]
    if all(isinstance(element_of(each.type), FloatType) for each in (bias, form.result)):
        yield from same_elements(form, form.result, bias)
    elements = stored(source.type), stored(weight.type)
    if any(map(type_name, elements)):
        return
    if any(element.text in _BYTE_FLOATS for element in elements):
        yield from same_storage(form, source, weight)
    if isinstance(elements[0], FloatType) != isinstance(elements[1], FloatType):
        message = f"the weight holds {elements[1]} and the input {elements[0]}"
        message += ", but both or neither must hold floats"
        yield Finding("element-type-mismatch", type_span(weight), message)


def _sums_in(form: Form, allowed: Sequence[str]) -> Findings:
    given = form.attr("acc_type", TypeAttr)
    if allowed and given and given.value.text.lstrip("su") not in allowed:
        element = element_of(form.operands[0].type)
        message = f"acc_type is {given}, but {element} is summed in {' or '.join(allowed)}"
        yield Finding("invalid-attribute", form.at("acc_type"), message)


def _convolution_sums_in(form: Form, byte_floats: Sequence[str]) -> Findings:
    element = stored(form.operands[0].type)
    if isinstance(element, IntegerType):
        return _sums_in(form, {8: ["i32"], 16: ["i48"]}.get(element.width, ()))
    # MLIR names f8E4M3 here, and not the f8E4M3FN that TOSA has.
    if element.text in ("f8E5M2", "f8E4M3"):
        return _sums_in(form, byte_floats)
    return _sums_in(form, _FLOAT_SUMS.get(element.text, ()))


@verifies(*_CONVOLUTIONS, until="22")
@first_fault
def convolution_sums_byte_floats_in_halves(form: Form) -> Findings:
    return _convolution_sums_in(form, ["f16"])


@verifies(*_CONVOLUTIONS, since="23", until="23")
@first_fault
def convolution_sums_in_a_wide_type(form: Form) -> Findings:
    return _convolution_sums_in(form, ["f16", "f32"])


@verifies(*_AVERAGES)
@first_fault
def average_sums_in_a_wide_type(form: Form) -> Findings:
    element = stored(form.operands[0].type)
    allowed = ["i32"] if isinstance(element, IntegerType) else _FLOAT_SUMS.get(element.text, ())
    return _sums_in(form, allowed)


@verifies_in_context("tosa.resize", until="23")
@first_fault
def scale_gives_the_outputs_sizes(op: Operation, _: Context) -> Findings:
    form, at = op.form, op.form.operand("scale").span
    scale, offset, border = (constant(op, name) for name in ("scale", "offset", "border"))
    if not (scale and offset and border):
        return
    if min(scale) < 1:
        yield Finding(
            "invalid-operand", at, f"scale holds {min(scale)}, but each must be at least 1"
        )
    for index, size in enumerate(sizes_of(form.operands[0], 4)[1:3]):
        # A size of 1 may be broadcast.
        if size not in (DYNAMIC, 1) and known_shape(form.result):
            travel = (size - 1) * scale[2 * index] - offset[index] + border[index]
            yield from strides_give_the_size(form, index + 1, travel, scale[2 * index + 1], at)
