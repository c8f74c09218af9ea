"""The builtin attributes that start with a keyword or a bracket."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from mlir_ir.model.attributes import UNIT, ArrayAttr, Attribute, DistinctAttr, StridedLayoutAttr
from mlir_ir.model.types import DYNAMIC
from mlir_ir.ods.parser import affine, elements, locations

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser


def _strided(parser: TermParser) -> Attribute:
    def number() -> int:
        if parser.accept("?"):
            return DYNAMIC
        start, value = parser.start, parser.integer()
        if abs(value) >= 2**63:
            parser.fail("out-of-bounds", parser.since(start), "this does not fit in 64 signed bits")
        return value

    strides = parser.delimited("[]", number)
    if not parser.accept(","):
        return StridedLayoutAttr(strides)
    parser.expect("offset")
    parser.expect(":")
    return StridedLayoutAttr(strides, number())


def _distinct(parser: TermParser) -> Attribute:
    parser.advance()
    parser.expect("[")
    start, number = parser.start, parser.integer()
    if not 0 <= number < 2**64:
        parser.fail("out-of-bounds", parser.since(start), "this does not fit in 64 unsigned bits")
    parser.expect("]")
    parser.expect("<")
    value = UNIT if parser.token == ">" else parser.attribute()
    parser.expect(">")
    return DistinctAttr(number, value)


# Each reads an attribute that never has a `: type`, from its first token on.
READERS: Final[dict[str, Callable[[TermParser], Attribute]]] = {
    "[": lambda parser: ArrayAttr(parser.delimited("[]", parser.attribute)),
    "{": lambda parser: parser.dictionary(),
    "affine_map": lambda parser: parser.angled(affine.map_body),
    "affine_set": lambda parser: parser.angled(affine.set_body),
    "array": elements.dense_array,
    "distinct": _distinct,
    "loc": locations.location,
    "strided": lambda parser: parser.angled(_strided),
}
