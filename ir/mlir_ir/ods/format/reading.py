"""Specialises a format's elements to the closures that read an op."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from mlir_ir.findings import UnreadableError
from mlir_ir.model.attributes import UNIT, DenseArrayAttr
from mlir_ir.model.definitions import OpDef
from mlir_ir.model.form import Typed
from mlir_ir.model.types import I32
from mlir_ir.ods.format.attribute_reading import attribute_reader, starts_attribute
from mlir_ir.ods.format.directives import directive_hook, variables_of
from mlir_ir.ods.format.elements import (
    PROP_DICT,
    Attr,
    AttrDict,
    Choice,
    Clauses,
    CustomDirective,
    Element,
    FieldGroup,
    FunctionalType,
    PropDict,
    Token,
    implied_unit,
    lone_unit,
    significant,
    walk,
)
from mlir_ir.ods.format.grammar import elements_of
from mlir_ir.ods.hooks import parses_directive
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.own_classes import own_type
from mlir_ir.ods.parser.properties import read_discardable, read_format_properties
from mlir_ir.syntax.cursor import HOLE

Step = Callable[[OpParser], object]
# Reads a group's first element if it is there, and says whether it was.
Guard = Callable[[OpParser], bool]


def read_format(parser: OpParser, definition: OpDef) -> None:
    steps, no_types = compiled_format(definition)
    parser.types = no_types.copy()
    for step in steps:
        step(parser)


@cache
def compiled_format(definition: OpDef) -> tuple[list[Step], dict[str, Sequence[Typed]]]:
    """The steps that read an op, and the groups of types that it starts with."""
    elements = elements_of(definition)
    steps = _Compiler(definition).steps(elements)
    # A type that the format spells is never inferred, even where its optional group is absent.
    spelt = [
        each for each in walk(elements) if isinstance(each, FieldGroup) and each.kind == "types"
    ]
    return steps, {group.field.name: () for group in spelt}


@cache
def keywords_of(definition: OpDef) -> frozenset[str]:
    """The words that a format may have, among which a stray word may be a slip."""
    try:
        elements = elements_of(definition)
    except UnreadableError:
        return frozenset()
    words: set[str] = set()
    for element in walk(elements):
        if isinstance(element, Token):
            words.add(element.text)
        elif isinstance(element, AttrDict) and element.keyword:
            words.add("attributes")
        elif isinstance(element, Attr) and element.field.property == "named":
            words.add(element.field.facts["keyword"])
        elif isinstance(element, Attr) and element.field.enum:
            words.update(element.field.enum.cases)
    return frozenset(word for word in words if word[:1].isalpha())


class _Compiler:
    def __init__(self, definition: OpDef) -> None:
        self.definition = definition

    def steps(self, elements: Sequence[Element], required: bool = False) -> list[Step]:
        """Past a group's first element, even an optional attribute is `required`."""
        return [self.step(element, required) for element in significant(elements)]

    def step(self, element: Element, required: bool) -> Step:
        match element:
            case Token(text):
                return _token(text)
            case FieldGroup() if element.kind == "types":
                return _types(element, self.definition)
            case FieldGroup():
                return _GROUP_READERS[element.kind](element)
            case Attr(field):
                # What may be written stripped cannot be told from what follows it.
                stripped = field.default and field.storage in ("dialect", "dense_array")
                if required or stripped or field.arity == "one":
                    return attribute_reader(self.definition, element)
                return self.guard(element)
            case FunctionalType(inputs, results):
                return _functional_type(inputs.field.name, results.field.name)
            case AttrDict(keyword):
                return self.attr_dict(keyword)
            case PropDict():
                return self.prop_dict()
            case CustomDirective():
                return self.directive(element)
            case Choice():
                return self.choice(element)
            case Clauses():
                return self.clauses(element)
        raise UnreadableError

    def guard(self, element: Element) -> Guard:
        if isinstance(element, Token):
            text = element.text
            if text == "{":
                return lambda parser: parser.at_region() and _open_brace(parser)
            return lambda parser: parser.accept(text)
        if isinstance(element, Attr):
            present = starts_attribute(self.definition, element)
            return _when(present, attribute_reader(self.definition, element))
        step = self.step(element, required=False)
        if isinstance(element, FieldGroup) and element.kind == "regions":
            return _when(OpParser.at_region, step)

        def advanced(parser: OpParser) -> bool:
            start = parser.start
            step(parser)
            return parser.start != start

        return advanced

    def choice(self, choice: Choice) -> Step:
        unit = implied_unit(choice)
        first, *rest = (each for each in significant(choice.then) if each is not unit)
        guard = self.guard(first)
        then = self.steps(rest, required=True)
        otherwise = self.steps([each for each in choice.otherwise if each is not unit], True)
        if unit:
            (otherwise if choice.inverted else then).insert(0, _unit(unit.field.name))

        def read(parser: OpParser) -> None:
            for step in then if guard(parser) else otherwise:
                step(parser)

        return read

    def clauses(self, element: Clauses) -> Step:
        clauses = {
            keyword: [_unit(unit.field.name)] if (unit := lone_unit(clause)) else self.steps(clause)
            for keyword, clause in element.clauses.items()
        }
        separator = element.separator

        def read(parser: OpParser) -> None:
            seen: set[str] = set()
            while parser.token in clauses or (seen and parser.token == separator != ""):
                if seen and separator:
                    parser.expect(separator)
                    if parser.token not in clauses:
                        parser.keyword(clauses)
                keyword = parser.token
                if keyword in seen:
                    parser.fail("syntax-error", parser.span, f"`{keyword}` is given twice")
                seen.add(parser.advance())
                for step in clauses[keyword]:
                    step(parser)

        return read

    def directive(self, directive: CustomDirective) -> Step:
        definition, variables = self.definition, variables_of(directive)

        def read(parser: OpParser) -> None:
            hook = directive_hook(parses_directive, definition, directive)
            if hook is None:
                raise UnreadableError
            hook(parser, *variables)

        return read

    def prop_dict(self) -> Step:
        definition = self.definition
        shown = {it.field.name for it in walk(elements_of(definition)) if isinstance(it, Attr)}
        fields = {field.name: field for field in definition.attributes if field.name not in shown}
        read_list = definition.dialects.hook(parses_directive, PROP_DICT)

        def read(parser: OpParser) -> None:
            if read_list and parser.token == "<" and parser.peek()[:1] not in ("{", "#"):
                read_list(parser, fields)
            else:
                read_format_properties(parser, fields)

        return read

    def attr_dict(self, keyword: bool) -> Step:
        strict = self.definition.strict_properties

        def read(parser: OpParser) -> None:
            if parser.accept("attributes") if keyword else parser.token == "{":
                read_discardable(parser, strict)

        return read


