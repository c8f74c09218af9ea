"""Matrix products and Fourier transforms."""

from mlir_ir.dialects.quant.types import quantized
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.tensors import (
    disagreement,
    result_has,
    shapes_agree,
    sizes_differ,
    tensor,
)
from mlir_ir.dialects.tosa.values import (
    Dimensions,
    size_is,
    stored,
)
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.types import (
    DYNAMIC,
    element_of,
)
from mlir_ir.ods.hooks import verifies


@verifies("tosa.matmul", "tosa.matmul_t")
@first_fault
def both_or_neither_are_quantized(form: Form) -> Findings:
    a, b = form.operands[:2]
    widths = [
        view.width if (view := quantized(element_of(each.type))) and view.axis is None else None
        for each in (a, b)
    ]
    if widths[0] != widths[1] and stored(a.type) and stored(b.type):
        yield disagreement(form, "element-type-mismatch", b, a, "quantized width")


@verifies("tosa.matmul", "tosa.matmul_t", since="23")
@first_fault
def matrices_can_be_multiplied(form: Form) -> Findings:
    sizes = Dimensions(form)
    yield from sizes.match(form.operand("a"), "HC")
    yield from sizes.match(form.operand("b"), "CW" if form.name == "tosa.matmul" else "WC")
    yield from sizes.match(form.result, "HW")


@verifies("tosa.matmul", "tosa.matmul_t", since="23", until="23")
@first_fault
def batches_agree(form: Form) -> Findings:
    sizes, (a, b) = Dimensions(form), form.operands[:2]
    yield from sizes.match(a, "N__")
    yield from sizes.match(b, "N__" if form.name == "tosa.matmul" else "D__")
    yield from batch_is_broadcast(sizes, b)
    yield from sizes.match(form.result, "N__")


@verifies("tosa.matmul", "tosa.matmul_t", since="main")
@first_fault
def batches_broadcast(form: Form) -> Findings:
    a, b = (tensor(each).shape for each in form.operands[:2])
    for axis in range(-min(len(a), len(b), tensor(form.result).rank), -2):
        if 1 not in (a[axis], b[axis]):
            yield from size_is(
                form, form.operands[1], axis, a[axis], "to broadcast it must be 1 or"
            )
        if DYNAMIC not in (a[axis], b[axis]):
            yield from size_is(
                form, form.result, axis, max(a[axis], b[axis]), "the inputs broadcast to"
            )


def batch_is_broadcast(sizes: Dimensions, b: Typed) -> Findings:
    """The batch D of a transposed matrix against the batch N of the other."""
    if sizes["D"] != 1 and sizes_differ(sizes["D"], sizes["N"]):
        message = f"a batch of {sizes['D']} cannot be broadcast to {sizes['N']}"
        yield Finding("shape-mismatch", type_span(b), message)


@verifies("tosa.fft2d", "tosa.rfft2d")
@first_fault
def transformed_sizes_are_powers_of_two(form: Form) -> Findings:
    shapes = [tensor(each).shape for each in form.operands]
    for axis in 1, 2:
        sizes = [shape[axis] for shape in shapes]
        if DYNAMIC not in sizes and sizes[0].bit_count() != 1:
            message = f"size #{axis} is {sizes[0]}, but must be a power of two"
            yield Finding("shape-mismatch", type_span(form.operands[0]), message)


@verifies("tosa.rfft2d")
@first_fault
def real_input_gives_half_a_spectrum(form: Form) -> Findings:
    yield from shapes_agree(form, *form.results)
    batch, height, width = tensor(form.operands[0]).shape
    width = width if width == DYNAMIC else width // 2 + 1
    yield from result_has(form, (batch, height, width), "this input gives")
