"""Reads an attribute where an op's syntax allows only one kind."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from mlir_ir.findings import UnreadableError
from mlir_ir.model.attributes import Attribute, IntegerAttr, OpaqueAttr
from mlir_ir.model.types import I32

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser


A = TypeVar("A", bound=Attribute)


def parse_attribute_of(parser: TermParser, kind: type[A], what: str) -> A:
    start = parser.start
    found = parser.attribute(I32 if kind is IntegerAttr else None)
    if isinstance(found, OpaqueAttr) and not found.name:
        raise UnreadableError
    if not isinstance(found, kind):
        parser.fail("invalid-attribute", parser.since(start), f"expected {what}, but found {found}")
    return found