def _when(present: Guard, step: Step) -> Guard:
    def read(parser: OpParser) -> bool:
        if not present(parser):
            return False
        step(parser)
        return True

    return read


def _token(text: str) -> Step:
    if text == "{":
        return _open_brace

    def read(parser: OpParser) -> None:
        if parser.token == text:
            parser.advance()
        else:
            parser.expect(text)

    return read


def _open_brace(parser: OpParser) -> bool:
    if parser.token == HOLE:
        raise UnreadableError  # The grammar took these braces for a region, and hid their text.
    parser.expect("{")
    return True


def _unit(name: str) -> Step:
    def read(parser: OpParser) -> None:
        before = parser.text[: parser.last_end]
        keyword = len(before.rstrip("abcdefghijklmnopqrstuvwxyz_")), parser.last_end
        parser.offer_attribute(name, UNIT, keyword if keyword[0] < keyword[1] else None)

    return read


def _functional_type(inputs: str, results: str) -> Step:
    def read(parser: OpParser) -> None:
        parser.types[inputs], parser.types[results] = parser.functional_type()

    return read


def _lists(parser: OpParser, item: Callable[[], Any]) -> list[list[Any]]:
    """`(a, b), (), (c)`, where the last comma may have nothing after it."""
    lists = []
    while parser.token == "(":
        lists.append(parser.delimited("()", item))
        if not parser.accept(","):
            break
    return lists


def _operands(group: FieldGroup) -> Step:
    name = group.field.name

    def one(parser: OpParser) -> None:
        parser.operands[name] = [parser.operand()]

    def optional(parser: OpParser) -> None:
        if parser.token == "%":
            parser.operands[name] = [parser.operand()]

    def variadic(parser: OpParser) -> None:
        parser.operands[name] = parser.operand_list()

    def nested(parser: OpParser) -> None:
        lists = _lists(parser, parser.operand)
        parser.operands[name] = [operand for each in lists for operand in each]
        parser.offer_attribute(group.field.sizes, DenseArrayAttr(I32, [len(it) for it in lists]))

    steps = {"one": one, "optional": optional, "variadic": variadic, "nested": nested}
    return steps[group.field.arity]


def _types(group: FieldGroup, definition: OpDef) -> Step:
    dialect = definition.name.partition(".")[0]
    name, term = group.field.name, None if group.qualified else group.field.term

    def one(parser: OpParser) -> None:
        start = parser.start
        parser.types[name] = [Typed(parser.type(), (start, parser.last_end))]

    def stripped(parser: OpParser) -> None:
        start = parser.start
        type_ = own_type(parser, dialect, group.field.facts)
        if type_ is None:
            builtin = parser.at_word() and parser.at_type()
            type_ = parser.stripped_type(term) if term and not builtin else parser.type()
        parser.types[name] = [Typed(type_, parser.since(start))]

    def optional(parser: OpParser) -> None:
        if parser.at_type():
            one(parser)

    def variadic(parser: OpParser) -> None:
        parser.types[name] = parser.typed_list()

    def nested(parser: OpParser) -> None:
        parser.types[name] = [typed for each in _lists(parser, parser.typed) for typed in each]

    may_be_own = not group.qualified and definition.dialects.is_downstream(dialect)
    single = stripped if term or may_be_own else one
    steps = {"one": single, "optional": optional, "variadic": variadic, "nested": nested}
    return steps[group.field.arity]


def _regions(group: FieldGroup) -> Step:
    name = group.field.name

    def one(parser: OpParser) -> None:
        parser.regions[name] = [parser.region()]

    def variadic(parser: OpParser) -> None:
        parser.regions[name] = parser.separated(parser.region) if parser.at_region() else []

    return one if group.field.arity == "one" else variadic


def _successors(group: FieldGroup) -> Step:
    name = group.field.name

    def one(parser: OpParser) -> None:
        parser.successors[name] = [parser.successor()]

    def variadic(parser: OpParser) -> None:
        present = parser.token[:1] == "^"
        parser.successors[name] = parser.separated(parser.successor) if present else []

    return one if group.field.arity == "one" else variadic


_GROUP_READERS = {
    "operands": _operands,
    "regions": _regions,
    "successors": _successors,
}
