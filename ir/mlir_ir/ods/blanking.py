"""Takes the value names out of an op's text, which leaves the key of its form."""

import re
from typing import Final

from mlir_ir.findings import Span
from mlir_ir.syntax.cursor import COMMENT, STRING

_NAME: Final = r"%(?:\d++|[\w$.-]*+)"
_split: Final = re.compile(f"({_NAME})", re.ASCII).split
_marks: Final = re.compile(f"{STRING}|{COMMENT}|{_NAME}", re.ASCII).finditer
_SHORT: Final = 1_000


def name_spans(text: str) -> list[Span]:
    """Where the value names are. What follows the last, such as a long constant, is not read."""
    spans: list[Span] = []
    last = text.rfind("%")
    if last >= 0:
        for match in _marks(text):
            start, end = match.span()
            if text[start] == "%":
                spans.append((start, end))
            if end > last:
                break
    return spans


def blank(text: str) -> tuple[str, list[str]]:
    """The text with each value name cut down to its `%`, and the names in order."""
    if len(text) < _SHORT and '"' not in text and "//" not in text:
        parts = _split(text)
        return "%".join(parts[::2]), parts[1::2]
    between: list[str] = []
    names: list[str] = []
    at = 0
    for start, end in name_spans(text):
        between.append(text[at:start])
        names.append(text[start:end])
        at = end
    between.append(text[at:])
    return "%".join(between), names
