"""Attributes that hold the elements of a shaped type. Their values are decoded only on demand."""

import re
from typing import Any

from mlir_ir.findings import Span
from mlir_ir.model.attributes import (
    Attribute,
    DialectAttr,
    FloatAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
    integer_value,
)
from mlir_ir.model.floats import Float, nearest
from mlir_ir.model.term import Term, differ
from mlir_ir.model.types import (
    NONE,
    UNKNOWN,
    ComplexType,
    FloatType,
    IndexType,
    IntegerType,
    ShapedType,
    Type,
    bit_width,
)
from mlir_ir.syntax.cursor import COMMENT, STRING, Cursor

_SCALAR = rf"{COMMENT}|({STRING}|(?:-\s*)?[\w.]+(?:[-+]\d+)?)"


class ElementsAttr(Attribute):
    __slots__ = ("type",)

    type: ShapedType


class DenseElementsAttr(ElementsAttr):
    """`dense<literal> : type`, where the literal is `source`, or the `span` of it.

    A value is an int as in `IntegerAttr`, a `Float`, a pair of either for a complex, or a string.
    """

    __slots__ = ("_values", "literal_length")

    def __init__(self, type_: ShapedType, source: str, span: Span | None = None) -> None:
        literal = source[span[0] : span[1]] if span else source
        super().__init__(f"dense<{literal}> : {type_}")
        self.type = type_
        self.exact = False
        self.literal_length = len(literal)
        self._values: tuple[Any, ...] | None = None

    @property
    def literal(self) -> str:
        return self.text[len("dense<") : len("dense<") + self.literal_length]

    @property
    def values(self) -> tuple[Any, ...]:
        """The elements in row-major order. A splat that is written as one value has only that."""
        if self._values is None:
            self._values = self._decoded()
        return self._values

    @property
    def splat(self) -> bool:
        """Whether all elements are the same, which is then `values[0]`."""
        return len(set(self.values)) == 1

    def expanded(self) -> tuple[Any, ...]:
        """Every element, even of a splat. Check `type.size` first: it may be vast."""
        return self.values * self.type.size if len(self.values) == 1 else self.values

    def resembles(self, other: Term) -> bool:
        if not isinstance(other, DenseElementsAttr) or differ(self.type, other.type):
            return False
        count = 1 if self.splat and other.splat else None
        return self.values[:count] == other.values[:count]

    def _decoded(self) -> tuple[Any, ...]:
        element, literal = self.type.element, self.literal
        scalar = scalar_of(element)
        if scalar and literal.startswith('"'):
            values = self._unpacked(bytes.fromhex(literal[3:-1]), scalar)
        else:
            values = [_value(each, scalar) for each in re.findall(_SCALAR, literal) if each]
        if isinstance(element, ComplexType):
            return tuple(zip(values[::2], values[1::2], strict=False))
        return tuple(values)

    def _unpacked(self, raw: bytes, scalar: Type) -> list[Any]:
        # MLIR 22 packs i1 eight to a byte.
        if bit_width(self.type.element) == 1 and len(raw) < self.type.size:
            count = 1 if raw in (b"\0", b"\xff") else self.type.size
            return [raw[index // 8] >> index % 8 & 1 for index in range(count)]
        step = storage_bytes(scalar) or 1
        words = (int.from_bytes(raw[at : at + step], "little") for at in range(0, len(raw), step))
        if isinstance(scalar, FloatType):
            return [Float(word % (1 << scalar.width), scalar) for word in words]
        return [integer_value(word, scalar) for word in words]


class SparseElementsAttr(ElementsAttr):
    __slots__ = ("indices", "values")

    def __init__(
        self, type_: ShapedType, indices: DenseElementsAttr, values: DenseElementsAttr
    ) -> None:
        body = f"{indices.literal}, {values.literal}" if indices.literal else ""
        super().__init__(f"sparse<{body}> : {type_}", (values,))
        self.type = type_
        self.indices = indices
        self.values = values


class DenseResourceAttr(ElementsAttr):
    """`key` is spelt as in the file's resource section, quotes included."""

    __slots__ = ("key",)

    def __init__(self, type_: ShapedType, key: str) -> None:
        super().__init__(f"dense_resource<{key}> : {type_}", (type_,))
        self.type = type_
        self.key = key


def number_attribute(number: int | float | Float, type_: Type) -> IntegerAttr | FloatAttr:
    """A `Float` keeps its bits. Any other number is rounded or wrapped to fit the type."""
    if isinstance(number, Float):
        return FloatAttr(number)
    if isinstance(type_, FloatType):
        return FloatAttr(nearest(number, type_))
    return IntegerAttr(integer_value(int(number), type_), type_)


def number_literal(number: int | float | Float, type_: Type) -> str:
    """As an element of a dense literal."""
    return number_attribute(number, type_).text.partition(" ")[0]


def type_of(attribute: Term | None) -> Type | None:
    """The type of a typed attribute; None for an untyped one, and UNKNOWN if it may be either."""
    if isinstance(attribute, (IntegerAttr, FloatAttr, ElementsAttr)):
        return attribute.type
    if isinstance(attribute, StringAttr):
        return attribute.type or NONE
    if isinstance(attribute, OpaqueAttr):
        return attribute.type or UNKNOWN
    return attribute.type if isinstance(attribute, DialectAttr) else None


def scalar_of(element: Type) -> Type | None:
    """The type of the numbers that spell an element; None if strings spell it."""
    element = element.element if isinstance(element, ComplexType) else element
    return element if isinstance(element, (IntegerType, IndexType, FloatType)) else None


def storage_bytes(element: Type) -> int:
    """The size of one element in a hexadecimal literal. MLIR 22 packs i1 more tightly."""
    if isinstance(element, ComplexType):
        return 2 * storage_bytes(element.element)
    width = bit_width(element)
    return 8 if width is None else (width + 7) // 8


def _value(token: str, scalar: Type | None) -> Any:
    if token[0] == '"':
        return Cursor(token).string()
    if token in ("true", "false"):
        return int(token == "true")
    token = "".join(token.split())
    if isinstance(scalar, FloatType):
        return Float(int(token, 16), scalar) if "x" in token else nearest(float(token), scalar)
    return integer_value(int(token, 16 if "x" in token else 10), scalar) if scalar else token
