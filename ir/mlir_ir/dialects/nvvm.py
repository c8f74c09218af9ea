"""nvvm: where a kernel is marked. The rest has only its table."""

from collections.abc import Iterator

from mlir_ir.dialects.llvm.kernels import kernel_is_a_function
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, verifies_attribute


@verifies_attribute("nvvm.kernel")
def nvvm_kernel_is_a_function(op: Operation, _: Context) -> Iterator[Finding]:
    return kernel_is_a_function(op, "nvvm.kernel")
