"""Compares the types of operands, results or block arguments with those that are needed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.form import Typed
from mlir_ir.model.operation import Value
from mlir_ir.model.term import differ
from mlir_ir.model.types import Type


def types_of(items: Sequence[Typed | Value]) -> list[Type]:
    return [item.type for item in items]


def mismatch(
    given: Sequence[Typed | Value], expected: Sequence[Type], noun: str, authority: str
) -> Finding | None:
    """The first difference between two lists of types.

    With the noun "operand" and the authority "@f takes", the message is "operand #1 is i32, but @f
    takes f32". It is placed on a form's operand or result, and linked to a value.
    """
    if len(given) != len(expected):
        found = f"there {'is' if len(given) == 1 else 'are'} {counted(len(given), noun)}"
        return Finding("count-mismatch", None, f"{found}, but {authority} {len(expected)}")
    for index, (item, type_) in enumerate(zip(given, expected, strict=True)):
        if differ(item.type, type_):
            subject = f"the {noun}" if len(given) == 1 else f"{noun} #{index}"
            message = f"{subject} is {item.type}, but {authority} {type_}"
            if isinstance(item, Value):
                return Finding(
                    "type-mismatch", None, message, related=Related(item, "declared here")
                )
            return Finding("type-mismatch", item, message)
    return None


def types_match(
    given: Sequence[Typed | Value],
    expected: Sequence[Type],
    noun: str,
    authority: str,
    related: Related | None = None,
) -> Iterator[Finding]:
    """`mismatch` as a rule."""
    if finding := mismatch(given, expected, noun, authority):
        yield finding._replace(related=related) if related else finding
