"""Finds the `loc(...)` that follow ops and arguments, without reading the ops."""

import re
from typing import Final

from mlir_ir.syntax.cursor import COMMENT, STRING

_TOKEN: Final = re.compile(rf"{STRING}|{COMMENT}|(?<![\w$.#!%@^-])loc *\(|[()]")


def trailing_locations(text: str) -> list[tuple[int, int]]:
    """Their spans, in order. A location that is an attribute's value is not among them."""
    spans: list[tuple[int, int]] = []
    start = depth = 0
    for token in _TOKEN.finditer(text) if "loc" in text else ():
        if depth:
            depth += token[0].startswith(("(", "loc")) - (token[0] == ")")
            if not depth:
                spans.append((start, token.end()))
        elif token[0].startswith("loc"):
            start = token.start()
            before = text[max(start - 80, 0) : start].rstrip()
            depth = int(not before.endswith(("=", ",", "(", "[", "<")))
    return spans
