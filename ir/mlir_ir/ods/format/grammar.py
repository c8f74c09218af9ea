"""Turns the text of an op's assembly format into its elements."""

import re
from functools import cache

from mlir_ir.findings import UnreadableError
from mlir_ir.model.definitions import Field, OpDef
from mlir_ir.ods.format.elements import (
    Attr,
    AttrDict,
    Choice,
    Clauses,
    CustomDirective,
    Element,
    FieldGroup,
    FunctionalType,
    PropDict,
    Reference,
    Space,
    Token,
    significant,
)
from mlir_ir.ods.format.tokens import FormatTokens
from mlir_ir.ods.groups import ALL, ALL_RESULTS

_TOKENS = re.compile(r'`[^`]*`|"(?:[^"\\]|\\.)*"|\$\w+|[\w-]+|\S').findall
_SPACES = {"": "", " ": " ", "\\n": "\n"}
_EVERY = Field(ALL, "variadic", {})
_FIXED: dict[str, Element] = {
    "attr-dict": AttrDict(keyword=False),
    "attr-dict-with-keyword": AttrDict(keyword=True),
    "prop-dict": PropDict(),
    "operands": FieldGroup("operands", _EVERY),
    "results": FieldGroup("types", Field(ALL_RESULTS, "variadic", {})),
    "regions": FieldGroup("regions", _EVERY),
    "successors": FieldGroup("successors", _EVERY),
}


@cache
def elements_of(definition: OpDef) -> list[Element]:
    """Raises `UnreadableError` for a format that MLIR would not accept."""
    return parse_format(definition, definition.format or "")


def parse_format(definition: OpDef, syntax: str) -> list[Element]:
    grammar = _Grammar(definition, syntax)
    elements, _ = grammar.sequence()
    grammar.expect("")
    return elements


class _Grammar(FormatTokens):
    def __init__(self, definition: OpDef, syntax: str) -> None:
        super().__init__(_TOKENS(syntax))
        self.variables: dict[str, Element] = {
            **{field.name: FieldGroup("successors", field) for field in definition.successors},
            **{field.name: FieldGroup("types", field) for field in definition.results},
            **{field.name: FieldGroup("regions", field) for field in definition.regions},
            **{field.name: FieldGroup("operands", field) for field in definition.operands},
            **{field.name: Attr(field) for field in definition.attributes},
        }

    def sequence(self) -> tuple[list[Element], Element | None]:
        """Elements up to a closing mark, and the one that is marked as an anchor."""
        elements, anchor = [], None
        while self.unread[-1] not in ("", ")", "|"):
            elements.append(self.element())
            if self.accept("^"):
                anchor = elements[-1]
        return elements, anchor

    def element(self) -> Element:
        token = self.take()
        if token[0] in '`"':
            text = token[1:-1]
            return Space(_SPACES[text]) if token[0] == "`" and text in _SPACES else Token(text)
        if token == "(":
            return self.choice()
        if token == "oilist":
            return self.clauses()
        if token == "custom":
            self.expect("<")
            name = self.take()
            self.expect(">")
            return CustomDirective(name, self.arguments())
        if found := self.variables.get(token[1:]) if token[0] == "$" else _FIXED.get(token):
            return found
        return self.wrapper(token)

    def wrapper(self, name: str) -> Element:
        match name, self.arguments():
            case "ref", [target]:
                return Reference(target)
            case "qualified", [Attr() | FieldGroup() as inner]:
                return inner._replace(qualified=True)
            case "enum", [Attr() as attribute] if attribute.field.enum:
                return attribute._replace(bare=True)
            case "type", [FieldGroup() as group]:
                return group._replace(kind="types")
            case "functional-type", [FieldGroup() as inputs, FieldGroup() as results]:
                return FunctionalType(inputs._replace(kind="types"), results._replace(kind="types"))
        raise UnreadableError

    def arguments(self) -> list[Element]:
        self.expect("(")
        arguments = [self.element()]
        while self.accept(","):
            arguments.append(self.element())
        self.expect(")")
        return arguments

    def choice(self) -> Choice:
        then, anchor = self.sequence()
        otherwise: list[Element] = []
        self.expect(")")
        if self.accept(":"):
            self.expect("(")
            otherwise, other_anchor = self.sequence()
            anchor = other_anchor if anchor is None else anchor
            self.expect(")")
        self.expect("?")
        if anchor is None or not significant(then):
            raise UnreadableError
        return Choice(then, otherwise, anchor)

    def clauses(self) -> Clauses:
        separator = ""
        if self.accept("<"):
            separator = self.take().strip("`")
            self.expect(">")
        self.expect("(")
        clauses = Clauses({}, separator)
        while not clauses.clauses or self.accept("|"):
            keyword = self.take().strip("`")
            clauses.clauses[keyword] = self.sequence()[0]
        self.expect(")")
        return clauses
