"""The syntax of `loc(...)`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final

from mlir_ir.model.attributes import LocationAttr

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

_NAME: Final = r'"[^"\\\r\n]*+"'
_ALIAS: Final = r"#[A-Za-z_]\w*+"
_NUMBER: Final = r"\d{1,9}+"
_PLACE: Final = rf":{_NUMBER}:{_NUMBER}(?: to (?:{_NUMBER})?:{_NUMBER})?"
_LEAF: Final = rf"(?:{_ALIAS}|{_NAME}(?:{_PLACE})?|unknown)"
# A location that is valid by its spelling alone, as nearly all that MLIR prints are.
plain_location: Final = re.compile(
    rf"loc\((?:{_LEAF}|{_NAME}\({_LEAF}\)|callsite\({_LEAF} at {_LEAF}\)"
    rf"|fused\[{_LEAF}(?:, {_LEAF})*+\])\)",
    re.ASCII,
)
_aliases: Final = re.compile(f"{_NAME}|({_ALIAS})", re.ASCII).findall


def aliases_in(plain: str) -> list[str]:
    """Those that a plain location names."""
    if plain.startswith("loc(#"):
        return [plain[len("loc(") : -1]]
    return [name for name in _aliases(plain) if name] if "#" in plain else []


def location(parser: TermParser) -> LocationAttr:
    start = parser.start
    if plain := plain_location.match(parser.text, start):
        for name in aliases_in(plain[0]):
            parser.environment.alias(name)
        parser.seek(plain.end())
    else:
        parser.advance()
        parser.expect("(")
        _instance(parser)
        parser.expect(")")
    return LocationAttr(parser.text[start : parser.last_end])


def _instance(parser: TermParser) -> None:
    def inner() -> None:
        parser.nested(_instance)

    if parser.token[:1] == "#":
        _reference(parser)
    elif parser.at_string():
        parser.string()
        if parser.accept(":"):
            _range(parser)
        elif parser.accept("("):
            inner()
            parser.expect(")")
    elif not parser.at_word():
        parser.expected("a location")
    elif (kind := parser.keyword(("unknown", "callsite", "fused"))) == "callsite":
        parser.expect("(")
        inner()
        parser.expect("at")
        inner()
        parser.expect(")")
    elif kind == "fused":
        if parser.accept("<"):
            parser.attribute()
            parser.expect(">")
        parser.delimited("[]", inner)


def _reference(parser: TermParser) -> None:
    if parser.at_alias():
        # It may be defined further down, which only the whole file can tell.
        parser.environment.alias(parser.advance())
        return
    start, attribute = parser.start, parser.attribute()
    if parser.implements(attribute, "IsLocation") is False:
        parser.fail("invalid-attribute", parser.since(start), f"{attribute} is not a location")


def _range(parser: TermParser) -> None:
    """`line`, `line:column`, `line:column to :column` or `line:column to line:column`."""
    _coordinate(parser)
    if parser.accept(":"):
        _coordinate(parser)
        if parser.accept("to"):
            if parser.token != ":":
                _coordinate(parser)
            parser.expect(":")
            _coordinate(parser)


def _coordinate(parser: TermParser) -> None:
    start = parser.start
    if not 0 <= parser.integer() < 2**32:
        message = "a line or column number must fit in 32 unsigned bits"
        parser.fail("out-of-bounds", parser.since(start), message)
