"""Long constants and resources, which are found once and then passed over as a whole."""

import re
from binascii import a2b_hex
from collections.abc import Sequence
from typing import Final

from mlir_ir.findings import Span

_LONG: Final = 2_000
# The start of a hexadecimal string or a list of numbers that is worth passing over.
_LONG_START: Final = re.compile(
    rf'["<](?:(?<=")0x|(?<=<)\[)[\w.,+\- \[\]]{{{_LONG}}}', re.ASCII
).search
_IN_NUMBERS: Final = b"0123456789abcdefABCDEFxtrls.,+- u"
_MOST_RANK: Final = 8
# Text is checked this much at a time, so that no copy of it leaves the processor's cache.
_CHUNK: Final = 1 << 16


def long_literals(text: str) -> list[Span]:
    """Each long `"0x..."` and `<[...]>`. All but its first two and last two characters is inert.

    That is, it has no line end, quote, comment or name of a value, and its brackets pair up.
    """
    found: list[Span] = []
    at = 0
    while match := _LONG_START(text, _long_line(text, at)):
        start = match.start()
        end = hex_string_end(text, start) if text[start] == '"' else _list_end(text, start)
        if end >= match.end():
            found.append((start, end))
        at = max(end, match.end())
    return found


def _long_line(text: str, at: int) -> int:
    """Passes over the lines that are too short to hold a long literal."""
    while (end := text.rfind("\n", at, at + _LONG)) >= 0:
        at = end + 1
    return at


def outside(text: str, literals: Sequence[Span]) -> list[Span]:
    """The stretches of text between long literals. A comment is left whole."""
    stretches: list[Span] = []
    at = 0
    for start, end in literals:
        if text.find("//", max(text.rfind("\n", at, start), at), start) < 0:
            stretches.append((at, start))
            at = end
    return [*stretches, (at, len(text))]


def mentions(text: str, spans: Sequence[Span], word: str) -> bool:
    return any(text.find(word, start, end) >= 0 for start, end in spans)


def abridged(text: str) -> str:
    """The text with only the ends of each long literal."""
    if len(text) < _LONG:
        return text
    kept, at = [], 0
    for start, end in long_literals(text):
        kept.append(text[at : start + len('"0x')])
        at = end - len("]>")
    return "".join([*kept, text[at:]])


def hex_string_end(text: str, start: int) -> int:
    """The offset after the `"0x..."` at `start`, or -1 unless it holds a whole number of bytes."""
    at = start + len('"0x')
    while True:
        close = text.find('"', at, at + _CHUNK)
        try:
            a2b_hex(text[at : at + _CHUNK if close < 0 else close])
        except ValueError:
            return -1
        at += _CHUNK
        if close >= 0 or at >= len(text):
            return close + 1 if close >= 0 else -1


def _list_end(text: str, start: int) -> int:
    at, brackets = start + len("<["), bytearray()
    while at < len(text):
        close = text.find("]>", at, at + _CHUNK + 1)
        chunk = text[at : at + _CHUNK if close < 0 else close]
        rest = chunk.encode("ascii", "replace").translate(None, _IN_NUMBERS)
        if rest.translate(None, b"[]"):
            break
        brackets += rest
        if close >= 0:
            for _ in range(_MOST_RANK):
                brackets = brackets.replace(b"[]", b"")
            return -1 if brackets else close + len("]>")
        at += _CHUNK
    return -1
