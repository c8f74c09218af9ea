"""Cuts out of a `.td` file what uses something that the include folders lack.

A project is often newer than the MLIR at hand, or lacks a submodule. Each repair only forgets: an
unknown trait, field or include goes, and anything else takes its whole definition with it. Lines
keep their numbers.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_ir.ods.importer.outline import masked

_UNKNOWN_NAME = re.compile(
    r"Variable not defined|Couldn't find (multi)?class|Expected a class name|Cannot access field"
)
_OTHER_SIGNATURE = re.compile(
    r"Too many template arguments|[Vv]alue not specified for template argument"
    r"|Argument .* doesn't exist"
)
_UNKNOWN_FIELD = re.compile(r"Value '(\w+)' unknown")
_STATEMENT = re.compile(r"\b(?:class|multiclass|def|defm|defvar)\b")
_SOME_TRAIT = "Trait<>"


class TableGenRepair(NamedTuple):
    """`forgets_ops` is whether an op, type or attribute may have been lost."""

    text: str
    forgets_ops: bool


def repaired(text: str, line: int, column: int, message: str) -> TableGenRepair | None:
    """None if the error is the file's own fault."""
    lines = text.split("\n")
    start = sum(len(each) + 1 for each in lines[: line - 1])
    # TableGen counts bytes.
    at = start + len(lines[line - 1].encode()[: column - 1].decode(errors="ignore"))
    if "could not find include file" in message.lower():
        return TableGenRepair(_replaced(text, start, start + len(lines[line - 1])), True)
    code = masked(text)
    if field := _UNKNOWN_FIELD.search(message):
        setting = re.compile(rf"\blet\s+{field[1]}\s*=[^;]*?(;|\bin\b)")
        found = next((each for each in setting.finditer(code) if each.end() > at), None)
        return found and TableGenRepair(_replaced(text, *found.span()), False)
    statement = _statement_around(code, at)
    if statement is None:
        return None
    if _UNKNOWN_NAME.search(message) or _OTHER_SIGNATURE.search(message):
        element = _element_around(code, statement[0], at)
        if element and _SOME_TRAIT not in code[slice(*element)]:
            return TableGenRepair(_replaced(text, *element, _SOME_TRAIT), False)
    elif _SOME_TRAIT not in code[slice(*statement)]:
        return None
    # Among the causes is that the list which was given a trait is not one of traits.
    return TableGenRepair(_replaced(text, *statement), True)


def _replaced(text: str, start: int, end: int, new: str = "") -> str:
    return text[:start] + new + "\n" * text.count("\n", start, end) + text[end:]


def _statement_around(code: str, at: int) -> tuple[int, int] | None:
    starts = [match.start() for match in _STATEMENT.finditer(code) if match.start() <= at]
    if not starts:
        return None
    end = next((place for place in _outermost(code, starts[-1]) if code[place] in ";}"), None)
    if end is None or end < at:
        return None
    # A `let ... in` before the statement needs something to apply to.
    prefix = re.search(r"\blet\b[^;{}]*\bin\s*\Z", code[: starts[-1]])
    return prefix.start() if prefix else starts[-1], end + 1


def _element_around(code: str, start: int, at: int) -> tuple[int, int] | None:
    """The element of the innermost list that holds a place."""
    opened: list[int] = []
    for place in range(start, at):
        if code[place] == "[":
            opened.append(place)
        elif code[place] == "]" and opened:
            opened.pop()
    if not opened:
        return None
    first = opened[-1] + 1
    for place in _outermost(code, first):
        if code[place] in ",]":
            if place >= at:
                return first, place
            first = place + 1
    return None


def _outermost(code: str, start: int) -> Iterator[int]:
    """The places of the separators and closing brackets that no bracket after `start` holds."""
    depth = 0
    for match in re.compile(r"[][<>(){},;]").finditer(code, start):
        depth += (match[0] in "[<({") - (match[0] in "]>)}")
        if depth < 0 or (depth == 0 and match[0] in ",;}"):
            yield match.start()
