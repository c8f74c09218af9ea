"""Semantic tokens, in the protocol's relative encoding."""

import re
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lsprotocol import types

from mlir_analyzer.features.lookup.extents import windows
from mlir_analyzer.features.semantic_tokens import KINDS, Token, runs, tokens
from mlir_analyzer.features.steps import Steps, collected
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import handles, in_steps
from mlir_analyzer.lsp.server import Server
from mlir_ir.sequences import shared_start
from mlir_ir.syntax.segments import Piece

_LEGEND = types.SemanticTokensLegend(list(KINDS), ["declaration"])
_LINE_END = re.compile(r"\r\n?|\n")


class _Run(NamedTuple):
    """`first` and `last` are where those tokens start, counted from the start of the piece."""

    data: list[int]
    first: int
    last: int


class _Part(NamedTuple):
    """A run's data, whose first two numbers give way to its distance from the run before."""

    lines: int
    characters: int
    data: list[int]


class _Answer(NamedTuple):
    id: str
    parts: list[_Part]


# Editors ask for all tokens at every pause in typing, and most pieces have not changed by then.
_LATEST: WeakKeyDictionary[OpenDocument, _Answer] = WeakKeyDictionary()
# Each piece's tokens, after all else that they depend on. A refused request leaves what it found.
_RUNS: WeakKeyDictionary[OpenDocument, dict[Piece, tuple[list[object], list[_Run]]]] = (
    WeakKeyDictionary()
)
_IDS = count()


@handles(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, _LEGEND)
@in_steps
def all_tokens(ls: Server, opened: OpenDocument, params: object) -> Steps[Json]:
    return _tokens_since(opened, None)


@handles(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL_DELTA, _LEGEND)
@in_steps
def changed_tokens(
    ls: Server, opened: OpenDocument, params: types.SemanticTokensDeltaParams
) -> Steps[Json]:
    return _tokens_since(opened, params.previous_result_id)


def _tokens_since(opened: OpenDocument, previous: str | None) -> Steps[Json]:
    parts = yield from _all_parts(opened)
    before, answer = _LATEST.get(opened), _Answer(str(next(_IDS)), parts)
    _LATEST[opened] = answer
    if before is None or before.id != previous:
        return {"resultId": answer.id, "data": (yield from _joined(answer.parts))}
    old, new = before.parts, answer.parts
    front = shared_start(old, new)
    back = shared_start(old[front:][::-1], new[front:][::-1])
    edit = {
        "start": sum(len(part.data) for part in old[:front]),
        "deleteCount": sum(len(part.data) for part in old[front : len(old) - back]),
        "data": (yield from _joined(new[front : len(new) - back])),
    }
    return {"resultId": answer.id, "edits": [edit]}


@handles(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, _LEGEND)
@in_steps
def range_tokens(
    ls: Server, opened: OpenDocument, params: types.SemanticTokensRangeParams
) -> Steps[Json]:
    start, end = opened.span(params.range)
    found = yield from _runs(opened, start, end)
    return {"data": (yield from _joined(_parts(opened, [(start, run) for run in found])))}


def _all_parts(opened: OpenDocument) -> Steps[list[_Part]]:
    known = _RUNS.setdefault(opened, {})
    for gone in known.keys() - {piece for _, piece in opened.document.source.pieces()}:
        del known[gone]
    placed: list[tuple[int, _Run]] = []
    for piece, (start, end), state in runs(opened.document):
        if piece not in known or known[piece][0] != state:
            known[piece] = state, (yield from _runs(opened, start, end))
        placed += [(start, run) for run in known[piece][1]]
        yield
    return _parts(opened, placed)


def _parts(opened: OpenDocument, placed: list[tuple[int, _Run]]) -> list[_Part]:
    parts = []
    before = {"line": 0, "character": 0}
    for start, run in placed:
        if run.data:
            first = opened.position(start + run.first)
            lines = first["line"] - before["line"]
            characters = first["character"] - (0 if lines else before["character"])
            parts.append(_Part(lines, characters, run.data))
            before = opened.position(start + run.last)
    return parts


def _joined(parts: Iterable[_Part]) -> Steps[list[int]]:
    data: list[int] = []
    for part in parts:
        data += part.lines, part.characters, *part.data[2:]
        yield
    return data


def _runs(opened: OpenDocument, start: int, end: int) -> Steps[list[_Run]]:
    """Each counts from `start`."""
    spans = windows(opened.document.source, start, end)
    return collected(_run(opened, list(tokens(opened.document, *span)), start) for span in spans)


def _run(opened: OpenDocument, found: list[Token], low: int) -> _Run:
    if not found:
        return _Run([], 0, 0)
    base, limit = found[0][0], found[-1][1]
    text = opened.document.source.slice(base, limit)
    narrow = text.isascii()
    line_starts = (base + match.end() for match in _LINE_END.finditer(text))
    data: list[int] = []
    last, next_line = base, next(line_starts, limit)
    for start, end, kind, declares in found:
        lines = 0
        while start >= next_line:
            last, lines, next_line = next_line, lines + 1, next(line_starts, limit)
        step, length = start - last, end - start
        if not narrow:
            step = opened.width(text[last - base : start - base])
            length = opened.width(text[start - base : end - base])
        data += lines, step, length, kind, 1 if declares else 0
        last = start
    return _Run(data, base - low, last - low)
