"""The casts where a value enters or leaves SPIR-V's types.

An index crosses by `arith.index_cast`: upstream's conversions choose their own width for it, and
could not remove an unrealized cast to ours.
"""

from typing import Final

from mlir_ir.model.operation import Operation
from mlir_ir.model.types import INDEX, IntegerType, Type, VectorType, element_of, with_element
from mlir_passes.arith_to_spirv.target import environment_of, target_of
from mlir_passes.rewriter.builder import CAST, Builder
from mlir_passes.rewriter.drafts import AnyValue, NewOp

INDEX_CAST: Final = "arith.index_cast"


def is_boundary(op: Operation | NewOp) -> bool:
    """Whether an op is such a cast, whoever wrote it."""
    if op.name != INDEX_CAST or isinstance(op, NewOp):
        return op.name in (CAST, INDEX_CAST)
    if not op.form.valid:
        return False
    types = (op.form.operands[0].type, op.form.result.type)
    elements = [it.element if isinstance(it, VectorType) else it for it in types]
    return INDEX in elements and target_of(environment_of(op)).index in elements


def converted(builder: Builder, value: AnyValue, type_: Type) -> AnyValue:
    """A value in its carrier, or a carrier as the type that it stands for."""
    source, result = element_of(value.type), element_of(type_)
    if source == INDEX and result != INDEX:
        value = builder.cast(value, with_element(value.type, result), INDEX_CAST)
    elif result == INDEX and _can_cast(value.type):
        return builder.cast(builder.cast(value, with_element(type_, source)), type_, INDEX_CAST)
    return builder.cast(value, type_)


def _can_cast(carrier: Type) -> bool:
    """The array that holds a constant tensor is no operand for `arith.index_cast`."""
    return isinstance(element_of(carrier), IntegerType)
