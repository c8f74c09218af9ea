"""The types and attributes that tables give by their spelling."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from mlir_ir.findings import ParseError, UnreadableError
from mlir_ir.model.attributes import Attribute, OpaqueAttr
from mlir_ir.model.types import UNKNOWN, Type
from mlir_ir.ods.parser.terms import Environment, TermParser

if TYPE_CHECKING:
    from mlir_ir.ods.registry import Dialects


def type_from(spelling: str, dialects: "Dialects") -> Type:
    """UNKNOWN if there is no such type."""
    try:
        return TermParser(spelling, Environment(dialects)).type()
    except (ParseError, UnreadableError):
        return UNKNOWN


def attribute_from(spelling: str, dialects: "Dialects") -> Attribute:
    try:
        return TermParser(spelling, Environment(dialects)).attribute()
    except (ParseError, UnreadableError):
        return OpaqueAttr("", spelling)


def with_aliases(text: str, aliases: Mapping[str, str]) -> str:
    """A term's spelling with aliases for it or its parts. `aliases` has their names by value."""
    if text in aliases:
        return aliases[text]
    for value, name in aliases.items():
        if value.endswith(">"):
            text = text.replace(f", {value}", f", {name}")
    return text
