"""The emitc dialect."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.regions import is_inside
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, verifies_in_context


@verifies_in_context("emitc.get_field", until="22")
def field_is_read_in_a_class(op: Operation, _: Context) -> Iterator[Finding]:
    """Later tables say this themselves."""
    yield from is_inside(op, ["emitc.class"])
