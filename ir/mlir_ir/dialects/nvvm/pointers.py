"""PTX's state spaces, as the address spaces of pointers."""

from mlir_ir.dialects.llvm.types import address_space
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.findings import Finding, either
from mlir_ir.model.form import Operand, type_span

GENERIC, GLOBAL, SHARED, CONSTANT, LOCAL, CLUSTER = 0, 1, 3, 4, 5, 7


def points_into(pointer: Operand, variant: str, *spaces: int) -> Findings:
    if address_space(pointer.type) not in spaces:
        message = f"{variant} needs a pointer in address space {either(spaces)}, not {pointer.type}"
        yield Finding("memory-space-mismatch", type_span(pointer), message)
