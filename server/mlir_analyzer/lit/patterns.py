"""Reads the pattern of a FileCheck directive: its text, regular expressions and captures."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from mlir_analyzer.lit.regexes import why_invalid
from mlir_ir.findings import Finding, Fix, ParseError

NAME = r"\$?[A-Za-z_]\w*"
# In `[[[`, the first bracket is text.
_OPENING = re.compile(r"\{\{|\[\[(?!\[)").search
_BRACKETS = re.compile(r"\\.|[\[\]]").finditer
_STRING_HEAD = re.compile(rf"({NAME})(?::|$)", re.ASCII).match
_LINE = re.compile(r"@LINE(?:[+-]\d+)?").fullmatch
_NUMERIC_HEAD = re.compile(
    rf"#\s*(?:%#?(?:\.\d+)?[udxX]?\s*,)?\s*(?:({NAME})\s*:)?\s*(?:==)?", re.ASCII
).match
_NUMERIC_TOKENS = re.compile(
    rf"(?P<call>(?:add|sub|mul|div|max|min)\s*(?=\())|(?P<name>{NAME})"
    r"|(?P<number>@LINE|0[xX][0-9a-fA-F]+|\d+)|\S",
    re.ASCII,
).finditer


class Element(NamedTuple):
    """A span of the comment. That of a "definition" or a "use" is the capture's name."""

    kind: Literal["text", "regex", "number", "definition", "use"]
    start: int
    end: int
    text: str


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
            read = _regex_block if opening[0] == "{{" else _capture_block
            at = read(comment, stop, end, elements)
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
    if close is not None and comment.startswith("#", inner):
        elements += _numeric(comment, inner, close)
    elif head := _STRING_HEAD(comment, inner, end if close is None else close):
        defines = head[0].endswith(":")
        elements.append(Element("definition" if defines else "use", *head.span(1), head[1]))
        if close is None:
            raise ParseError(_fault(start, head.end(1), "this `[[` is never closed by `]]`"))
        if close > head.end():
            _require_valid(comment, head.end(), close)
            elements.append(Element("regex", head.end(), close, comment[head.end() : close]))
    elif close is not None and _LINE(comment, inner, close):
        elements.append(Element("number", inner, close, comment[inner:close]))
    else:
        message = "`[[` starts a capture, but no `NAME]]` or `NAME:` follows"
        fix = Fix("Match the brackets as text", r"{{\[\[}}", (start, inner))
        raise ParseError(_fault(start, inner if close is None else close + 2, message, fix))
    assert close is not None
    return close + 2


def _closing(comment: str, start: int, end: int) -> int | None:
    depth = 0
    for match in _BRACKETS(comment, start + 2, end):
        if match[0] == "]" and not depth:
            return match.start() if comment.startswith("]]", match.start(), end) else None
        depth += (match[0] == "[") - (match[0] == "]")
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
