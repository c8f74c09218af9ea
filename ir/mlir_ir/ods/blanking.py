"""Takes the value names out of an op's text, which leaves the key of its form."""

import re
from typing import Final

from mlir_ir.findings import Span
from mlir_ir.syntax.characters import DIGIT, IN_NAME, classes_at, run_end
from mlir_ir.syntax.cursor import COMMENT, STRING

_next_mark: Final = re.compile(f"{STRING}|{COMMENT}|%").search
# A name's uses share its string. A table of all names would not fit in the processor's cache.
_recent: Final[dict[str, str]] = {}
_MOST_RECENT: Final = 1_000


def name_spans(text: str) -> list[Span]:
    """Where the value names are. What follows the last, such as a long constant, is not read."""
    spans: list[Span] = []
    last = text.rfind("%")
    plain = last < 0 or (text.find('"', 0, last) < 0 and text.find("//", 0, last) < 0)
    at = 0
    while at <= last:
        if plain:
            start = text.find("%", at)
        else:
            mark = _next_mark(text, at)
            assert mark
            start, at = mark.span()
            if text[start] != "%":
                continue
        at = run_end(text, start + 1, DIGIT if classes_at(text, start + 1) & DIGIT else IN_NAME)
        spans.append((start, at))
    return spans


def blank(text: str) -> tuple[str, tuple[str, ...]]:
    """The text with each value name cut down to its `%`, and the names in order."""
    if len(_recent) > _MOST_RECENT:
        _recent.clear()
    between: list[str] = []
    names: list[str] = []
    at = 0
    for start, end in name_spans(text):
        between.append(text[at:start])
        name = text[start:end]
        names.append(_recent.setdefault(name, name))
        at = end
    between.append(text[at:])
    return "%".join(between), tuple(names)
