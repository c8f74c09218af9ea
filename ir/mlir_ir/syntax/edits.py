"""Replacements of text, by offset."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple


class TextEdit(NamedTuple):
    start: int
    end: int
    text: str


def applied(text: str, edits: Iterable[TextEdit], base: int = 0) -> str:
    """The edits must be in order and not overlap. `base` is the offset at which `text` starts."""
    parts: list[str] = []
    at = 0
    for edit in edits:
        parts += text[at : edit.start - base], edit.text
        at = edit.end - base
    return "".join([*parts, text[at:]])


def narrowed(old: str, edit: TextEdit) -> TextEdit:
    """An edit of the text `old`, less what it would only write again. A CRLF is never divided."""
    new = edit.text
    same = _shared(old, new)
    same -= old[same - 1 : same] == "\r"
    old, new = old[same:], new[same:]
    tail = _shared(old[::-1], new[::-1])
    tail -= tail > 0 and old[-tail] == "\n"
    return TextEdit(edit.start + same, edit.end - tail, new[: len(new) - tail])


def _shared(first: str, second: str) -> int:
    """The length of the start that two texts have in common."""
    lengths = range(1, min(len(first), len(second)) + 1)
    return bisect_left(lengths, True, key=lambda length: not first.startswith(second[:length]))
