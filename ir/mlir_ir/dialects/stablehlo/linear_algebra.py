"""Factorisations, Fourier transforms, batch normalisation and random numbers."""

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import (
    elements_agree,
    length_is,
    rank_is,
    result_has,
    result_is,
    shapes_agree,
    sizes_differ,
    tensor,
)
from mlir_ir.dialects.stablehlo.numbers import numbers, parameters
from mlir_ir.dialects.stablehlo.rules import rule
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.term import may_be_among
from mlir_ir.model.types import DYNAMIC, F32, F64, ComplexType, Type, compatible, dims

_MOST_TRANSFORMED = 3


@rule("cholesky", "triangular_solve")
def matrices_are_square(form: Form) -> Findings:
    a = form.operand("a")
    yield from rank_is(form, a, 2)
    if sizes_differ(*tensor(a).shape[-2:]):
        message = f"a must hold square matrices, but they are {dims(tensor(a).shape[-2:])}"
        yield Finding("shape-mismatch", type_span(a), message)
    if form.name == "stablehlo.triangular_solve":
        yield from _sides_fit(form)


def _sides_fit(form: Form) -> Findings:
    a, b = form.operands
    shape = tensor(a).shape
    yield from elements_agree(form, a, b)
    left = any(numbers(form, "left_side").values)
    wanted = (*shape[:-1], DYNAMIC) if left else (*shape[:-2], DYNAMIC, shape[-1])
    if not compatible(tensor(b).shape, wanted):
        side = f"{a.type} on the {'left' if left else 'right'}"
        message = f"b is {b.type}, but must be {dims(wanted)} with {side}"
        yield Finding("shape-mismatch", type_span(b), message)
    if parameters(form, "transpose_a")["value"] == "TRANSPOSE_INVALID":
        message = "transpose_a must be NO_TRANSPOSE, TRANSPOSE or ADJOINT"
        yield Finding("invalid-attribute", form.at("transpose_a"), message)
    yield from result_is(form, b.type, "b is")


@rule("fft")
def lengths_are_the_last_dimensions(form: Form) -> Findings:
    operand, lengths = form.operands[0], numbers(form, "fft_length")
    source, kind, count = (
        tensor(operand),
        parameters(form, "fft_type")["value"],
        len(lengths.values),
    )
    if not 1 <= count <= _MOST_TRANSFORMED:
        message = f"a transform is over 1 to {_MOST_TRANSFORMED} dimensions, not {count}"
        yield Finding("count-mismatch", lengths.at(), message)
    element: Type = source.element
    fits = may_be_among(element, (F32, F64)) if kind == "RFFT" else isinstance(element, ComplexType)
    if not fits:
        takes = "f32 or f64" if kind == "RFFT" else "complex numbers"
        yield Finding("invalid-type", type_span(operand), f"{kind} takes {takes}, not {element}")
    yield from rank_is(form, operand, count)
    shape = source.shape
    if kind in ("RFFT", "IRFFT"):
        *leading, last = real = lengths.values
        halved = (*leading, last and last // 2 + 1)
        taken, given = (real, halved) if kind == "RFFT" else (halved, real)
        if not compatible(shape[-count:], taken):
            message = f"this {kind} needs an operand that ends in {dims(taken)}, not {source}"
            yield Finding("shape-mismatch", lengths.at(), message)
        shape = shape[:-1] + given[-1:]
        element = element.element if isinstance(element, ComplexType) else ComplexType(element)
    yield from result_has(form, shape, f"this {kind} gives", element)


@rule("batch_norm_inference", "batch_norm_training", "batch_norm_grad")
def statistics_are_per_feature(form: Form) -> Findings:
    operand, feature = form.operands[0], numbers(form, "feature_index")
    source = tensor(operand)
    yield from feature.within(source.rank, "the operand")
    yield from elements_agree(form, *form.operands)
    count = source.shape[feature.values[0]]
    for each in form.operands[1:]:
        if each is form.optional_operand("grad_output"):
            yield from shapes_agree(form, operand, each)
        else:
            yield from length_is(form, each, count, "the operand's features number")
    yield from result_is(form, source, "the operand is")
    for index in range(1, len(form.results)):
        yield from result_has(form, [count], "the features make it", source.element, index)


@rule("rng")
def limits_have_the_results_element(form: Form) -> Findings:
    yield from elements_agree(form, *form.operands[:2], form.result)


@rule("rng_bit_generator")
def state_keeps_its_shape(form: Form) -> Findings:
    yield from result_has(form, tensor(form.operands[0]).shape, "the initial state makes it")
