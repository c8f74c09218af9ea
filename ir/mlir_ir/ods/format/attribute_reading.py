"""How a format reads an attribute or a property, which depends on what it holds."""

from collections.abc import Callable
from functools import cache, partial

from mlir_ir.findings import ParseError, UnreadableError
from mlir_ir.model.attributes import Attribute, DenseArrayAttr, StringAttr
from mlir_ir.model.definitions import EnumDef, Field, OpDef
from mlir_ir.model.floats import Float
from mlir_ir.model.types import I64, NONE, Type
from mlir_ir.ods.enums import enum_attribute
from mlir_ir.ods.format.elements import Attr
from mlir_ir.ods.parser.literals import scalar
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.own_classes import own_attribute
from mlir_ir.ods.parser.parameters import enum_value
from mlir_ir.ods.spelling import type_from

Reader = Callable[[OpParser], Attribute | None]


def attribute_reader(definition: OpDef, element: Attr) -> Callable[[OpParser], None]:
    name, value_of = element.field.name, _value_reader(definition, element)

    def read(parser: OpParser) -> None:
        start = parser.start
        value = value_of(parser)
        if value is not None:
            parser.offer_attribute(name, value, parser.since(start))

    return read


def starts_attribute(definition: OpDef, element: Attr) -> Callable[[OpParser], bool]:
    """Whether an attribute that may be left out is there."""
    field, dialect = element.field, definition.name.partition(".")[0]
    # It may be stripped if it has a default, and an imported table may not show that it has one.
    stripped = definition.strict_properties or definition.dialects.is_downstream(dialect)
    if field.term and stripped and not element.qualified and not element.bare:
        return partial(_at_term, field.term)
    if field.property == "named":
        keyword = field.facts["keyword"]
        return lambda parser: parser.token == keyword
    if (field.storage == "int_enum" or element.bare) and field.enum:
        cases = field.enum.cases
        return lambda parser: parser.token in cases or parser.at_string()
    if field.property == "unknown":
        return lambda parser: True
    if field.storage == "array" or (field.storage == "dense_array" and field.property):
        return lambda parser: parser.token == "["
    if field.storage in ("symbol", "symbol_name"):
        return OpParser.at_symbol
    return OpParser.at_string if field.storage == "string" else OpParser.at_attribute


def _at_term(name: str, parser: OpParser) -> bool:
    if parser.at_attribute():
        return True
    before, start = parser.last_end, parser.start
    try:
        parser.stripped_attribute(name)
        return parser.start != start
    except (ParseError, UnreadableError):
        return False
    finally:
        parser.seek(before)


def _value_reader(definition: OpDef, element: Attr) -> Reader:
    field = element.field
    if field.property == "unknown":
        return _unreadable
    if field.storage == "int_enum" and field.enum:
        return _enum_reader(definition, field, field.enum)
    if element.bare and field.enum:
        return partial(_bare_enum, definition, field.name, field.enum)
    if field.storage == "symbol_name":
        return lambda parser: StringAttr(parser.symbol())
    type_ = type_from(field.value_type, definition.dialects) if field.value_type else None
    if field.storage == "dense_array":
        return OpParser.attribute if element.qualified else partial(_dense_array, type_ or I64)
    if field.storage == "string":
        type_ = type_ or NONE
    if field.term and not element.qualified:
        term = field.term
        return lambda parser: parser.stripped_attribute(term, type_)
    if field.property and field.arity == "optional":
        return lambda parser: _optional_property(parser, type_)
    if field.storage == "any" and not element.qualified:
        dialect = definition.name.partition(".")[0]
        return lambda parser: own_attribute(parser, dialect, field.facts, type_)
    return lambda parser: parser.attribute(type_)


def _unreadable(parser: OpParser) -> None:
    raise UnreadableError


def _bare_enum(definition: OpDef, name: str, enum: EnumDef, parser: OpParser) -> Attribute:
    return enum_attribute(definition, name, enum_value(parser, enum))


def _optional_property(parser: OpParser, type_: Type | None) -> Attribute | None:
    return None if parser.optional_keyword(("none", "unit_absent")) else parser.attribute(type_)


def _dense_array(element: Type, parser: OpParser) -> Attribute:
    def item() -> int | Float:
        # Unlike `array<...>`, this spelling allows -0.
        minus_zero = parser.token == "-" and parser.peek() == "0" and element.text[0] == "i"
        return parser.integer() if minus_zero else scalar(parser, element)

    if parser.token[:1] == "#":
        return parser.attribute()
    return DenseArrayAttr(element, parser.delimited("[]", item))


def _enum_reader(definition: OpDef, field: Field, enum: EnumDef) -> Reader:
    attribute_of = cache(lambda spellings: enum_attribute(definition, field.name, spellings))

    def read(parser: OpParser) -> Attribute | None:
        # Only a property's flags may be joined outside quotes.
        if not field.property and not parser.at_string():
            return attribute_of(parser.keyword(enum.cases))
        return None if parser.accept('""') else attribute_of(enum_value(parser, enum))

    def named(parser: OpParser) -> Attribute | None:
        parser.expect(field.facts["keyword"])
        parser.expect("<")
        value = read(parser)
        parser.expect(">")
        return value

    return named if field.property == "named" else read
