"""The rules of the ops on values in registers: dpas and convert_layout."""

from collections.abc import Iterator

from mlir_ir.dialects.xegpu.descriptors import WORD_BITS, per_word
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.dialects.xegpu.memory import wrong_shape
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Operand, type_span
from mlir_ir.model.types import bit_width, dims, element_of, shape_of
from mlir_ir.ods.hooks import verifies


@verifies("xegpu.dpas")
def operands_form_a_matrix_product(form: Form) -> Iterator[Finding]:
    acc, result = form.optional_operand("acc"), form.result
    if fault := _product_fault(form):
        yield fault
    elif acc and acc.type != result.type:
        message = f"the accumulator is {acc.type}, but the result is {result.type}"
        yield Finding("type-mismatch", type_span(acc), message)


def _product_fault(form: Form) -> Finding | None:
    lhs, rhs, result = form.operand("lhs"), form.operand("rhs"), form.result
    a, b, c = shape_of(lhs.type), shape_of(rhs.type), shape_of(result.type)
    if len(a) == len(b) == len(c) == 1:
        return _lane_fault(rhs)
    for role, typed, ranks, wanted in (
        ("A", lhs, (2,), "MxK"),
        ("B", rhs, (2, 3), "KxN or packed"),
        ("the result", result, (2,), "MxN"),
    ):
        if len(shape_of(typed.type)) not in ranks:
            message = f"{role} is {typed.type}, but must be {wanted}, unless all three are 1-D"
            return Finding("rank-mismatch", type_span(typed), message)
    depth = b[0] * b[2] if len(b) == 3 else b[0]
    if depth != a[1]:
        message = f"B is {dims(b)}, so its K is {depth}, but A is {dims(a)}, with K = {a[1]}"
        return Finding("shape-mismatch", type_span(rhs), message)
    if c != (a[0], b[1]):
        return wrong_shape(result, (a[0], b[1]), f"the product of {dims(a)} and {dims(b)} is")
    return None


def _lane_fault(rhs: Operand) -> Finding | None:
    element, (count,) = element_of(rhs.type), shape_of(rhs.type)
    if (bit_width(element) or 0) > WORD_BITS:
        message = f"a lane packs B into {WORD_BITS}-bit words, which cannot hold {element}"
        return Finding("invalid-type", type_span(rhs), message)
    if count % per_word(element):
        message = (
            f"a lane's part of B must fill whole {WORD_BITS}-bit words, so it needs a multiple"
            f" of {per_word(element)} {element} elements, not {count}"
        )
        return Finding("shape-mismatch", type_span(rhs), message)
    return None


@verifies("xegpu.convert_layout")
def both_layouts_distribute_the_value(form: Form) -> Iterator[Finding]:
    names = "input_layout", "target_layout"
    before, after = (Layout.of(form.attributes.get(name)) for name in names)
    if before and after and before.for_workgroup != after.for_workgroup:
        has, lacks = names if before.for_workgroup else names[::-1]
        message = f"{has} has sg_layout, but {lacks} has none; both or neither must have it"
        yield Finding("invalid-layout", form.at(lacks), message)
        return
    for name, layout in zip(names, (before, after), strict=True):
        if layout and (fault := layout.fault(shape_of(form.result.type))):
            yield Finding("invalid-layout", form.at(name), fault)
