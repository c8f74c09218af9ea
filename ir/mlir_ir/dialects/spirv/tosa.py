"""The TOSA ops' rules that their tables cannot state, but for those of convolution and pooling."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.shared.dimensions import number, shaped
from mlir_ir.dialects.shared.tosa import (
    bounds_are_ordered_numbers,
    multiplier_is_as_wide_as_the_scale,
)
from mlir_ir.dialects.spirv import types
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.types import DYNAMIC, ShapedType, compatible, dims
from mlir_ir.ods.hooks import verifies

_BINARY = [
    f"spirv.Tosa.{name}"
    for name in (
        *("Add", "Sub", "Mul", "IntDiv", "Pow", "Maximum", "Minimum"),
        *("BitwiseAnd", "BitwiseOr", "BitwiseXor", "LogicalAnd", "LogicalOr", "LogicalXor"),
        *("ArithmeticRightShift", "LogicalLeftShift", "LogicalRightShift"),
        *("Equal", "Greater", "GreaterEqual"),
    )
]

verifies("spirv.Tosa.Clamp")(bounds_are_ordered_numbers)
verifies("spirv.Tosa.Rescale")(multiplier_is_as_wide_as_the_scale)


@verifies(*_BINARY)
def two_inputs_broadcast_to_the_output(form: Form) -> Iterator[Finding]:
    return _broadcast_faults(form.operands[:2], form.result)


@verifies("spirv.Tosa.Select")
def three_inputs_broadcast_to_the_output(form: Form) -> Iterator[Finding]:
    return _broadcast_faults(form.operands, form.result)


def _broadcast_faults(inputs: Sequence[Typed], output: Typed) -> Iterator[Finding]:
    shapes = [shaped(each).shape for each in (*inputs, output)]
    if len(set(map(len, shapes))) > 1:
        return
    for axis, (*sizes, actual) in enumerate(zip(*shapes, strict=True)):
        if DYNAMIC in (*sizes, actual):
            continue
        wanted = max(sizes)
        for size, operand in zip(sizes, inputs, strict=True):
            if size not in (1, wanted):
                message = f"size #{axis} is {size}, which cannot be broadcast to {wanted}"
                yield Finding("shape-mismatch", operand, message)
                return
        if actual != wanted:
            message = f"size #{axis} is {actual}, but the inputs broadcast to {wanted}"
            yield Finding("shape-mismatch", output, message)
            return


@verifies("spirv.Tosa.ArgMax")
def search_removes_one_dimension(form: Form) -> Iterator[Finding]:
    wanted, actual = max(1, shaped(form.operands[0]).rank - 1), shaped(form.result).rank
    if actual != wanted:
        message = f"the result has rank {actual}, but {form.operands[0].type} gives {wanted}"
        yield Finding("rank-mismatch", form.result, message)


@verifies("spirv.Tosa.Concat")
def inputs_join_along_the_axis(form: Form) -> Iterator[Finding]:
    axis, whole = number(form, "axis"), shaped(form.result)
    for dimension, actual in enumerate(whole.shape):
        sizes = [shaped(each).shape[dimension] for each in form.operands]
        if dimension == axis:
            sizes = [] if DYNAMIC in sizes else [sum(sizes)]
        if wrong := [size for size in sizes if not compatible([size], [actual])]:
            message = f"size #{dimension} is {actual}, but the inputs give {wrong[0]}"
            yield Finding("shape-mismatch", form.result, message)
            return


@verifies("spirv.Tosa.FFT2D", "spirv.Tosa.RFFT2D")
def both_parts_have_the_spectrums_shape(form: Form) -> Iterator[Finding]:
    batch, height, width = shaped(form.operands[0]).shape
    if form.name == "spirv.Tosa.RFFT2D" and width != DYNAMIC:
        width = width // 2 + 1
    members, wanted = types.members_of(form.result.type), (batch, height, width)
    if members is None or not all(map(types.is_known, members)):
        return
    parts = [it for it in members if isinstance(it, ShapedType) and _is_spectrum(it)]
    if len(members) != 2 or len(parts) != 2:
        message = "the result must be a struct of two !spirv.arm.tensor of f32 and of rank 3"
        yield Finding("invalid-type", form.result, message)
        return
    # MLIR compares neither part of a size that one of them leaves dynamic.
    if all(part.static for part in parts):
        for part in parts:
            if not compatible(part.shape, wanted):
                message = f"a part is {dims(part.shape)}, but the input gives {dims(wanted)}"
                yield Finding("shape-mismatch", form.result, message)
                return


def _is_spectrum(part: ShapedType) -> bool:
    is_tensor = bool(types.params_of(part, types.ARM_TENSOR))
    return is_tensor and part.ranked and part.rank == 3 and part.element.text == "f32"
