"""Finds the names in text whose syntax is not known, or that could not be read."""

import re
from typing import NamedTuple

from mlir_ir.model.form import Operand, RegionHeader, Successor
from mlir_ir.syntax.cursor import COMMENT, HOLE, STRING, SUFFIX_ID

_GAP = rf"\s*+(?:{COMMENT}\s*+)*+"
_MARKS = re.compile(
    rf"(?P<use>%(?:#(?P<number>\d{{1,10}})(?!\d))?)(?={_GAP}(?P<next>=(?!=)|:)?)"
    rf"|[#!^]{SUFFIX_ID}|\{{\0\}}|->|[@()\[\]{{}}<>]|{STRING}|{COMMENT}",
    re.ASCII,
).finditer


class Names(NamedTuple):
    """`declaring` holds the slots of those `values` that look as if they declare an argument."""

    values: list[Operand]
    declaring: set[int]
    regions: list[RegionHeader]
    successors: list[Successor]
    aliases: list[str]


def scan(text: str, start: int, slot: int, hole: int = 0) -> Names:
    """The names from `start` on, where `slot` values and `hole` regions have gone before."""
    names = Names([], set(), [], [], [])
    depth, has_symbol = 0, False
    for match in _MARKS(text, start):
        mark = match[0]
        first = mark[0]
        if first == "%":
            names.values.append(Operand(slot, match.span(), int(match["number"] or 0)))
            if match["next"] == "=" or (match["next"] and has_symbol and depth > 0):
                names.declaring.add(slot)
            slot += 1
        elif mark == HOLE:
            span = match.start(), match.start() + 1
            names.regions.append(RegionHeader(hole + len(names.regions), span))
        elif first in "([{<":
            depth += 1
        elif first in ")]}>":
            depth -= 1
        elif first == "@":
            has_symbol = has_symbol or depth == 0
        elif first == "^":
            names.successors.append(Successor(mark, match.span()))
        elif first in "#!" and "." not in mark and not text.startswith("<", match.end()):
            names.aliases.append(mark)
    return names
