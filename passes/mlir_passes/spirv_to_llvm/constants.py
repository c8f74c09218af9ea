"""Constants of every shape."""

from collections.abc import Iterator

from mlir_ir.dialects.llvm.types import array_parts
from mlir_ir.dialects.spirv.types import MATRIX, member_count, member_type
from mlir_ir.model.attributes import ArrayAttr, Attribute, FloatAttr, IntegerAttr
from mlir_ir.model.elements import DenseElementsAttr, SparseElementsAttr, number_attribute
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import TensorType, Type, VectorType, bit_width, type_name
from mlir_passes.rewriter.drafts import AnyValue, NewOp
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.spirv_to_llvm.aggregates import MOST_PARTS, assembled
from mlir_passes.spirv_to_llvm.build import Build, lowers
from mlir_passes.spirv_to_llvm.layouts import converted
from mlir_passes.spirv_to_llvm.tensors import is_tensor_boundary


@lowers("spirv.Constant")
def constant(op: Operation, build: Build) -> AnyValue:
    value = _built(build, op.form.attributes["value"], op.results[0].type)
    if isinstance(value.op, NewOp) and any(map(is_tensor_boundary, op.results[0].users)):
        value.op.shared = True  # The tensor gets a constant of its own.
    return value


def _built(build: Build, value: Attribute, type_: Type) -> AnyValue:
    if type_name(type_) == MATRIX and isinstance(value, DenseElementsAttr) and not value.splat:
        raise Refusal("MLIR does not say in which order a dense value fills a matrix")
    if whole := _whole(value, converted(type_)):
        return build.value("mlir.constant", converted(type_), value=whole)
    if isinstance(value, ArrayAttr) and len(value.values) == member_count(type_):
        parts = [_built(build, it, member_type(type_, at)) for at, it in enumerate(value.values)]
        return assembled(build, type_, parts)
    if isinstance(value, DenseElementsAttr) and value.type.size <= MOST_PARTS:
        element = value.type.element
        return _filled(build, (number_attribute(it, element) for it in value.expanded()), type_)
    raise Refusal(f"its value cannot be written as a constant of {converted(type_)}")


def _filled(build: Build, scalars: Iterator[Attribute], type_: Type) -> AnyValue:
    if (count := member_count(type_)) is None:
        return _built(build, next(scalars), type_)
    return assembled(
        build, type_, [_filled(build, scalars, member_type(type_)) for _ in range(count)]
    )


def _whole(value: Attribute, type_: Type) -> Attribute | None:
    """The value as one `llvm.mlir.constant` of an LLVM type holds it, if one can."""
    if isinstance(value, IntegerAttr):
        return number_attribute(value.value, type_)
    if isinstance(value, FloatAttr | SparseElementsAttr):
        return value if value.type == type_ else None
    if not isinstance(value, DenseElementsAttr):
        return None
    if isinstance(type_, VectorType):
        return DenseElementsAttr(type_, value.literal)
    shape = []
    while parts := array_parts(type_):
        type_ = parts[0]
        shape.append(parts[1])
    if bit_width(type_) and (tuple(shape) == value.type.shape or "[" not in value.literal):
        return DenseElementsAttr(TensorType(shape, type_), value.literal)
    return None
