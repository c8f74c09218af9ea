"""Small pieces of syntax that SPIR-V's types, attributes and ops share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from mlir_ir.dialects.shared.attributes import parse_attribute_of
from mlir_ir.findings import Finding, ParseError, Span, misspelt
from mlir_ir.model.attributes import ArrayAttr, Attribute, IntegerAttr, StringAttr, SymbolRefAttr
from mlir_ir.model.definitions import EnumDef
from mlir_ir.model.form import Typed
from mlir_ir.ods.enums import enum_attribute
from mlir_ir.ods.hooks import UnprintableError

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.parser.terms import TermParser
    from mlir_ir.ods.printer import OpPrinter


A = TypeVar("A", bound=Attribute)


def enum_of(parser: TermParser, name: str) -> EnumDef:
    found = parser.environment.dialects.enum(f"spirv.{name}")
    assert found
    return found


def parse_case(parser: TermParser, enum: str) -> str:
    return parser.keyword(enum_of(parser, enum).cases)


def parse_quoted_case(parser: TermParser, enum: EnumDef) -> str:
    """A case in quotes, or flags such as `"Volatile|Aligned"`."""
    start = parser.start
    if parser.token[:1] == "#":
        written = parse_attribute_of(parser, StringAttr, "a string").value
    elif parser.at_string():
        written = parser.string()
    else:
        parser.expected(f'the {_noun(enum)} in quotes, such as "{next(iter(enum.cases))}"')
    if written in enum.cases:
        return written
    words = [word.strip() for word in written.split("|")] if enum.bits else [written]
    for word in words:
        if not enum.cases.get(word):
            raise ParseError(_unknown_case(parser, enum, word, parser.since(start)))
    return "|".join(words)


def _noun(enum: EnumDef) -> str:
    return enum.name.rpartition(".")[2]


def _unknown_case(parser: TermParser, enum: EnumDef, word: str, string: Span) -> Finding:
    offset = parser.text.find(word, *string) if word else -1
    at = (offset, offset + len(word)) if offset >= 0 else string
    if word in enum.cases:
        return Finding("unknown-keyword", at, f"{word} cannot be combined with other flags")
    return misspelt("unknown-keyword", at, f"{_noun(enum)} has no `{word}`", word, enum.cases)


def parse_enum_attribute(parser: OpParser, name: str, quoted: bool = True) -> str:
    """Reads one of the op's enum attributes, and returns its spelling."""
    definition, start = parser.form.definition, parser.start
    field = definition.attribute(name) if definition else None
    assert definition and field and field.enum
    spelling = parse_quoted_case(parser, field.enum) if quoted else parser.keyword(field.enum.cases)
    parser.set_attribute(name, enum_attribute(definition, name, spelling), parser.since(start))
    return spelling


def set_implied_enum(parser: OpParser, name: str, spelling: str, at: Span | None = None) -> None:
    assert parser.form.definition
    parser.set_attribute(name, enum_attribute(parser.form.definition, name, spelling), at)


def parse_word32(parser: TermParser) -> int:
    """An unsigned 32-bit number. A negative one wraps around."""
    start = parser.start
    value = parser.integer()
    if not -(2**31) <= value < 2**32:
        parser.fail("out-of-bounds", parser.since(start), f"{value} does not fit in 32 bits")
    return value % 2**32


def parse_i32(parser: TermParser) -> IntegerAttr:
    return parse_attribute_of(parser, IntegerAttr, "an integer")


def parse_flat_symbol(parser: TermParser) -> SymbolRefAttr:
    start = parser.start
    symbol = parse_attribute_of(parser, SymbolRefAttr, "a symbol such as `@name`")
    if len(symbol.path) > 1:
        parser.fail("invalid-attribute", parser.since(start), f"{symbol} cannot be nested here")
    return symbol


def parse_named(parser: OpParser, name: str, read: Callable[[OpParser], A]) -> A:
    """Reads an attribute of the op, and records where it is."""
    start = parser.start
    value = read(parser)
    parser.set_attribute(name, value, parser.since(start))
    return value


def parse_symbols(parser: TermParser) -> ArrayAttr:
    return ArrayAttr(parser.separated(lambda: parse_flat_symbol(parser)))


def parse_colon_type(parser: OpParser) -> Typed:
    parser.expect(":")
    return parser.typed()


def only_attribute(printer: OpPrinter, name: str) -> Attribute:
    """The attribute of an op whose syntax has room for no other."""
    if list(printer.draft.attributes) != [name]:
        raise UnprintableError
    return printer.draft.attributes[name]
