"""Replacements of text, by offset."""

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
