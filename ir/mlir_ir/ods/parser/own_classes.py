"""Types and attributes whose C++ class may have a parser that no `.td` file shows.

A format hands such a term to that parser unless it starts with `!` or `#`, so `i8` may well mean
`!dialect.i8`. This is for a project's own dialects, since the classes of upstream's are known.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from mlir_ir.findings import ParseError, UnreadableError
from mlir_ir.model.attributes import Attribute
from mlir_ir.model.types import OpaqueType, Type, UnprefixedType

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser


def own_type(parser: TermParser, dialect: str, facts: Mapping[str, Any]) -> Type | None:
    """A type that may lack its `!dialect.`; None, with nothing read, if it cannot be one."""
    word, start, predicate = parser.token, parser.start, facts.get("is", True)
    dialects = parser.environment.dialects
    if word[:1] == "!" or not dialects.is_downstream(dialect) or not _only_own(predicate):
        return None
    name = f"{dialect}.{word}"
    if not _undeclared(predicate) and dialects.type(name) is None:
        return None
    if not parser.at_word():
        if word != "<":
            return None
        # The class may be another dialect's.
        raise UnreadableError
    if "." in word:
        return None
    if builtin := _builtin(parser):
        return UnprefixedType(name, builtin.text)
    parser.advance()
    if parser.token == "<":
        parser.skip_balanced()
    return OpaqueType(name, f"!{dialect}.{parser.text[start : parser.last_end]}")


def own_attribute(
    parser: TermParser, dialect: str, facts: Mapping[str, Any], type_: Type | None = None
) -> Attribute:
    """Any attribute. Text that is not one is unreadable if the class's parser may accept it."""
    prefixed, predicate = parser.token[:1] == "#", facts.get("is", True)
    try:
        return parser.attribute(type_)
    except ParseError as error:
        own = parser.environment.dialects.is_downstream(dialect) and _only_own(predicate)
        if own and _undeclared(predicate) and not prefixed:
            raise UnreadableError from error
        raise


def _builtin(parser: TermParser) -> Type | None:
    """The dialect's own `tuple<...>` or `vector<...>` need not read as the builtin one."""
    before = parser.last_end
    try:
        return parser.type() if parser.at_type() else None
    except ParseError:
        parser.seek(before)
        return None


def _only_own(predicate: Any) -> bool:
    """Whether a constraint names no builtin class or interface, which would have no parser."""
    match predicate:
        case ["and" | "or", *parts]:
            return all(_only_own(part) for part in parts)
        case ["isa" | "is" | "integer" | "dense_array" | "implements", "self", *_]:
            return False
    return predicate is not True


def _undeclared(predicate: Any) -> bool:
    """Whether a constraint admits a class that no table describes."""
    match predicate:
        case ["or", *parts]:
            return any(_undeclared(part) for part in parts)
        case ["and", *parts]:
            return all(_undeclared(part) for part in parts)
        case ["named", "self", *_]:
            return False
    return True
