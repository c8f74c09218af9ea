"""Reads the pattern of a FileCheck directive: its text, regular expressions and captures."""

import re
from collections.abc import Iterator
from typing import Final, Literal

from mlir_analyzer.lit.regexes import why_invalid
from mlir_ir.findings import Finding, Fix, ParseError

Kind = Literal["text", "regex", "number", "definition", "use"]

NAME = r"\$?[A-Za-z_]\w*"
# In `[[[`, the first bracket is text.
_OPENING: Final = re.compile(r"\{\{|\[\[(?!\[)").search
_STRING_HEAD: Final = re.compile(rf"({NAME})(?::|$)", re.ASCII).match
_LINE = re.compile(r"@LINE(?:[+-]\d+)?").fullmatch
_NUMERIC_HEAD = re.compile(
    rf"#\s*(?:%#?(?:\.\d+)?[udxX]?\s*,)?\s*(?:({NAME})\s*:)?\s*(?:==)?", re.ASCII
).match
_NUMERIC_TOKENS = re.compile(
    rf"(?P<call>(?:add|sub|mul|div|max|min)\s*(?=\())|(?P<name>{NAME})"
    r"|(?P<number>@LINE|0[xX][0-9a-fA-F]+|\d+)|\S",
    re.ASCII,
).finditer


class Element:
    """A span of the comment. That of a "definition" or a "use" is the capture's name."""

    __slots__ = ("end", "kind", "start", "text")

    def __init__(self, kind: Kind, start: int, end: int, text: str) -> None:
        self.kind = kind
        self.start = start
        self.end = end
        self.text = text


def read_pattern(comment: str, start: int, end: int) -> tuple[list[Element], Finding | None]:
    """In the order in which they take effect, and the first fault. Reading goes on past it."""
    elements: list[Element] = []
    fault = None
    at = start
    while at < end:
        opening = _OPENING(comment, at, end)
        stop = opening.start() if opening else end
        if stop > at:
            elements.append(Element("text", at, stop, comment[at:stop]))
        if not opening:
            break
        try:
            if comment[stop] == "{":
                at = _regex_block(comment, stop, end, elements)
            else:
                at = _capture_block(comment, stop, end, elements)
        except ParseError as error:
            if fault:
                break
            fault, at = error.finding, opening.end()
    return elements, fault


def _regex_block(comment: str, start: int, end: int, elements: list[Element]) -> int:
    close = comment.find("}}", start, end)
    if close < 0:
        fix = Fix("Close the regular expression", "}}"[comment[end - 1] == "}" :], (end, end))
        raise ParseError(_fault(start, end, "this `{{` is never closed by `}}`", fix))
    _require_valid(comment, start + 2, close)
    elements.append(Element("regex", start, close + 2, comment[start : close + 2]))
    return close + 2


def _capture_block(comment: str, start: int, end: int, elements: list[Element]) -> int:
    inner, close = start + 2, _closing(comment, start, end)
    if close is not None and comment[inner] == "#":
        elements += _numeric(comment, inner, close)
    elif head := _STRING_HEAD(comment, inner, end if close is None else close):
        name, after = head[1], head.end()
        name_end = inner + len(name)
        elements.append(Element("definition" if after > name_end else "use", inner, name_end, name))
        if close is None:
            raise ParseError(_fault(start, name_end, "this `[[` is never closed by `]]`"))
        if close > after:
            _require_valid(comment, after, close)
            elements.append(Element("regex", after, close, comment[after:close]))
    elif close is not None and _LINE(comment, inner, close):
        elements.append(Element("number", inner, close, comment[inner:close]))
    else:
        message = "`[[` starts a capture, but no `NAME]]` or `NAME:` follows"
        fix = Fix("Match the brackets as text", r"{{\[\[}}", (start, inner))
        raise ParseError(_fault(start, inner if close is None else close + 2, message, fix))
    assert close is not None
    return close + 2


def _closing(comment: str, start: int, end: int) -> int | None:
    depth, at = 0, start + 2
    while at < end:
        character = comment[at]
        if character == "]" and not depth:
            return at if at + 1 < end and comment[at + 1] == "]" else None
        depth += (character == "[") - (character == "]")
        at += 2 if character == "\\" else 1
    return None


def _numeric(comment: str, start: int, end: int) -> Iterator[Element]:
    head = _NUMERIC_HEAD(comment, start, end)
    assert head
    fault = _fault(start - 2, end + 2, "this is not a numeric capture or expression")
    depth, last, needs_operand, subtracts = 0, "", True, False
    for token in _NUMERIC_TOKENS(comment, head.end(), end):
        negated, last = needs_operand and last == "-" and not subtracts, token[0]
        subtracts, operand = not needs_operand, bool(token["name"] or token["number"])
        if operand:
            yield Element("use" if token["name"] else "number", *token.span(), last)
        if negated and not last[0].isdigit():
            raise ParseError(fault)
        if needs_operand and not (operand or token["call"] or last in ("(", "-")):
            raise ParseError(fault)
        if not needs_operand and last not in (("+", "-", ",", ")") if depth else ("+", "-")):
            raise ParseError(fault)
        depth += (last == "(") - (last == ")")
        needs_operand = not operand and last != ")"
    if head[1]:
        yield Element("definition", *head.span(1), head[1])
    if depth or (last and needs_operand):
        raise ParseError(fault)


def _require_valid(comment: str, start: int, end: int) -> None:
    regex = comment[start:end]
    if reason := why_invalid(regex):
        fix = Fix("Match these characters as text", re.sub(r"([^\w\s])", r"\\\1", regex))
        span = (start, end) if regex else (start - 2, end + 2)
        message = f"this regular expression is invalid: {reason}"
        raise ParseError(_fault(*span, message, fix if regex else None))


def _fault(start: int, end: int, message: str, fix: Fix | None = None) -> Finding:
    return Finding("invalid-pattern", (start, end), message, "warning", fix=fix)
