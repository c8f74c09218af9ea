"""The attributes by which the GPU vendors' dialects mark an llvm.func as a kernel."""

from collections.abc import Iterator

from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation


def kernel_is_a_function(op: Operation, attribute: str) -> Iterator[Finding]:
    if op.form.definition and op.name != "llvm.func":
        message = f"{attribute} is for an llvm.func, not for {op.name}"
        yield Finding("invalid-attribute", op.form.at(attribute), message)
