"""Semantic tokens, in the protocol's relative encoding."""

import re
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lsprotocol import types

from mlir_analyzer.features.semantic_tokens import KINDS, runs, tokens
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server
from mlir_ir.syntax.segments import Piece

_LEGEND = types.SemanticTokensLegend(list(KINDS), ["declaration"])
_LINE_END = re.compile(r"\r\n?|\n")


class _Run(NamedTuple):
    """`first` and `last` are where those tokens start, counted from the start of the run."""

    data: list[int]
    first: int
    last: int


# Editors ask for all tokens at every pause in typing, and most pieces have not changed by then.
_KEPT: WeakKeyDictionary[OpenDocument, dict[Piece, tuple[list[object], _Run]]] = WeakKeyDictionary()


@handles(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, _LEGEND)
def all_tokens(ls: Server, params: types.SemanticTokensParams) -> Json:
    opened = ls.document(params.text_document.uri)
    old, new = _KEPT.get(opened, {}), {}
    placed = []
    for piece, (start, end), state in runs(opened.document):
        kept = old.get(piece)
        new[piece] = kept if kept and kept[0] == state else (state, _run(opened, start, end))
        placed.append((start, new[piece][1]))
    _KEPT[opened] = new
    return _joined(opened, placed)


@handles(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, _LEGEND)
def range_tokens(ls: Server, params: types.SemanticTokensRangeParams) -> Json:
    opened = ls.document(params.text_document.uri)
    start, end = opened.span(params.range)
    return _joined(opened, [(start, _run(opened, start, end))])


def _joined(opened: OpenDocument, placed: list[tuple[int, _Run]]) -> Json:
    data: list[int] = []
    before = {"line": 0, "character": 0}
    for start, run in placed:
        if run.data:
            first = opened.position(start + run.first)
            lines = first["line"] - before["line"]
            data += lines, first["character"] - (0 if lines else before["character"]), *run.data[2:]
            before = opened.position(start + run.last)
    return {"data": data}


def _run(opened: OpenDocument, low: int, high: int) -> _Run:
    found = list(tokens(opened.document, low, high))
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
