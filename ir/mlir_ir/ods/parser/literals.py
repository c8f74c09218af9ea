"""Number literals, and the values that each type allows."""

from typing import TYPE_CHECKING, NamedTuple

from mlir_ir.findings import Finding, Fix, ParseError, Span
from mlir_ir.model.attributes import Attribute, FloatAttr, IntegerAttr, OpaqueAttr, integer_value
from mlir_ir.model.floats import Float, nearest
from mlir_ir.model.types import UNKNOWN, FloatType, IndexType, IntegerType, Type
from mlir_ir.syntax.cursor import Cursor

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser


class Number(NamedTuple):
    """A literal whose type may still be to come. `magnitude` is a float if it has a point."""

    magnitude: int | float
    negative: bool
    hexadecimal: bool
    span: Span


def number(cursor: Cursor) -> Number:
    start, negative = cursor.start, cursor.accept("-")
    token = cursor.token
    if not "0" <= token[:1] <= "9":
        cursor.expected("a number")
    magnitude = float(cursor.advance()) if "." in token else cursor.integer()
    return Number(magnitude, negative, token.startswith("0x"), (start, cursor.last_end))


def number_attribute(cursor: "TermParser", literal: Number, type_: Type) -> Attribute:
    if isinstance(type_, (IntegerType, IndexType)):
        return IntegerAttr(as_integer(cursor, literal, type_), type_)
    if isinstance(type_, FloatType):
        return FloatAttr(as_float(cursor, literal, type_))
    decimal = isinstance(literal.magnitude, int) and not literal.hexadecimal
    if type_ is not UNKNOWN and (decimal or not cursor.may_be_float(type_)):
        kinds = "a float" if isinstance(literal.magnitude, float) else "an integer, index or float"
        message = f"this number needs {kinds} type, but has {type_}"
        cursor.fail("type-mismatch", literal.span, message)
    return OpaqueAttr("", f"{_written(cursor, literal)} : {type_}", type_)


def as_integer(cursor: Cursor, literal: Number, type_: Type) -> int:
    magnitude, negative, _, span = literal
    if isinstance(magnitude, float):
        message = f"{_written(cursor, literal)} is a float, but {type_} needs an integer"
        cursor.fail("type-mismatch", span, message)
    width, sign = (type_.width, type_.signedness) if isinstance(type_, IntegerType) else (64, "si")
    if negative:
        fits = sign != "ui" and magnitude > 0 and (magnitude - 1).bit_length() < width
    else:
        fits = not magnitude or magnitude.bit_length() <= width - (sign == "si")
    if not fits:
        message = f"{_written(cursor, literal)} does not fit in {type_}"
        cursor.fail("out-of-bounds", span, message if magnitude else "an integer cannot be -0")
    return integer_value(-magnitude if negative else magnitude, type_)


def as_float(cursor: Cursor, literal: Number, type_: FloatType) -> Float:
    magnitude, negative, hexadecimal, span = literal
    if isinstance(magnitude, float):
        return nearest(-magnitude if negative else magnitude, type_)
    written = _written(cursor, literal)
    if not hexadecimal:
        message = f"{written} is an integer, but {type_} needs a decimal point"
        fix = Fix("Add a decimal point", ".0", (span[1], span[1]))
        raise ParseError(Finding("type-mismatch", span, message, fix=fix))
    if negative:
        cursor.fail("syntax-error", span, "a float's bits include its sign, so they take no `-`")
    if magnitude.bit_length() > type_.width:
        cursor.fail("out-of-bounds", span, f"{written} has more bits than {type_}")
    return Float(magnitude, type_)


def scalar(cursor: Cursor, type_: Type) -> int | Float:
    """One number of a `dense` or `array` attribute, where an i1 may also be `true` or `false`."""
    if cursor.token in ("true", "false"):
        if not isinstance(type_, IntegerType) or type_.width != 1:
            cursor.fail("type-mismatch", cursor.span, f"{cursor.token} is an i1, not {type_}")
        return int(cursor.advance() == "true")
    if isinstance(type_, FloatType):
        return as_float(cursor, number(cursor), type_)
    return as_integer(cursor, number(cursor), type_)


def _written(cursor: Cursor, literal: Number) -> str:
    start, end = literal.span
    return cursor.text[start : min(end, start + 60)]
