"""Reads the `name = value` entries of a layout attribute, and spells the attribute again."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from mlir_ir.dialects.shared.triton.linear import Bases
from mlir_ir.findings import ParseError, UnreadableError, misspelt
from mlir_ir.model.attributes import Attribute, DialectAttr, IntegerAttr
from mlir_ir.model.term import Term, listed
from mlir_ir.ods.parser.terms import TermParser


class EntrySyntax(NamedTuple):
    """One that has a default may be left out, and is then not spelt unless it is `usual`."""

    read: Callable[[TermParser], Any]
    default: Any = None
    usual: bool = False


Entries = Mapping[str, EntrySyntax]


def count(parser: TermParser) -> int:
    start, value = parser.start, parser.attribute()
    if not value.exact:
        raise UnreadableError
    if not isinstance(value, IntegerAttr) or not 0 <= value.value < 1 << 31:
        parser.fail("invalid-layout", parser.since(start), f"expected a count, but found {value}")
    return value.value


def counts(parser: TermParser) -> tuple[int, ...]:
    if parser.token[:1] == "#":
        raise UnreadableError
    return tuple(parser.delimited("[]", lambda: count(parser)))


def bases(parser: TermParser) -> Bases:
    if parser.token[:1] == "#":
        raise UnreadableError
    return tuple(parser.delimited("[]", lambda: counts(parser)))


def truth(parser: TermParser) -> bool:
    return bool(count(parser))


def layout(parser: TermParser) -> Attribute:
    return parser.attribute()


def read_entries(
    parser: TermParser, entries: Entries, brackets: str = "{}", lenient: bool = False
) -> dict[str, Any]:
    """Triton passes over the unknown entries of a `lenient` layout, which an older one may mean."""
    given: dict[str, Any] = {}
    start = parser.start

    def entry() -> None:
        span, name = parser.span, parser.string() if parser.at_string() else parser.word("a name")
        if name not in entries:
            if lenient:
                raise UnreadableError
            message = f"this layout has no parameter {name}"
            raise ParseError(misspelt("unknown-keyword", span, message, name, entries))
        if name in given:
            parser.fail("invalid-attribute", span, f"{name} is given twice")
        parser.expect("=")
        given[name] = entries[name].read(parser)

    parser.delimited(brackets, entry)
    for name, each in entries.items():
        if given.setdefault(name, each.default) is None:
            parser.fail("syntax-error", parser.since(start), f"the parameter {name} is missing")
    return given


def spelling(values: Mapping[str, Any], entries: Entries) -> str:
    shown = (name for name, each in entries.items() if each.usual or values[name] != each.default)
    return ", ".join(f"{name} = {_spelt(values[name])}" for name in shown)


def attribute(name: str, body: str, values: Mapping[str, Any]) -> DialectAttr:
    return DialectAttr(name, f"#{name}<{body}>", values)


def _spelt(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + listed(f"{name} = {_spelt(it)}" for name, it in value.items()) + "}"
    if isinstance(value, tuple):
        return f"[{listed(map(_spelt, value))}]"
    return str(value) if isinstance(value, (Term, str)) else str(value).lower()
