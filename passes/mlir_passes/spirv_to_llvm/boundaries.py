"""The casts that arith-to-spirv leaves where a value enters or leaves SPIR-V's types."""

from mlir_ir.dialects.llvm.predicates import is_compatible
from mlir_ir.model.attributes import DenseArrayAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import (
    I8,
    I32,
    I64,
    FloatType,
    IndexType,
    IntegerType,
    Type,
    VectorType,
    element_of,
    shape_of,
    with_element,
)
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import CAST
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.spirv_to_llvm.build import Build, lowers
from mlir_passes.spirv_to_llvm.tensors import constant_tensor, is_tensor_boundary

_HELD = (VectorType, IntegerType, IndexType, FloatType)


def is_boundary(op: Operation) -> bool:
    form = op.form
    if form.name != CAST or not form.valid or not len(form.operands) == len(form.results) == 1:
        return False
    if is_tensor_boundary(op):
        return True
    source, result = form.operands[0].type, form.result.type
    return source != result and (_is_held_in(source, result) or _is_held_in(result, source))


def _is_held_in(type_: Type, holder: Type) -> bool:
    """Whether SPIR-V computes a value of one type in the other."""
    if not is_compatible(holder) or not isinstance(type_, _HELD):
        return False
    if isinstance(type_, VectorType) and any(type_.scalable):
        return False
    if not isinstance(holder, VectorType):
        fits = not isinstance(type_, VectorType) or type_.size == 1
    else:
        fits = shape_of(type_) == holder.shape and not any(holder.scalable)
    own, wide = element_of(type_), element_of(holder)
    if not fits or own == wide:
        return fits
    if isinstance(own, FloatType):
        return own.width == 8 and wide in (I8, I32)
    if not isinstance(wide, IntegerType) or wide.width not in (32, 64):
        return False
    if isinstance(own, IntegerType):
        return own.signedness == "i" and own.width not in (1, 32) and own.width < wide.width
    return isinstance(own, IndexType)


@lowers(CAST)
def real_conversion(op: Operation, build: Build) -> AnyValue:
    if is_tensor_boundary(op):
        return constant_tensor(op, build.builder)
    value: AnyValue = operands(op)[0]
    result = op.results[0].type
    if isinstance(value.type, VectorType) and not isinstance(result, VectorType):
        value = _only_lane(build, value)
    value = _with_element(build, value, element_of(result))
    if value.type == result:
        return value
    if is_compatible(result):
        return build.vector(result, [value])
    return build.builder.value("vector.broadcast", result, value)


def _only_lane(build: Build, vector: AnyValue) -> AnyValue:
    if is_compatible(vector.type):
        return build.lane(vector, 0)
    origin = DenseArrayAttr(I64, [0] * len(shape_of(vector.type)))
    element = element_of(vector.type)
    return build.builder.value("vector.extract", element, vector, (), static_position=origin)


def _with_element(build: Build, value: AnyValue, element: Type) -> AnyValue:
    own = element_of(value.type)
    if own == element:
        return value
    # The LLVM dialect has no index type, and so no op that converts one.
    if isinstance(own, IndexType) or isinstance(element, IndexType):
        return build.builder.value("arith.index_cast", with_element(value.type, element), value)
    # Nor has it any 8-bit float.
    if isinstance(own, FloatType):
        value = build.builder.value("arith.bitcast", with_element(value.type, I8), value)
    value = build.resized(value, I8 if isinstance(element, FloatType) else element)
    if isinstance(element, FloatType):
        return build.builder.value("arith.bitcast", with_element(value.type, element), value)
    return value
