"""Reads the parameters of a dialect's type or attribute, as its format lays them out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from mlir_ir.codes import Code
from mlir_ir.findings import ParseError, misspelt
from mlir_ir.model.attributes import DenseArrayAttr, OpaqueAttr
from mlir_ir.model.definitions import EnumDef, Parameter
from mlir_ir.model.types import F64, FloatType, IntegerType
from mlir_ir.ods.parser.elements import array_item
from mlir_ir.ods.parser.literals import scalar
from mlir_ir.ods.parser.own_classes import own_attribute, own_type
from mlir_ir.ods.term_grammar import SPACES, Element, OptionalGroup, ParameterList, ParameterUse

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

_ENDS = ("", ">", ")", "]", "}", ",")


class ParameterReader:
    """`values` has the parameters that the text gives."""

    __slots__ = ("dialect", "parser", "values")

    def __init__(self, parser: TermParser, dialect: str) -> None:
        self.parser = parser
        self.dialect = dialect
        self.values: dict[str, Any] = {}

    def sequence(self, elements: Sequence[Element]) -> None:
        for element in elements:
            if isinstance(element, str):
                if element not in SPACES:
                    self.parser.expect(element)
            elif isinstance(element, ParameterUse):
                self.value(element.parameter)
            elif isinstance(element, OptionalGroup):
                self.sequence(element.then if self.at(element) else element.otherwise)
            elif element.keyed:
                self.struct(element)
            else:
                self.positional(element)

    def at(self, choice: OptionalGroup) -> bool:
        first = next(each for each in choice.then if each not in SPACES)
        if isinstance(first, str):
            return self.parser.token == first
        if isinstance(first, ParameterList) and first.keyed:
            return self.parser.at_word()
        return self.parser.token not in _ENDS

    def value(self, parameter: Parameter, keyed: bool = False) -> None:
        parser = self.parser
        if parameter.optional and not keyed and parser.token in _ENDS:
            return
        start = parser.start
        if not parameter.many:
            value = self.item(parameter)
        elif parser.token in _ENDS and not keyed:
            value = []
        else:
            value = [self.item(parameter)]
            while _accept_separator(parser, ","):
                value.append(self.item(parameter))
        self.values[parameter.name] = value
        if "is" in parameter.facts:
            from mlir_ir.ods.constraints.fields import parameter_fault  # It imports the parser.

            if fault := parameter_fault(parameter, value, parser.environment.dialects):
                code: Code = "invalid-type" if parameter.kind == "type" else "invalid-attribute"
                parser.fail(code, parser.since(start), fault)

    def item(self, parameter: Parameter) -> Any:
        parser, kind = self.parser, parameter.kind
        if kind == "type" and (type_ := own_type(parser, self.dialect, parameter.facts)):
            return type_
        if kind == "attribute" and parameter.storage == "any":
            return own_attribute(parser, self.dialect, parameter.facts)
        return _READERS[kind](parser, parameter)

    def positional(self, element: ParameterList) -> None:
        for position, (parameter, _) in enumerate(element.values):
            if position and (self.parser.token == "," or not parameter.optional):
                self.parser.expect(",")
            self.value(parameter)

    def struct(self, element: ParameterList) -> None:
        parser = self.parser
        unread = {parameter.name: parameter for parameter, _ in element.values}
        more = parser.at_word()
        while more:
            if parser.token in self.values:
                parser.fail("invalid-attribute", parser.span, f"{parser.token} is given twice")
            parameter = unread.pop(parser.keyword(unread))
            parser.expect("=")
            self.value(parameter, keyed=True)
            more = bool(unread) and parser.accept(",")
        if missing := next((name for name, each in unread.items() if not each.optional), None):
            if parser.token not in _ENDS:
                parser.expected("`,`" if self.values else f"`{missing}`")
            parser.fail("missing-attribute", parser.span, f"the parameter {missing} is missing")


def _accept_separator(parser: TermParser, separator: str) -> bool:
    """Reads a separator within one value, but not the comma before the next `name =`."""
    if parser.token != separator:
        return False
    before = parser.last_end
    parser.advance()
    if parser.at_word() and parser.peek() == "=":
        parser.seek(before)
        return False
    return True


def _integer(parser: TermParser, parameter: Parameter) -> int:
    start, truth = parser.start, parser.optional_keyword(("true", "false"))
    # MLIR extends the one bit of `true` by its sign.
    value = -(truth == "true") if truth else parser.integer()
    if not parameter.value_type:
        return value
    width = int(parameter.value_type.lstrip("sui"))
    half = 1 << (width - 1)
    if not -half <= value < 2 * half:
        message = f"{parameter.name} must fit in {width} bits"
        parser.fail("out-of-bounds", parser.since(start), message)
    lowest = 0 if parameter.value_type[0] == "u" else -half
    return (value - lowest) % (2 * half) + lowest


def _bool(parser: TermParser, parameter: Parameter) -> bool:
    if parser.at_number():
        return bool(parser.integer())
    return parser.keyword(("true", "false")) == "true"


def enum_value(parser: TermParser, enum: EnumDef) -> str | frozenset[str]:
    """A case, bare or quoted; for a bit enum, the flags that any number of cases set."""
    separator = enum.separator.strip()

    def cases() -> list[str]:
        if not parser.at_string():
            return [parser.keyword(enum.cases)]
        span, text = parser.span, parser.string()
        spellings = [each.strip() for each in text.split(separator)] if enum.bits else [text]
        for each in spellings:
            if each not in enum.cases:
                message = f'"{each}" is not a case of {enum.name}'
                finding = misspelt("unknown-keyword", span, message, each, enum.cases)
                raise ParseError(finding._replace(fix=None))
        return spellings

    spellings = cases()
    if not enum.bits:
        return spellings[0]
    while _accept_separator(parser, separator):
        spellings += cases()
    return enum.flags(enum.value(spellings))


def _enum(parser: TermParser, parameter: Parameter) -> object:
    return enum_value(parser, parameter.enum) if parameter.enum else _unknown(parser, parameter)


def _type(parser: TermParser, parameter: Parameter) -> object:
    return parser.stripped_type(parameter.term) if parameter.term else parser.type()


def _attribute(parser: TermParser, parameter: Parameter) -> object:
    if parameter.term:
        return parser.stripped_attribute(parameter.term)
    if parameter.storage == "dense_array" and parser.token[:1] != "#":
        name = parameter.value_type or "i64"
        element = FloatType(name) if name[0] == "f" else IntegerType(int(name[1:]))
        return DenseArrayAttr(element, parser.delimited("[]", lambda: array_item(parser, element)))
    return parser.attribute()


def _unknown(parser: TermParser, parameter: Parameter) -> object:
    start = parser.start
    while parser.token not in _ENDS or _accept_separator(parser, ","):
        if parser.token in ("<", "(", "[", "{"):
            parser.skip_balanced()
        else:
            parser.advance()
    if parser.start == start:
        parser.expected(f"a value for {parameter.name}")
    return OpaqueAttr("", parser.text[start : parser.last_end])


_READERS: dict[str, Callable[[TermParser, Parameter], Any]] = {
    "integer": _integer,
    "bool": _bool,
    "float": lambda parser, _: scalar(parser, F64),
    "string": lambda parser, _: parser.string(),
    "enum": _enum,
    "type": _type,
    "attribute": _attribute,
    "affine_map": lambda parser, _: parser.affine_map_body(),
    "unknown": _unknown,
}
