"""gpu.barrier."""

from collections.abc import Iterator

from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import verifies


@verifies("gpu.barrier", since="23")
def named_barrier_is_for_a_workgroup(form: Form) -> Iterator[Finding]:
    scope = case(form, "scope")
    if form.group("named_barrier") and scope not in (None, "workgroup"):
        message = f"a named barrier has the scope workgroup, not {scope}"
        yield Finding("invalid-attribute", form.at("scope"), message)
