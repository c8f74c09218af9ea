"""Follows a half-typed op through its template, to find which pieces may come next."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlir_analyzer.features.syntax.notation import TemplatePiece
from mlir_analyzer.features.syntax.tokens import Tokens
from mlir_ir.syntax.cursor import HOLE

# How a slot's text can start, for the kinds that have a sign of their own.
_STARTS = {
    "value": ("%",),
    "new": ("%",),
    "index": ("%", *"-0123456789"),
    "symbol": ("@",),
    "block": ("^",),
    "region": ("{",),
    "attributes": ("{",),
    "properties": ("<",),
}
_NEVER_STARTS = frozenset(("%", ",", ":", "=", "->", ")", "]", ">", "}", HOLE))


class TemplatePlace(NamedTuple):
    """The piece at index `piece` is next, or the text ends `inside` it.

    `filled` has, for each slot before it, the slot's index and that of its first token.
    """

    piece: int
    inside: bool
    filled: tuple[tuple[int, int], ...]


def places_after(pieces: Sequence[TemplatePiece], tokens: Tokens) -> list[TemplatePlace]:
    """In the order of the template. It is empty if the text is complete or does not fit."""
    partners = _partners(pieces)
    places: dict[int, TemplatePlace] = {}
    pending, seen = [(0, 0, TemplatePlace(0, False, ()).filled)], set()
    while pending:
        index, at, filled = pending.pop()
        if index == len(pieces) or (index, at) in seen:
            continue
        seen.add((index, at))
        piece = pieces[index]
        if piece.kind == "open":
            pending += [(partners[index] + 1, at, filled), (index + 1, at, filled)]
        elif piece.kind == "close":
            again = [(partners[index], at, filled)] * pieces[partners[index]].repeats
            pending += [(index + 1, at, filled), *again]
        elif at == len(tokens.texts):
            places.setdefault(index, TemplatePlace(index, False, filled))
        elif piece.kind == "word":
            pending += [(index + 1, at + 1, filled)] * (tokens.texts[at] == piece.text)
        else:
            # A list may be empty, and so may what a directive reads.
            pending += [(index + 1, at, filled)] * (piece.many or piece.kind == "any")
            longer = (*filled, (index, at))
            for end in _ends(piece, tokens, at):
                if end is None:
                    places.setdefault(index, TemplatePlace(index, True, filled))
                    continue
                pending.append((index + 1, end, longer))
                if piece.many and tokens.at(end) == ",":
                    pending.append((index, end + 1, longer))
    return [places[index] for index in sorted(places)]


def _partners(pieces: Sequence[TemplatePiece]) -> dict[int, int]:
    partners, opened = {}, []
    for index, piece in enumerate(pieces):
        if piece.kind == "open":
            opened.append(index)
        elif piece.kind == "close":
            partners[index] = opened.pop()
            partners[partners[index]] = index
    return partners


def _ends(piece: TemplatePiece, tokens: Tokens, at: int) -> Iterator[int | None]:
    """Where a slot that starts at a token may end. None means that it may not have ended yet."""
    first = tokens.texts[at]
    if piece.kind == "any":
        end: int | None = at
        while end is not None and tokens.at(end) not in ("", ")", "]", ">", HOLE):
            yield (end := tokens.after(end))
        yield from [None] * (end == len(tokens.texts))
    elif piece.kind == "symbol" and first[0] == "@":
        while tokens.at(at + 1) == tokens.at(at + 2) == ":":
            at += 3
        yield at + 1 if at < len(tokens.texts) else None
    elif piece.kind in _STARTS:
        if first.startswith(_STARTS[piece.kind]) and (first != HOLE or piece.kind == "region"):
            yield _term_end(tokens, at) if first == "-" else tokens.after(at)
    elif first not in _NEVER_STARTS and (first not in "[{" or piece.kind == "attribute"):
        yield (end := _term_end(tokens, at))
        suffix = "->" if first == "(" else ":" if piece.kind == "attribute" else None
        if end is not None and tokens.at(end) == suffix:
            yield _term_end(tokens, end + 1)


def _term_end(tokens: Tokens, at: int) -> int | None:
    at += tokens.at(at) == "-"
    if at >= len(tokens.texts):
        return None
    has_body = tokens.at(at + 1) == "<" and tokens.at(at + 2) != "{" and at not in tokens.closers
    return tokens.after(at + (has_body and at not in tokens.unclosed))
