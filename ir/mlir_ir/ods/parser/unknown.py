"""Finds the names in text whose syntax is not known, or that could not be read."""

import re
from typing import NamedTuple

from mlir_ir.model.form import Operand, RegionHeader, Successor
from mlir_ir.syntax.cursor import COMMENT, HOLE, STRING, SUFFIX_ID

_GAP = rf"\s*+(?:{COMMENT}\s*+)*+"
_MARKS = re.compile(
    rf"(?P<use>%(?:#(?P<number>\d{{1,10}})(?!\d))?)(?={_GAP}(?P<next>=(?![=>])|:|in\b)?)"
    rf"|(?P<empty>\{{{_GAP}\}})|[#!^]{SUFFIX_ID}|\{{\0\}}|->|(?<![\w.$])as(?=\s*+%)"
    rf"|[:@()\[\]{{}}<>]|{STRING}|{COMMENT}",
    re.ASCII,
).finditer


class ScannedNames(NamedTuple):
    """`declaring` holds the slots of those `values` that may be something other than a use."""

    values: list[Operand]
    declaring: set[int]
    regions: list[RegionHeader]
    successors: list[Successor]
    aliases: list[str]


def scan(text: str, start: int, slot: int, hole: int = 0) -> ScannedNames:
    """The names from `start` on, where `slot` values and `hole` regions have gone before."""
    names = ScannedNames([], set(), [], [], [])
    brackets: list[str] = []
    has_symbol = after_arrow = is_header = False
    previous = ""
    for match in _MARKS(text, start):
        mark = match[0]
        first = mark[0]
        if first == "%":
            names.values.append(Operand(slot, match.span(), int(match["number"] or 0)))
            # In place of a result's type, a name only says which argument the result is tied to.
            tied = after_arrow and brackets in ([], ["("])
            typed = match["next"] == ":" and has_symbol and bool(brackets)
            if tied or typed or previous == "as" or match["next"] in ("=", "in"):
                names.declaring.add(slot)
            is_header = is_header or match["next"] == "="
            slot += 1
        elif mark == HOLE:
            span = match.start(), match.start() + 1
            names.regions.append(RegionHeader(hole + len(names.regions), span))
        elif match["empty"]:
            is_header = is_header or not brackets
        elif first in "([{<":
            # What directly follows a symbol may be its signature.
            brackets.append("@(" if previous == "@" and first == "(" else first)
        elif first in ")]}>":
            del brackets[-1:]
        elif first == ":":
            is_header = is_header or brackets == ["@("]
        elif first == "@":
            has_symbol = has_symbol or not brackets
        elif first == "-":
            after_arrow = after_arrow or not brackets
        elif first == "^":
            names.successors.append(Successor(mark, match.span()))
        elif first in "#!" and "." not in mark and not text.startswith("<", match.end()):
            names.aliases.append(mark)
        previous = mark
    # Any part of a header may declare a name, or refer to one that another part declares.
    if is_header:
        names.declaring.update(value.slot for value in names.values)
    return names
