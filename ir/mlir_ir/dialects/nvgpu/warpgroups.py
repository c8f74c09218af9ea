"""The matrix products of a warpgroup, and their accumulators."""

from typing import cast

from mlir_ir.dialects.shared.dimensions import shaped
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    has,
    is_typed,
    needs,
    rule,
)
from mlir_ir.dialects.shared.instructions.warpgroups import ROWS, columns_fit
from mlir_ir.findings import Finding, either
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.types import (
    DialectType,
    IntegerType,
    ShapedType,
    dims,
)

_BYTES = ("f8E4M3FN", "f8E5M2")
# For each element of A, those of B and of the accumulator.
_PRODUCTS = {
    "f16": (("f16",), ("f16", "f32")),
    "bf16": (("bf16",), ("f16", "f32")),
    "tf32": (("tf32",), ("f32",)),
    **dict.fromkeys(_BYTES, (_BYTES, ("f32",))),
}


@rule("nvgpu.warpgroup.mma")
def matrices_can_be_multiplied(form: Form) -> Findings:
    if has(form, "transposeA"):
        yield from needs(form, "a product with transposeA", "transposeB")
    yield from is_typed(form.result, "the result", form.operands[2].type)
    for operand in form.operands:
        if _matrix(operand).rank != 2:
            message = f"a matrix has rank 2, but this is {_matrix(operand)}"
            yield Finding("rank-mismatch", type_span(operand), message)
    a, b, c = map(_matrix, form.operands)
    at_a, at_b, at_c = map(type_span, form.operands)
    if a.shape[1] != b.shape[0]:
        message = f"{dims(a.shape)} cannot be multiplied by {dims(b.shape)}"
        yield Finding("shape-mismatch", at_b, message)
    if c.shape != (product := (a.shape[0], b.shape[1])):
        message = f"the product is {dims(product)}, but the accumulator is {dims(c.shape)}"
        yield Finding("shape-mismatch", at_c, message)
    if a.element.text not in _PRODUCTS:
        message = f"a warpgroup multiplies {either(_PRODUCTS)}, not {a.element}"
        yield Finding("invalid-type", at_a, message)
    factors, sums = _PRODUCTS[a.element.text]
    for name, matrix, allowed, at in ("B", b, factors, at_b), ("C", c, sums, at_c):
        if matrix.element.text not in allowed:
            message = f"with an A of {a.element}, {name} holds {either(allowed)}"
            yield Finding("element-type-mismatch", at, f"{message}, not {matrix.element}")
    yield from columns_fit(b.shape[1], a.element, False, at_b)


@rule("nvgpu.warpgroup.mma.init.accumulator")
def accumulator_has_a_size_that_a_warpgroup_has(form: Form) -> Findings:
    matrix = _matrix(form.result)
    elements = (*_PRODUCTS, "f32", "i8", "i1")
    if matrix.element.text.lstrip("su") not in elements:
        message = f"an accumulator holds {either(elements)}, not {matrix.element}"
        yield Finding("invalid-type", form.result, message)
    if matrix.rank < 2:
        return
    if (rows := matrix.shape[0]) % ROWS:
        yield Finding("shape-mismatch", form.result, f"M must be a multiple of {ROWS}, not {rows}")
    of_integers = isinstance(matrix.element, IntegerType)
    yield from columns_fit(matrix.shape[1], matrix.element, of_integers, form.result.span)


@rule("nvgpu.warpgroup.mma.store")
def store_has_room_for_the_accumulator(form: Form) -> Findings:
    accumulator, memref = form.operands
    matrix = _matrix(accumulator)
    if matrix.element.text != "f32":
        message = f"only an accumulator of f32 can be stored, not one of {matrix.element}"
        yield Finding("invalid-type", type_span(accumulator), message)
    if matrix.shape[:2] != shaped(memref).shape[:2]:
        message = f"the accumulator is {dims(matrix.shape)}, but the destination is {memref.type}"
        yield Finding("shape-mismatch", type_span(memref), message)


def _matrix(value: Typed) -> ShapedType:
    """The memref that a descriptor stands for, or an accumulator's vector."""
    (matrix,) = cast(DialectType, value.type).params.values()
    return cast(ShapedType, matrix)
