"""The wmma ops, which load, multiply and store whole fragments."""

from mlir_ir.dialects.nvvm.fragments import (
    F16X2,
    Fragment,
    holds_one_of,
    result_is_one_of,
)
from mlir_ir.dialects.nvvm.pointers import (
    GENERIC,
    GLOBAL,
    SHARED,
    points_into,
)
from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    is_typed,
    rule,
    span_over,
    takes,
)
from mlir_ir.findings import Finding, either
from mlir_ir.model.form import Form
from mlir_ir.model.types import (
    F32,
    F64,
    I32,
    dims,
)
from mlir_ir.ods.enums import case

_USUAL = ((16, 16, 16), (32, 8, 16), (8, 32, 16))
# For each element of A and B, the shapes and the elements of the accumulator.
_PRODUCTS = {
    "f16": (_USUAL, ("f16", "f32")),
    "s8": (_USUAL, ("s32",)),
    "u8": (_USUAL, ("s32",)),
    "tf32": (((16, 16, 8),), ("f32",)),
    "f64": (((8, 8, 4),), ("f64",)),
}
_FACTORS = {"f16": Fragment(8, F16X2), "tf32": Fragment(4, I32), "f64": Fragment(1, F64)}
_ACCUMULATORS = {
    "f16": Fragment(4, F16X2),
    "f32": Fragment(8, F32),
    "s32": Fragment(8, I32),
    "f64": Fragment(2, F64),
}


@rule("nvvm.wmma.load", "nvvm.wmma.store")
def access_moves_one_fragment(form: Form) -> Findings:
    yield from points_into(form.operand("ptr"), form.name, GENERIC, GLOBAL, SHARED)
    matrix = case(form, "frag") or "c"
    yield from _element_suits_the_shape(form, "eltype", matrix)
    fragment = _fragment(form, "eltype", matrix)
    if form.results and fragment == _FACTORS["f64"]:
        yield from is_typed(form.result, "the result", F64)
    elif form.results:
        yield from result_is_one_of(form, fragment)
    else:
        yield from holds_one_of(form.group("args"), "the matrix", fragment)


@rule("nvvm.wmma.mma")
def product_takes_three_fragments(form: Form) -> Findings:
    yield from _element_suits_the_shape(form, "eltypeA", "a")
    element = case(form, "eltypeA") or ""
    yield from takes(form, f"a product of {element}", "eltypeB", *_PRODUCTS[element][1])
    a, b = (_fragment(form, "eltypeA", matrix) for matrix in "ab")
    c, operands = _fragment(form, "eltypeB", "c"), form.group("args")
    if len(operands) != a.registers + b.registers + c.registers:
        message = f"A, B and C need {a}, {b} and {c}, but this has {len(operands)} in all"
        yield Finding("count-mismatch", span_over(operands), message)
    yield from holds_one_of(operands[: a.registers], "A", a)
    yield from holds_one_of(operands[a.registers : -c.registers], "B", b)
    yield from holds_one_of(operands[-c.registers :], "C", c)
    yield from result_is_one_of(form, c)


def _element_suits_the_shape(form: Form, attribute: str, matrix: str) -> Findings:
    shape = tuple(number(form, size) for size in "mnk")
    products = {name: sums for name, (shapes, sums) in _PRODUCTS.items() if shape in shapes}
    if not products:
        known = dict.fromkeys(dims(it) for shapes, _ in _PRODUCTS.values() for it in shapes)
        message = f"m, n and k must be {either(known)}, but are {dims(shape)}"
        yield Finding("shape-mismatch", form.at("m"), message)
    accumulators = dict.fromkeys(it for sums in products.values() for it in sums)
    elements = accumulators if matrix == "c" else products
    yield from takes(form, f"{matrix.upper()} of {dims(shape)}", attribute, *elements)


def _fragment(form: Form, attribute: str, matrix: str) -> Fragment:
    element = case(form, attribute) or ""
    if matrix == "c":
        return _ACCUMULATORS[element]
    return _FACTORS.get(element) or Fragment(number(form, "m" if matrix == "a" else "n") // 8, I32)
