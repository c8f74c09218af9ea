"""Attributes that list something for each operand of a group."""

from collections.abc import Iterator

from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr, DenseArrayAttr
from mlir_ir.model.form import Form


def one_for_each(
    form: Form, attribute: str, group: str, optional: bool = False
) -> Iterator[Finding]:
    """A list has an entry for each operand of a group."""
    listed = form.attributes.get(attribute)
    entries = len(listed.values) if isinstance(listed, ArrayAttr | DenseArrayAttr) else 0
    count = len(form.operand_groups.get(group, ()))
    if entries != count and not (optional and listed is None):
        message = f"{attribute} lists {entries}, but {group} has {counted(count, 'value')}"
        yield Finding("count-mismatch", form.at(attribute), message)
