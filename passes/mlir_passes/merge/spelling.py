"""Writes a changed op with the user's line breaks, comments and literals, where they still fit."""

import re
from difflib import SequenceMatcher
from typing import Final, NamedTuple

from mlir_ir.syntax.cursor import COMMENT, STRING
from mlir_passes.merge.outline import REFERENCE

TOKEN: Final = re.compile(
    rf"{COMMENT}|({STRING}|0x[0-9A-Fa-f]+\b|(?:\d+|[?*])x|\d+\.\d*(?:[eE][-+]?\d+)?"
    r"|[%^#!@][\w$.-]+(?:#\d+)?|[\w$.]+|->|\S)"
)
_FLOAT: Final = re.compile(r"\d+\.\d*(?:[eE][-+]?\d+)?")
# Comparing takes quadratic time, and only constants are longer.
_MOST_TOKENS: Final = 1_000


class _Token(NamedTuple):
    gap: str
    text: str


def renamed(text: str, names: dict[str, str]) -> str:
    """`%a` and `%a#0` are the same value."""

    def rename(found: re.Match[str]) -> str:
        name = found[1] or ""
        other = name.removesuffix("#0") if "#" in name else f"{name}#0"
        old = name if name in names else other
        return names[old] if names.get(old, old) != old else found[0]

    return REFERENCE.sub(rename, text) if any(a != b for a, b in names.items()) else text


def respelt(own: str, printed: str, is_same_op: bool = False) -> str:
    """The tokens of `printed`, laid out as `own` is. Both must be indented alike."""
    old, new = _tokens(own), _tokens(printed)
    if max(len(old), len(new)) > _MOST_TOKENS or not old:
        return printed
    if is_same_op and old[0].text.endswith(f".{new[0].text}"):
        new[0] = old[0]
    matcher = SequenceMatcher(None, _keys(old), _keys(new), autojunk=False)
    if matcher.ratio() < 0.5:
        return printed
    written: list[str] = []
    for verb, old_start, old_end, start, end in matcher.get_opcodes():
        in_step = old_end - old_start == end - start
        for step, token in enumerate(new[start:end]):
            was = old[old_start + step] if in_step or (not step and verb == "replace") else token
            follows = step and verb == "equal"
            breaks = "\n" in was.gap or "\r" in was.gap
            gap = was.gap if follows or (breaks and token.gap) else token.gap
            written += gap, was.text if verb == "equal" else token.text
    return "".join(written)


def _tokens(text: str) -> list[_Token]:
    tokens, done = [], 0
    for found in TOKEN.finditer(text):
        if found[1]:
            tokens.append(_Token(text[done : found.start()], found[1]))
            done = found.end()
    return tokens


def _keys(tokens: list[_Token]) -> list[str | float]:
    return [float(it.text) if _FLOAT.fullmatch(it.text) else it.text for it in tokens]
