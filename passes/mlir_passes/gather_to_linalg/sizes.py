"""Constants and tensor sizes, which the gathers of one block share."""

from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.types import INDEX, Type
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue


def constant(number: int, build: Builder, type_: Type = INDEX) -> AnyValue:
    name = f"%c{number}" if type_ == INDEX else f"%c{number}_{type_}"
    value = IntegerAttr(number, type_)
    return build.value("arith.constant", type_, hint=name, shared=True, value=value)


def size_of(tensor: AnyValue, dim: int, build: Builder) -> AnyValue:
    return build.value("tensor.dim", INDEX, tensor, constant(dim, build), hint="size", shared=True)
