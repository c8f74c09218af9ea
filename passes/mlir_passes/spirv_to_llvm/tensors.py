"""The constant tensors that arith-to-spirv holds in arrays."""

from mlir_ir.dialects.spirv.types import ARRAY
from mlir_ir.model.attributes import integer_value
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import FloatType, TensorType, type_name
from mlir_passes.rewriter.builder import CAST, Builder
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal

_CONSTANTS = ("spirv.Constant", "llvm.mlir.constant")


def is_tensor_boundary(op: Operation) -> bool:
    form = op.form
    if form.name != CAST or not len(form.operands) == len(form.results) == 1:
        return False
    return type_name(form.operands[0].type) == ARRAY and isinstance(form.result.type, TensorType)


def constant_tensor(cast: Operation, builder: Builder) -> AnyValue:
    """LLVM has no tensors, so the value is written as a constant of the tensor's type again."""
    source, type_, chain = cast, cast.results[0].type, []
    while source.name == CAST and len(source.operands) == 1 and source not in chain:
        chain.append(source)
        source = (source.operands[0] and source.operands[0].op) or source
    value = source.form.attr("value", DenseElementsAttr) if source.name in _CONSTANTS else None
    if not value or not isinstance(type_, TensorType) or not _spells(value, type_):
        raise Refusal("only a constant array of the same shape can become a tensor")
    builder.rewriter.spare.update(dict.fromkeys([*chain[1:], source]))
    return builder.value("arith.constant", type_, value=DenseElementsAttr(type_, value.literal))


def _spells(value: DenseElementsAttr, type_: TensorType) -> bool:
    own, wanted = value.type.element, type_.element
    if not type_.static or (value.type.shape or (1,)) != (type_.shape or (1,)):
        return False
    if own == wanted or isinstance(own, FloatType) or isinstance(wanted, FloatType):
        return own == wanted
    return "x" not in value.literal and all(integer_value(it, wanted) == it for it in value.values)
