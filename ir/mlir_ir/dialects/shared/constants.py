"""Reading the values that constant ops define."""

from collections.abc import Sequence

from mlir_ir.model.attributes import Attribute, IntegerAttr
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.operation import Value

# Longer constants are not decoded merely to be looked at.
_MOST_CHARACTERS = 10_000


def constant_integer(value: Value) -> int | None:
    """The number that a value is known to hold, whichever dialect's constant defines it."""
    attribute = _constant(value)
    return attribute.value if isinstance(attribute, IntegerAttr) else None


def constant_integers(value: Value) -> Sequence[int]:
    """A scalar's number, or those of a short vector or tensor. It is empty if they are unknown."""
    attribute = _constant(value)
    if isinstance(attribute, DenseElementsAttr) and attribute.literal_length <= _MOST_CHARACTERS:
        return [each for each in attribute.values if isinstance(each, int)]
    return [attribute.value] if isinstance(attribute, IntegerAttr) else []


def _constant(value: Value) -> Attribute | None:
    if value.op is None or not value.op.form.valid or not value.op.form.has_trait("ConstantLike"):
        return None
    return value.op.form.attributes.get("value")
