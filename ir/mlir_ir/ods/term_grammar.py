"""Turns the assembly format of a dialect's type or attribute into its elements."""

import re
from functools import cache
from typing import NamedTuple

from mlir_ir.findings import UnreadableError
from mlir_ir.model.definitions import Parameter, TermDef
from mlir_ir.ods.format.tokens import FormatTokens

_TOKENS = re.compile(r"`[^`]*`|\$\w+|\w+|\S").findall


class ParameterUse(NamedTuple):
    parameter: Parameter
    qualified: bool = False


class ParameterList(NamedTuple):
    """`params`, or with `keyed` a `struct(...)`, whose values are written `name = value`."""

    values: list[ParameterUse]
    keyed: bool


class OptionalGroup(NamedTuple):
    """An optional group. `then` is printed if `anchored` matches whether `anchor` has a value."""

    then: "list[Element]"
    otherwise: "list[Element]"
    anchor: list[ParameterUse]
    anchored: bool


# A string is a literal token, or a spacing mark if it is one of SPACES.
Element = str | ParameterUse | ParameterList | OptionalGroup
SPACES = ("", " ", "\\n")


@cache
def elements_of(definition: TermDef) -> list[Element] | None:
    """None if some part of the syntax is C++."""
    if definition.hand_written:
        return None
    try:
        grammar = _Grammar(definition)
        elements, _ = grammar.sequence()
        grammar.expect("")
    except UnreadableError:
        return None
    return elements


class _Grammar(FormatTokens):
    def __init__(self, definition: TermDef) -> None:
        super().__init__(_TOKENS(definition.format or ""))
        written = (each for each in definition.parameters if each.kind != "self_type")
        self.values = {f"${each.name}": ParameterUse(each) for each in written}

    def sequence(self) -> tuple[list[Element], list[ParameterUse]]:
        """Elements up to a closing mark, and the values of the one marked as an anchor."""
        elements, anchor = [], []
        while self.unread[-1] not in ("", ")"):
            elements.append(element := self.element())
            values = element.values if isinstance(element, ParameterList) else [element]
            held = [each for each in values if isinstance(each, ParameterUse)]
            # Only in a struct can the end of a value of unknown syntax be found.
            keyed = isinstance(element, ParameterList) and element.keyed
            if not keyed and any(each.parameter.kind == "unknown" for each in held):
                raise UnreadableError
            if self.accept("^"):
                anchor = held
        return elements, anchor

    def element(self) -> Element:
        if self.unread[-1][:1] == "`":
            return self.take()[1:-1]
        if self.accept("("):
            return self.choice()
        if self.accept("params"):
            return ParameterList(list(self.values.values()), keyed=False)
        if not self.accept("struct"):
            return self.value()
        self.expect("(")
        values = list(self.values.values()) if self.accept("params") else [self.value()]
        while self.accept(","):
            values.append(self.value())
        self.expect(")")
        return ParameterList(values, keyed=True)

    def value(self) -> ParameterUse:
        if self.accept("qualified"):
            self.expect("(")
            inner = self.value()
            self.expect(")")
            return inner._replace(qualified=True)
        if value := self.values.get(self.take()):
            return value
        raise UnreadableError

    def choice(self) -> OptionalGroup:
        then, anchor = self.sequence()
        self.expect(")")
        choice = OptionalGroup(then, [], anchor, anchored=True)
        if self.accept(":"):
            self.expect("(")
            otherwise, other_anchor = self.sequence()
            self.expect(")")
            choice = OptionalGroup(then, otherwise, anchor or other_anchor, bool(anchor))
        self.expect("?")
        if not choice.anchor or all(each in SPACES for each in then):
            raise UnreadableError
        return choice


def is_bare_enum(definition: TermDef) -> bool:
    """Whether an attribute is written as `#dialect<mnemonic case>`."""
    return definition.enum is not None and definition.format == "$value"
