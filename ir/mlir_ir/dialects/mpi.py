"""The mpi dialect."""

from collections.abc import Iterator

from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import element_of
from mlir_ir.ods.hooks import verifies


@verifies("mpi.reduce_scatter_block", since="23")
def buffers_hold_the_same_elements(form: Form) -> Iterator[Finding]:
    sent, received = (element_of(form.operand(name).type) for name in ("sendbuf", "recvbuf"))
    if differ(sent, received):
        message = f"this receives {received} elements, but {sent} elements are sent"
        yield Finding("element-type-mismatch", form.operand("recvbuf"), message)
