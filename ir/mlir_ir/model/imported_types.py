"""The types of an imported dialect whose parameters only its C++ can read."""

import re
from typing import Final

from mlir_ir.model.term import Term
from mlir_ir.model.types import DialectType, OpaqueType

_SIZE: Final = r"(?:0|[1-9]\d*|\?)"
_SCALAR: Final = r"(?:(?:[su]?i|b?f)\d+|index)"
# A list of sizes, a shape with its element, or one number or scalar type.
_MEASURE: Final = re.compile(
    rf"(\[(?:{_SIZE}(?:,{_SIZE})*)?\]|(?<![\w.])(?:{_SIZE}x)*(?:{_SCALAR}|{_SIZE})(?![\w.]))"
)
# Arithmetic, a string or another base could give other numbers the same meaning.
_COMPUTED: Final = re.compile(r'[-+/^"]|[^<]\*|\b0x')


class ImportedType(OpaqueType):
    """It is `declared` if a `.td` file defines it, so that its name is that of one class."""

    __slots__ = ("declared",)

    def __init__(self, name: str, text: str, declared: bool) -> None:
        super().__init__(name, text)
        self.declared = declared

    def resembles(self, other: Term) -> bool:
        if not isinstance(other, (ImportedType, DialectType)):
            return super().resembles(other)
        if other.name == self.name:
            return not _differ_in_measure(self.text, other.text)
        both_declared = self.declared and (isinstance(other, DialectType) or other.declared)
        return not both_declared and super().resembles(other)


def _differ_in_measure(one: str, other: str) -> bool:
    """A dialect may let much be left out, abbreviated or reordered. But where all else is spelt
    alike, other sizes or scalar types make another type.
    """
    first, second = _MEASURE.split(_squeezed(one)), _MEASURE.split(_squeezed(other))
    alike = first[::2] == second[::2] and not _COMPUTED.search(one + other)
    return alike and sorted(first[1::2]) != sorted(second[1::2])


def _squeezed(text: str) -> str:
    return "".join(text.split())
