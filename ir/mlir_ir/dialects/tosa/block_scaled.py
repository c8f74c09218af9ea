"""Tensors whose last dimension is cut into blocks, each of which has one scale."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.tensors import (
    elements_agree,
    rank_is,
    result_count_is,
    result_has,
    shapes_agree,
    tensor,
)
from mlir_ir.dialects.tosa.movement import reshaped
from mlir_ir.dialects.tosa.products import batch_is_broadcast
from mlir_ir.dialects.tosa.values import (
    Dimensions,
    constant,
    known_shape,
    named,
    same_elements,
    same_rank,
    size_is,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ, listed
from mlir_ir.model.types import (
    DYNAMIC,
    DialectType,
    FloatType,
    TensorType,
    element_of,
    shape_of,
    type_name,
)
from mlir_ir.ods.constraints.places import role
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context, verifies_term

_TYPE = "tosa.block_scaled"
_CASTS = named("cast_from_block_scaled", "cast_to_block_scaled")
_BLOCK = 32
_VALUES = ("f8E4M3FN", "f8E5M2", "f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "!tosa.mxint8")


def _block_size(form: Form) -> int:
    return 1 if case(form, "block_size") == "BLOCK_SIZE_1" else _BLOCK


def _block_size_is(form: Form, wanted: int, what: str) -> Findings:
    if _block_size(form) != wanted:
        message = f"block_size is {_block_size(form)}, but {what} needs {wanted}"
        yield Finding("invalid-attribute", form.at("block_size"), message)


def _is_whole_blocks(form: Form, data: Typed) -> Findings:
    shape = known_shape(data)
    if shape and shape[-1] != DYNAMIC and shape[-1] % _BLOCK:
        message = f"the last size of {role(form, data)} is {shape[-1]}, not a multiple of {_BLOCK}"
        yield Finding("shape-mismatch", type_span(data), message)


def _scales(form: Form, data: Typed, scale: Typed) -> Findings:
    """There is a scale for each block of the data."""
    if data in form.operands:
        yield from _is_whole_blocks(form, data)
    yield from same_rank(form, data, scale)
    shape = shape_of(data.type)
    for axis, size in enumerate(shape):
        wanted = size // _BLOCK if axis == len(shape) - 1 and size != DYNAMIC else size
        yield from size_is(form, scale, axis, wanted, f"the blocks of {role(form, data)} need")


@verifies_term(f"!{_TYPE}")
def scales_and_values_are_small_numbers(type_: DialectType) -> Findings:
    for name, allowed in ("scale_type", ("f8E8M0FNU",)), ("value_type", _VALUES):
        if (given := type_.params[name]).exact and given.text not in allowed:
            yield Finding(
                "invalid-type", None, f"{name} is {given}, but may only be {listed(allowed)}"
            )


@verifies("tosa.TosaOp", since="23")
@first_fault
def tensors_hold_whole_blocks(form: Form) -> Findings:
    for value in (*form.operands, *form.results):
        element = element_of(value.type)
        if (
            isinstance(value.type, TensorType)
            and isinstance(element, DialectType)
            and element.name == _TYPE
        ):
            if element.params["scale_values"]:
                message = "only the type of a constant's values may list scales"
                yield Finding("invalid-type", type_span(value), message)
            if value.type.ranked:
                yield from rank_is(form, value, 1)
            yield from _is_whole_blocks(form, value)


@verifies("tosa.const", since="23")
@first_fault
def constant_has_a_scale_for_each_block(form: Form) -> Findings:
    given, at = type_of(form.attributes["values"]), form.at("values")
    if not isinstance(given, TensorType) or not isinstance(given.element, DialectType):
        return
    held, result = given.element, element_of(form.result.type)
    if held.name != _TYPE:
        return
    if (count := len(held.params["scale_values"])) * _BLOCK != given.size:
        message = f"this lists {counted(count, 'scale')}, but {given.size} values need one"
        message += f" for every {_BLOCK}"
        yield Finding("invalid-attribute", at, message)
    value = held.params["value_type"]
    if isinstance(result, DialectType) and differ(result.params.get("value_type", value), value):
        message = f"the result is {form.result.type}, but the values are {value}"
        yield Finding("element-type-mismatch", form.result, message)


@verifies(*_CASTS, *named("matmul_t_block_scaled", "conv2d_block_scaled"), since="23")
def blocks_hold_several_elements(form: Form) -> Findings:
    return _block_size_is(form, _BLOCK, form.name)


@verifies(*_CASTS)
@first_fault
def cast_keeps_the_shape(form: Form) -> Findings:
    yield from shapes_agree(form, form.operands[0], form.result)
    data, scale = form.results if form.name == "tosa.cast_to_block_scaled" else form.operands
    yield from _is_whole_blocks(form, form.operands[0])
    yield from _scales(form, data, scale)


@verifies("tosa.cast", since="23")
@first_fault
def blocks_are_cast_to_or_from_floats(form: Form) -> Findings:
    for blocks, other in (form.operands[0], form.result), (form.result, form.operands[0]):
        element = element_of(other.type)
        if type_name(element_of(blocks.type)) == _TYPE and not isinstance(element, FloatType):
            message = f"a block-scaled tensor is cast only to or from floats, not {element}"
            yield Finding("invalid-cast", type_span(other), message)


@verifies("tosa.matmul_t_block_scaled")
@first_fault
def scaled_matrices_can_be_multiplied(form: Form) -> Findings:
    sizes, (a, a_scale, b, b_scale) = Dimensions(form), form.operands
    yield from elements_agree(form, a, b)
    yield from _scales(form, a, a_scale)
    yield from _scales(form, b, b_scale)
    yield from sizes.match(a_scale, "NHM")
    yield from sizes.match(b_scale, "DWM")
    yield from sizes.match(a, "NHC")
    yield from sizes.match(b, "DWC")
    yield from batch_is_broadcast(sizes, b)
    yield from sizes.match(form.result, "NHW")


@verifies("tosa.conv2d_block_scaled")
@first_fault
def scaled_convolution_fits(form: Form) -> Findings:
    sizes, (source, source_scale, weight, weight_scale, bias) = Dimensions(form), form.operands[:5]
    yield from same_elements(form, source, weight)
    yield from same_elements(form, form.result, bias)
    yield from _scales(form, source, source_scale)
    yield from _scales(form, weight, weight_scale)
    yield from sizes.match(source, "N__C")
    yield from sizes.match(weight, "O__C")
    yield from sizes.match(source_scale, "N__M")
    yield from sizes.match(weight_scale, "O__M")


def _is_data_and_scale(form: Form, inputs: Sequence[Typed]) -> Findings:
    """The op takes data with its scales or data alone, and gives the same."""
    if len(inputs) not in (1, 2):
        message = f"this has {counted(len(inputs), 'input')}, but takes data and perhaps its scales"
        yield Finding("count-mismatch", None, message)
    yield from result_count_is(form, len(inputs), "its inputs give")
    for value, result in zip(inputs, form.results, strict=True):
        yield from same_elements(form, value, result)
    if len(inputs) == 1:
        yield from _block_size_is(form, 1, "data without scales")
    else:
        if known_shape(inputs[0]) is not None:
            yield from _block_size_is(form, _BLOCK, "data with scales")
        for value in (*inputs, *form.results):
            if known_shape(value) is not None:
                yield from rank_is(form, value, 1)
        yield from _scales(form, *inputs)


@verifies("tosa.row_gather_block_scaled")
@first_fault
def gathered_blocks_fit(form: Form) -> Findings:
    sizes, values = Dimensions(form), form.group("values")
    yield from _is_data_and_scale(form, values)
    yield from sizes.match(form.operand("indices"), "N_")
    for value, result, letters in zip(values, form.results, ("N_C", "N_M"), strict=False):
        yield from sizes.match(value, letters)
        yield from sizes.match(result, letters)


@verifies_in_context("tosa.reshape_block_scaled", until="23")
@first_fault
def reshape_keeps_every_block(op: Operation, _: Context) -> Findings:
    form, sizes = op.form, constant(op, "new_value_shape")
    yield from _is_data_and_scale(form, form.group("input"))
    if 0 in sizes or not tensor(form.operands[0]).static:
        return  # MLIR then checks little of the new shape.
    if len(form.results) == 2 and sizes:
        if sizes[-1] > 0 and sizes[-1] % _BLOCK:
            message = f"the last size is {sizes[-1]}, not a multiple of {_BLOCK}"
            yield Finding("shape-mismatch", form.operand("new_value_shape"), message)
        blocks = [DYNAMIC if size < 0 else size for size in (*sizes[:-1], sizes[-1] // _BLOCK)]
        yield from result_has(form, blocks, "the new shape's blocks need", index=1)
    yield from reshaped(op, "new_value_shape")
