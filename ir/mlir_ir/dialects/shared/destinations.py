"""Destination style: an op writes into tensors or memrefs, and returns the updated tensors."""

from collections.abc import Sequence

from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.term import differ
from mlir_ir.model.types import MemRefType, OpaqueType, TensorType


def destination_fault(form: Form, destinations: Sequence[Operand]) -> Finding | None:
    if any(isinstance(each.type, OpaqueType) for each in (*destinations, *form.results)):
        return None
    for each in destinations:
        if not isinstance(each.type, (TensorType, MemRefType)):
            message = f"an output must be a tensor or a memref, but this is {each.type}"
            return Finding("invalid-type", each, message)
    tensors = [each for each in destinations if isinstance(each.type, TensorType)]
    results = [each for each in form.results if isinstance(each.type, TensorType)]
    if len(tensors) != len(results):
        outputs = counted(len(tensors), "tensor")
        message = f"this writes into {outputs}, but has {counted(len(results), 'tensor result')}"
        return Finding("count-mismatch", None, message)
    for tensor, result in zip(tensors, results, strict=True):
        if differ(result.type, tensor.type):
            message = f"the result is {result.type}, but its output is {tensor.type}"
            return Finding("type-mismatch", result, message)
    return None
