"""Semantic tokens, in the protocol's relative encoding."""

import re

from lsprotocol import types

from mlir_analyzer.features.semantic_tokens import KINDS, tokens
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server

_LEGEND = types.SemanticTokensLegend(list(KINDS), ["declaration"])
_LINE_END = re.compile(r"\r\n?|\n")


@handles(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, _LEGEND)
def all_tokens(ls: Server, params: types.SemanticTokensParams) -> Json:
    opened = ls.document(params.text_document.uri)
    return _encoded(opened, 0, len(opened.document.source))


@handles(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, _LEGEND)
def range_tokens(ls: Server, params: types.SemanticTokensRangeParams) -> Json:
    opened = ls.document(params.text_document.uri)
    return _encoded(opened, *opened.span(params.range))


def _encoded(opened: OpenDocument, low: int, high: int) -> Json:
    source = opened.document.source
    line = source.line_of(low)
    base = source.line_start(line)
    text = source.slice(base, source.line_start(source.line_of(high) + 1))
    narrow = text.isascii()
    line_starts = (base + match.end() for match in _LINE_END.finditer(text))
    never = len(source) + 1
    data: list[int] = []
    last, lines_passed, next_line = base, line, next(line_starts, never)
    for start, end, kind, declares in tokens(opened.document, low, high):
        while start >= next_line:
            last, lines_passed, next_line = next_line, lines_passed + 1, next(line_starts, never)
        step, length = start - last, end - start
        if not narrow:
            step = opened.width(text[last - base : start - base])
            length = opened.width(text[start - base : end - base])
        data += lines_passed, step, length, kind, 1 if declares else 0
        last, lines_passed = start, 0
    return {"data": data}
