"""Replacements of text, by offset."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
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


def composed(first: Sequence[TextEdit], between: str, second: Sequence[TextEdit]) -> list[TextEdit]:
    """The edits that do what two lists do in turn. `between` is the text after the first."""
    # Ranges of `between`, each with its growth by `first` and the edits of `second` in it.
    ranges: list[tuple[int, int, int, list[TextEdit]]] = [
        (it.start, it.end, 0, [it]) for it in second
    ]
    shift = 0
    for start, end, text in first:
        ranges.append((start + shift, start + shift + len(text), len(text) - (end - start), []))
        shift += ranges[-1][2]
    joined: list[tuple[int, int, int, list[TextEdit]]] = []
    for start, end, growth, inner in sorted(ranges, key=lambda it: it[:2]):
        if joined and start <= joined[-1][1]:
            start, last, grown, earlier = joined.pop()
            end, growth, inner = max(end, last), growth + grown, earlier + inner
        joined.append((start, end, growth, inner))
    edits, shift = [], 0
    for start, end, growth, inner in joined:
        text = applied(between[start:end], inner, start)
        edits.append(TextEdit(start - shift, end - shift - growth, text))
        shift += growth
    return edits


def offset_before(edits: Iterable[TextEdit], offset: int) -> int:
    """Where an offset was before some edits. One in new text goes to the start of its edit."""
    for start, end, text in edits:
        if offset < start + len(text):
            return min(offset, start)
        offset -= len(text) - (end - start)
    return offset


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
