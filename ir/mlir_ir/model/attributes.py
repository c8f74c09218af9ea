"""MLIR's builtin attributes, and the classes that stand for every dialect's."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from mlir_ir.model.floats import Float
from mlir_ir.model.term import Term, listed
from mlir_ir.model.types import DYNAMIC, I1, I64, FloatType, IntegerType, Type
from mlir_ir.syntax.cursor import string_bytes

_BARE = re.compile(r"[A-Za-z_][\w$.]*\Z", re.ASCII)
_NEEDS_ESCAPE = re.compile(rb'[^ -~]|["\\]')


class Attribute(Term):
    __slots__ = ()


class UnitAttr(Attribute):
    __slots__ = ()


class IntegerAttr(Attribute):
    """`value` is signed unless the type is unsigned or i1, which makes this a boolean."""

    __slots__ = ("type", "value")

    def __init__(self, value: int, type_: Type = I64) -> None:
        text = str(bool(value)).lower() if type_.text == "i1" else f"{_digits(value)} : {type_}"
        super().__init__(text, (type_,))
        self.value = value
        self.type = type_


class FloatAttr(Attribute):
    """`literal` is the number as MLIR reads it: a decimal with a point, or hexadecimal bits."""

    __slots__ = ("literal", "type", "value")

    def __init__(self, value: Float) -> None:
        literal = value.literal
        super().__init__(f"{literal} : {value.type}", (value.type,))
        self.value = value
        self.type = value.type
        self.literal = literal


class StringAttr(Attribute):
    __slots__ = ("type", "value")

    def __init__(self, value: str, type_: Type | None = None) -> None:
        super().__init__(quoted(value) + (f" : {type_}" if type_ else ""), (type_,))
        self.value = value
        self.type = type_


class TypeAttr(Attribute):
    __slots__ = ("value",)

    def __init__(self, value: Type) -> None:
        super().__init__(value.text, (value,))
        self.value = value


class SymbolRefAttr(Attribute):
    """`@outer::@inner` has the path ("outer", "inner")."""

    __slots__ = ("path",)

    def __init__(self, *path: str) -> None:
        super().__init__("::".join(f"@{bare_or_quoted(name)}" for name in path))
        self.path = path


class ArrayAttr(Attribute):
    __slots__ = ("values",)

    def __init__(self, values: Sequence[Attribute]) -> None:
        super().__init__(f"[{listed(values)}]", values)
        self.values = tuple(values)


class DenseArrayAttr(Attribute):
    """`array<i64: 1, 2>`. The values are ints, or `Float`s for a float element."""

    __slots__ = ("element", "values")

    def __init__(self, element: Type, values: Sequence[Any]) -> None:
        shown = values
        if isinstance(element, FloatType):
            shown = [value.literal for value in values]
        elif isinstance(element, IntegerType) and element.width == 1:
            shown = [str(bool(value)).lower() for value in values]
        super().__init__(f"array<{element}: {listed(shown)}>" if values else f"array<{element}>")
        self.element = element
        self.values = tuple(values)


class DictionaryAttr(Attribute):
    __slots__ = ("entries",)

    def __init__(self, entries: Mapping[str, Attribute]) -> None:
        super().__init__(dictionary_text(entries), entries.values())
        self.entries = entries


class StridedLayoutAttr(Attribute):
    __slots__ = ("offset", "strides")

    def __init__(self, strides: Sequence[int], offset: int = 0) -> None:
        shown = ["?" if value == DYNAMIC else value for value in (*strides, offset)]
        suffix = f", offset: {shown[-1]}" if offset else ""
        super().__init__(f"strided<[{listed(shown[:-1])}]{suffix}>")
        self.strides = tuple(strides)
        self.offset = offset


class DistinctAttr(Attribute):
    """`distinct[number]<value>`."""

    __slots__ = ("number", "value")

    def __init__(self, number: int, value: Attribute) -> None:
        shown = "" if isinstance(value, UnitAttr) else value
        super().__init__(f"distinct[{number}]<{shown}>", (value,))
        self.number = number
        self.value = value


class LocationAttr(Attribute):
    """`loc(...)` as it is written, since the aliases in it may be defined later."""

    __slots__ = ()

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.exact = False


class DialectAttr(Attribute):
    """An attribute such as `#xegpu.layout<...>`: `name` is "xegpu.layout".

    `params` use the `.td` names. One that the text leaves out has its default, or None. An enum is
    held as its spelling, and a bit enum as a frozenset of spellings. Only a typed attribute has a
    `type`.
    """

    __slots__ = ("name", "params", "type")

    def __init__(
        self, name: str, text: str, params: Mapping[str, Any], type_: Type | None = None
    ) -> None:
        super().__init__(text, params.values())
        self.name = name
        self.params = params
        self.type = type_

    def resembles(self, other: Term) -> bool:
        return isinstance(other, DialectAttr) and self.name == other.name


class OpaqueAttr(Attribute):
    """An attribute whose dialect or parameters cannot be read. `type` is its `: type` suffix."""

    __slots__ = ("name", "type")

    def __init__(self, name: str, text: str, type_: Type | None = None) -> None:
        super().__init__(text)
        self.name = name
        self.type = type_
        self.exact = False

    def resembles(self, other: Term) -> bool:
        return True


UNIT: Final = UnitAttr("unit")
TRUE, FALSE = IntegerAttr(1, I1), IntegerAttr(0, I1)


def integers(attribute: Term | None) -> tuple[int, ...] | None:
    """The numbers in `array<i64: 1, 2>` or `[1, 2]`."""
    if isinstance(attribute, DenseArrayAttr):
        return attribute.values
    if isinstance(attribute, ArrayAttr):
        values = tuple(each.value for each in attribute.values if isinstance(each, IntegerAttr))
        return values if len(values) == len(attribute.values) else None
    return None


def integer_value(bits: int, type_: Type) -> int:
    """The `IntegerAttr.value` that a type gives to the low bits of a number."""
    if isinstance(type_, IntegerType):
        width, unsigned = type_.width, type_.signedness == "ui" or type_.text == "i1"
    else:
        width, unsigned = 64, False
    if bits.bit_length() < width and (bits >= 0 or not unsigned):
        return bits
    bits &= (1 << width) - 1
    return bits if unsigned or bits.bit_length() < max(width, 1) else bits - (1 << width)


def _digits(value: int) -> str:
    # Python refuses to write very long numbers in decimal.
    return str(value) if value.bit_length() < 8192 else hex(value)


def quoted(value: str) -> str:
    if value.isascii() and value.isprintable() and '"' not in value and "\\" not in value:
        return f'"{value}"'
    raw = string_bytes(value)
    return '"' + _NEEDS_ESCAPE.sub(lambda match: b"\\%02X" % match[0][0], raw).decode() + '"'


def bare_or_quoted(name: str) -> str:
    return name if _BARE.match(name) else quoted(name)


def dictionary_text(
    entries: Mapping[str, Attribute], spelt: Callable[[Attribute], str] = str
) -> str:
    """The entries in the order of their names."""

    def entry(name: str, value: Attribute) -> str:
        return bare_or_quoted(name) + ("" if isinstance(value, UnitAttr) else f" = {spelt(value)}")

    return "{" + ", ".join(entry(name, value) for name, value in sorted(entries.items())) + "}"
