"""The ops of the builtin dialect."""

from collections.abc import Iterator

from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.ods.hooks import verifies


@verifies("builtin.module")
def module_attributes_belong_to_dialects(form: Form) -> Iterator[Finding]:
    for name in form.attributes:
        if "." not in name and name not in ("sym_name", "sym_visibility"):
            message = f"the attribute {name} of a module needs a dialect's prefix"
            yield Finding("invalid-attribute", form.at(name), message)


@verifies("builtin.unrealized_conversion_cast")
def cast_has_a_result(form: Form) -> Iterator[Finding]:
    if not form.results:
        yield Finding("count-mismatch", None, "a cast needs at least one result")
