"""Matrices and cooperative matrices."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlir_ir.dialects.spirv import types
from mlir_ir.dialects.spirv.memory import alignment_fault
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.term import differ
from mlir_ir.model.types import IntegerType, Type, VectorType, element_of
from mlir_ir.ods.enums import flags
from mlir_ir.ods.hooks import verifies

_MULTIPLY_ADD = "spirv.KHR.CooperativeMatrixMulAdd"
# The flag that makes no sense for each access.
_FORBIDDEN_FLAG = {
    "spirv.KHR.CooperativeMatrixLoad": "MakePointerAvailable",
    "spirv.KHR.CooperativeMatrixStore": "MakePointerVisible",
}


class _Grid(NamedTuple):
    rows: int
    columns: int
    element: Type

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


def _grid(type_: Type, as_row: bool = False) -> _Grid:
    """A matrix's layout, where a vector counts as one column or one row."""
    if matrix := types.params_of(type_, types.MATRIX):
        column = matrix["columnType"]
        return _Grid(types.lane_count(column), matrix["count"], element_of(column))
    if matrix := types.params_of(type_, types.COOPERATIVE_MATRIX):
        return _Grid(matrix["rows"], matrix["columns"], matrix["elementType"])
    lanes = types.lane_count(type_)
    return _Grid(1, lanes, element_of(type_)) if as_row else _Grid(lanes, 1, element_of(type_))


def _product_fault(factors: Sequence[Typed], result: Typed) -> Finding | None:
    left_is_vector, right_is_vector = (isinstance(it.type, VectorType) for it in factors)
    # A vector before a matrix is a row, and so is the second of two vectors.
    as_row = left_is_vector and not right_is_vector
    left, product = _grid(factors[0].type, as_row), _grid(result.type, as_row)
    right = _grid(factors[1].type, left_is_vector)
    if left.columns != right.rows:
        message = f"{left} cannot be multiplied by {right} (rows x columns)"
        return Finding("shape-mismatch", factors[1], message)
    if (left.rows, right.columns) != product[:2]:
        message = f"{left} times {right} is {left.rows}x{right.columns}, but this is {product}"
        return Finding("shape-mismatch", result, message)
    return None


def _element_fault(form: Form) -> Finding | None:
    element = _grid(form.result.type).element
    for operand in form.operands:
        if differ(held := _grid(operand.type).element, element):
            message = f"this is of {held}, but the result is of {element}"
            return Finding("element-type-mismatch", operand, message)
    return None


def _is_exact(form: Form) -> bool:
    return all(each.type.exact for each in (*form.operands, form.result))


@verifies(
    "spirv.MatrixTimesMatrix",
    "spirv.MatrixTimesVector",
    "spirv.VectorTimesMatrix",
    "spirv.OuterProduct",
)
def factors_fit_the_product(form: Form) -> Iterator[Finding]:
    if _is_exact(form) and (
        fault := _product_fault(form.operands, form.result) or _element_fault(form)
    ):
        yield fault


@verifies("spirv.MatrixTimesScalar", until="22")
def scalar_has_the_element_type(form: Form) -> Iterator[Finding]:
    if fault := _element_fault(form):
        yield fault


@verifies("spirv.Transpose")
def transpose_swaps_rows_and_columns(form: Form) -> Iterator[Finding]:
    source, result = _grid(form.operands[0].type), _grid(form.result.type)
    if _is_exact(form) and (source.columns, source.rows) != result[:2]:
        message = f"{source} cannot be transposed to {result} (rows x columns)"
        yield Finding("shape-mismatch", form.result, message)
    elif fault := _element_fault(form):
        yield fault


@verifies(_MULTIPLY_ADD)
def cooperative_operands_fit_their_roles(form: Form) -> Iterator[Finding]:
    scope = types.params_of(form.operands[0].type, types.COOPERATIVE_MATRIX)["scope"]
    for operand, use in zip(form.operands, ("MatrixA", "MatrixB", "MatrixAcc"), strict=True):
        matrix = types.params_of(operand.type, types.COOPERATIVE_MATRIX)
        if matrix["use"] != use:
            yield Finding("invalid-type", operand, f"this must be a {use}, not a {matrix['use']}")
            return
        if matrix["scope"] != scope:
            message = f"this has the scope {matrix['scope']}, but the first matrix has {scope}"
            yield Finding("type-mismatch", operand, message)
            return
    if fault := _product_fault(form.operands[:2], form.operand("c")):
        yield fault


@verifies(_MULTIPLY_ADD)
def matrix_operands_are_for_integers(form: Form) -> Iterator[Finding]:
    elements = (element_of(operand.type) for operand in form.operands)
    stray = next((it for it in elements if it.exact and not isinstance(it, IntegerType)), None)
    if stray and "matrix_operands" in form.attributes:
        message = f"these flags are for matrices of integers, but one is of {stray}"
        yield Finding("invalid-attribute", form.at("matrix_operands"), message)


@verifies(*_FORBIDDEN_FLAG)
def cooperative_access_is_to_scalars_or_vectors(form: Form) -> Iterator[Finding]:
    pointer = form.operand("pointer")
    pointee = types.pointee_of(pointer.type)
    if pointee.exact and not types.is_scalar(pointee) and not isinstance(pointee, VectorType):
        message = f"this must point to a scalar or a vector, but points to {pointee}"
        yield Finding("invalid-type", pointer, message)


@verifies(*_FORBIDDEN_FLAG)
def cooperative_access_flags_are_consistent(form: Form) -> Iterator[Finding]:
    if "memory_operand" not in form.attributes:
        return
    if (flag := _FORBIDDEN_FLAG[form.name]) in flags(form, "memory_operand"):
        message = f"{form.name} cannot have {flag}"
        yield Finding("invalid-attribute", form.at("memory_operand"), message)
    elif fault := alignment_fault(form, "memory_operand", "alignment"):
        yield fault
