"""Reading the values that constant ops define."""

from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.operation import Value


def constant_integer(value: Value) -> int | None:
    """The number that a value is known to hold, whichever dialect's constant defines it."""
    if value.op is None or not value.op.form.valid or not value.op.form.has_trait("ConstantLike"):
        return None
    attribute = value.op.form.attr("value", IntegerAttr)
    return attribute.value if attribute else None
