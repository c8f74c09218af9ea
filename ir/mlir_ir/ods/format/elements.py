"""The elements of an op's assembly format, from which it is both read and printed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from mlir_ir.model.definitions import Field

GroupKind = Literal["operands", "types", "regions", "successors"]
# The name under which a release files its own reading of `prop-dict`, as if of a directive.
PROP_DICT = "prop-dict"


class Token(NamedTuple):
    """A keyword or a punctuation mark."""

    text: str


class Space(NamedTuple):
    """A hint for the printer: a space, a line break, or "" to take the usual space away."""

    text: str


class FieldGroup(NamedTuple):
    """The op's operands, types, regions or successors of one name, or all of them."""

    kind: GroupKind
    field: Field
    qualified: bool = False


class Attr(NamedTuple):
    """`bare` is `enum($name)`, which shows an enum attribute as its case alone."""

    field: Field
    qualified: bool = False
    bare: bool = False


class FunctionalType(NamedTuple):
    inputs: FieldGroup
    results: FieldGroup


class AttrDict(NamedTuple):
    keyword: bool


class PropDict:
    __slots__ = ()


class Reference(NamedTuple):
    """A directive's argument that an earlier element has read."""

    target: Element


class CustomDirective(NamedTuple):
    """`custom<name>(...)`. A `Token` among its arguments is a C++ expression."""

    name: str
    arguments: Sequence[Element]


class Choice(NamedTuple):
    """An optional group, read if its first element is there and printed if its anchor is set."""

    then: Sequence[Element]
    otherwise: Sequence[Element]
    anchor: Element

    @property
    def inverted(self) -> bool:
        return any(element is self.anchor for element in self.otherwise)


class Clauses(NamedTuple):
    """An `oilist`: clauses by their keywords, which may come in any order but only once."""

    clauses: dict[str, Sequence[Element]]
    separator: str = ""


Element = (
    Token
    | Space
    | FieldGroup
    | Attr
    | FunctionalType
    | AttrDict
    | PropDict
    | Reference
    | CustomDirective
    | Choice
    | Clauses
)


def walk(elements: Sequence[Element]) -> Iterator[Element]:
    """The elements and all within them, except the targets of references."""
    for element in elements:
        yield element
        if isinstance(element, Choice):
            yield from walk([*element.then, *element.otherwise])
        elif isinstance(element, Clauses):
            for keyword, clause in element.clauses.items():
                yield from walk([Token(keyword), *clause])
        elif isinstance(element, CustomDirective):
            yield from walk([each for each in element.arguments if not isinstance(each, Token)])
        elif isinstance(element, FunctionalType):
            yield from element


def significant(elements: Sequence[Element]) -> list[Element]:
    return [element for element in elements if not isinstance(element, Space)]


def implied_unit(choice: Choice) -> Attr | None:
    """The anchor, if it is a unit attribute that the group stands for without spelling it."""
    anchor = choice.anchor
    branch = significant(choice.otherwise if choice.inverted else choice.then)
    if isinstance(anchor, Attr) and anchor.field.storage == "unit" and anchor is not branch[0]:
        return anchor
    return None


def lone_unit(clause: Sequence[Element]) -> Attr | None:
    """The unit attribute that a clause's keyword stands for."""
    only = clause[0] if len(clause) == 1 else None
    return only if isinstance(only, Attr) and only.field.storage == "unit" else None
