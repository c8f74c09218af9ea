"""The white space between the tokens of one segment."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mlir_ir.ods.parser.builtin_types import BODIES
from mlir_ir.syntax.cursor import COMMENT, STRING, SUFFIX_ID

_TOKEN = re.compile(
    rf"(\s*+)({COMMENT}|@?{STRING}|\"[^\r\n]*|[%#!^]{SUFFIX_ID}|[\w$.@]+|->|::|[<>=]=|.)",
    re.ASCII | re.DOTALL,
).match
_ANGLES = re.compile(rf'(?:[^<>"-]++|->|-|{STRING}|")*+([<>]=?|\Z)').finditer
_LINE_GAPS = re.compile(rf"{STRING}|{COMMENT}|(?<![ \t])([ \t]*+[\r\n]\s*+)", re.ASCII).finditer
# The `<...>` after any other word is left as it is: its dialect has its own habits, or is unknown.
_SPACED_BODIES = frozenset((*BODIES, "array", "strided", "affine_map", "affine_set"))


class Gap(NamedTuple):
    """`wanted` is None for a gap with a line end, which depends on the indentation."""

    start: int
    end: int
    wanted: str | None


class UnclosedBodyError(Exception):
    """An unknown dialect's `<...>` goes on past the segment, so what follows may be within it."""


def gaps(text: str, regular: bool, is_known: Callable[[str], bool]) -> list[Gap]:
    """The gaps that are wrong, and those that have a line end.

    Unless the op is `regular`, the oddities of upstream's printers stand. `is_known` says, from
    the token before a `<`, whether a known dialect reads the body; MLIR keeps any other as text.
    """
    found: list[Gap] = []
    line = _Line(text, regular)
    at = 0
    while match := _TOKEN(text, at):
        gap: str = match[1]
        token: str = match[2]
        if "\n" in gap or "\r" in gap:
            found.append(Gap(at, match.end(1), None))
        elif at:
            wanted = line.wanted(gap, token, opens_region=match.end() == len(text))
            if wanted != gap and not gap.strip(" \t"):
                found.append(Gap(at, match.end(1), wanted))
        at = match.end()
        if token[0] == "<" and not _is_spaced(line.left, text[at : at + 1], line.brackets):
            start, known = at, is_known(line.left)
            end = _body_end(text, at)
            if end is None and not known and line.left[:1] in ("#", "!"):
                raise UnclosedBodyError
            at, token = end or len(text), "<>"
            # A known body may hold an unknown one.
            if known and all(map(is_known, re.findall(r"([#!][\w$.-]+)<", text[start:at]))):
                found += [Gap(*it.span(), None) for it in _LINE_GAPS(text, start, at) if it[1]]
        line.advance(gap, token)
    return found


def _is_spaced(left: str, following: str, brackets: str) -> bool:
    return left in _SPACED_BODIES or (following == "{" and left in (")", "]") and not brackets)


def _body_end(text: str, start: int) -> int | None:
    depth = 1
    for match in _ANGLES(text, start):
        depth += (match[1] == "<") - (match[1] == ">")
        if not depth:
            return match.end()
    return None


class _Line:
    """What has been read so far, as far as it decides the next gap."""

    __slots__ = ("brackets", "in_results", "is_label", "left", "regular", "tight")

    def __init__(self, text: str, regular: bool) -> None:
        self.regular = regular
        self.is_label = text[0] == "^"
        self.in_results = text[0] == "%"
        self.left = self.brackets = ""
        # Whether `left` is the `=` of a `keyword=value` that stays as it is.
        self.tight = False

    def advance(self, gap: str, token: str) -> None:
        if token in ("(", "[", "{", "<"):
            self.brackets += token
        elif token in (")", "]", "}", ">"):
            self.brackets = self.brackets[:-1]
        self.tight = token == "=" and self._stays_tight(gap)
        self.in_results &= self.left != "="
        self.left = token

    def wanted(self, gap: str, right: str, opens_region: bool) -> str:
        left = self.left
        if right[:2] == "//" or (self.tight and not gap):
            return gap
        if right in (",", ")", "]") or left in ("(", "["):
            return ""
        if self.in_results:
            return "" if ":" in (left, right) else " "
        if gap == "  " and not self.regular and not (left == "," and right[0] == "%"):
            return gap
        if right == ":" and not self.brackets:
            tight = self._after_keyword() or (left in ("<>", ">") and not self.regular)
            return "" if self.is_label or (tight and not gap) else " "
        if right == "=":
            return "" if self._stays_tight(gap) else " "
        if left in (",", "=", "->") or right == "->" or (left == ":" and not right[0].isdigit()):
            return " "
        if not self.brackets and self.regular and (left, right) == (")", "<"):
            return " "
        if not self.brackets and left == "}" and right[0].isalpha():
            return " "
        if not self.brackets and right == "{" and (opens_region or not self._after_keyword()):
            return " " if self.regular or left[:1] != '"' else gap and " "
        return gap and " "

    def _after_keyword(self) -> bool:
        return not self.regular and self.left[:1].isalpha()

    def _stays_tight(self, gap: str) -> bool:
        in_dictionary = self.brackets.endswith("{") and "(" not in self.brackets
        return not gap and self._after_keyword() and not in_dictionary
