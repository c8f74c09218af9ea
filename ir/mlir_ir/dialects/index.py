"""index: its casts. Its other ops need only their table."""

from collections.abc import Iterator

from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.types import INDEX, element_of
from mlir_ir.ods.hooks import verifies


@verifies("index.casts", "index.castu")
def cast_is_to_or_from_index(form: Form) -> Iterator[Finding]:
    source, target = element_of(form.operands[0].type), element_of(form.result.type)
    if source.exact and target.exact and (source == INDEX) == (target == INDEX):
        message = f"{form.name} goes between index and an integer, not from {source} to {target}"
        yield Finding("invalid-cast", form.result, message)
