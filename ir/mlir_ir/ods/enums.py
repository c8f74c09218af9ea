"""An op's enum attributes, whether they are held as integers or as dialect attributes."""

from collections.abc import Iterable

from mlir_ir.model.attributes import Attribute, DialectAttr, IntegerAttr
from mlir_ir.model.definitions import EnumDef, Field, OpDef
from mlir_ir.model.form import Form
from mlir_ir.model.types import IntegerType
from mlir_ir.ods.spelling import attribute_from
from mlir_ir.ods.term_format import make_attribute


def attribute_or_default(form: Form, name: str) -> Attribute | None:
    """An attribute, or the default that its definition gives for it."""
    attribute = form.attributes.get(name)
    if attribute is None and form.definition:
        field = form.definition.attribute(name)
        if field and field.default:
            return attribute_from(field.default, form.definition.dialects)
    return attribute


def case(form: Form, name: str) -> str | None:
    """The spelling of an enum attribute or of its default; None if there is neither."""
    enum, value = _held(form, name)
    if isinstance(value, frozenset):
        return enum.spelling(enum.value(value)) if enum else None
    return enum.spelling(value) if enum and isinstance(value, int) else _text(value)


def flags(form: Form, name: str) -> frozenset[str]:
    """The single flags that are set in a bit enum attribute or in its default."""
    enum, value = _held(form, name)
    if isinstance(value, int):
        return enum.flags(value) if enum else frozenset()
    return value if isinstance(value, frozenset) else frozenset()


def enum_attribute(op: OpDef | None, name: str, spelling: str | Iterable[str]) -> Attribute:
    """The value of an op's enum attribute, from one case or from several flags."""
    field = op.attribute(name) if op else None
    if not op or not field or not field.enum:
        raise KeyError(f"{name} is not an enum attribute")
    spellings = [spelling] if isinstance(spelling, str) else spelling
    if field.enum.bits:
        spellings = [flag for each in spellings for flag in each.replace(",", "|").split("|")]
    value = field.enum.value(map(str.strip, spellings))
    return _wrapped(op, field, field.enum, value)


def _wrapped(op: OpDef, field: Field, enum: EnumDef, value: int) -> Attribute:
    if field.term is None:
        width = int((field.value_type or "i32")[1:])
        return IntegerAttr(value - (value >> (width - 1) << width), IntegerType(width))
    held = enum.flags(value) if enum.bits else enum.spelling(value)
    return make_attribute(op.dialects, field.term, value=held)


def _held(form: Form, name: str) -> tuple[EnumDef | None, object]:
    field = form.definition.attribute(name) if form.definition else None
    enum, attribute = field.enum if field else None, attribute_or_default(form, name)
    if isinstance(attribute, IntegerAttr) and isinstance(attribute.type, IntegerType):
        return enum, attribute.value % (1 << attribute.type.width)
    if isinstance(attribute, DialectAttr) and len(attribute.params) == 1:
        return enum, next(iter(attribute.params.values()))
    return enum, None


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None
