"""`!gpu.mma_matrix`, and the ops that load, store and multiply one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.findings import Finding
from mlir_ir.model.attributes import quoted
from mlir_ir.model.form import Form
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.types import DialectType, MemRefType, Shape, Type, dims, shape_prefix
from mlir_ir.ods.hooks import parses_type, verifies, verifies_term

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

MATRIX = "gpu.mma_matrix"
_ROLES = ("AOp", "BOp", "COp")
_ELEMENTS = ("si8", "ui8", "i32", "f16", "f32", "f64")


@parses_type(MATRIX)
def parse_matrix(parser: TermParser) -> Type:
    parser.expect("<")
    shape, element = tuple(parser.dimensions(dynamic=False)), parser.type()
    parser.expect(",")
    role = parser.string()
    parser.expect(">")
    text = f"!{MATRIX}<{shape_prefix(shape)}{element}, {quoted(role)}>"
    return DialectType(MATRIX, text, {"shape": shape, "elementType": element, "operand": role})


@verifies_term(f"!{MATRIX}")
def matrix_is_one_that_hardware_has(type_: DialectType) -> Iterator[Finding]:
    shape, element, role = (type_.params[name] for name in ("shape", "elementType", "operand"))
    if role not in _ROLES:
        yield Finding("invalid-type", None, f"the role is {role}, but must be AOp, BOp or COp")
    elif len(shape) != 2:
        yield Finding("invalid-type", None, f"a matrix has 2 dimensions, not {len(shape)}")
    elif element.exact and element.text not in _ELEMENTS:
        message = f"a matrix holds {', '.join(_ELEMENTS[:-1])} or {_ELEMENTS[-1]}, not {element}"
        yield Finding("invalid-type", None, message)


@verifies("gpu.subgroup_mma_load_matrix", "gpu.subgroup_mma_store_matrix")
def rows_are_contiguous(form: Form) -> Iterator[Finding]:
    memory = form.operand("srcMemref" if form.results else "dstMemref")
    if not isinstance(memory.type, MemRefType) or not memory.type.exact:
        return
    layout = strides_and_offset(memory.type)
    if layout is None or (layout[0] and layout[0][-1] != 1):
        message = f"the last dimension of {memory.type} must have stride 1"
        yield Finding("invalid-layout", memory.type_span or memory, message)


@verifies("gpu.subgroup_mma_store_matrix")
def only_an_accumulator_is_stored(form: Form) -> Iterator[Finding]:
    matrix = form.operand("src")
    if isinstance(matrix.type, DialectType) and (role := matrix.type.params["operand"]) != "COp":
        message = f"only a COp matrix can be stored, but this is {role}"
        yield Finding("invalid-type", matrix.type_span or matrix, message)


@verifies("gpu.subgroup_mma_compute")
def operands_form_a_matrix_product(form: Form) -> Iterator[Finding]:
    shapes: list[Shape] = []
    for operand, needed in zip(form.operands, _ROLES, strict=True):
        if not isinstance(operand.type, DialectType) or len(operand.type.params["shape"]) != 2:
            return
        if (role := operand.type.params["operand"]) != needed:
            message = f"this matrix is {role}, but the order is AOp, BOp, COp"
            yield Finding("invalid-type", operand.type_span or operand, message)
            return
        shapes.append(operand.type.params["shape"])
    a, b, c = shapes
    if a[1] != b[0] or c != (a[0], b[1]):
        message = f"{dims(a)} times {dims(b)} cannot give {dims(c)}; they must be MxK, KxN and MxN"
        yield Finding("shape-mismatch", None, message)
