"""Inlay hints."""

from lsprotocol import types

from mlir_analyzer.features.inlay_hints import hints
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server

_LONGEST_LABEL = 48


@handles(types.TEXT_DOCUMENT_INLAY_HINT)
def inlay_hints(ls: Server, params: types.InlayHintParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    return [
        {
            "position": opened.position(offset),
            "kind": types.InlayHintKind.Type.value,
            **_label(text),
        }
        for offset, text in hints(opened.document, *opened.span(params.range))
    ]


def _label(text: str) -> Json:
    if len(text) <= _LONGEST_LABEL:
        return {"label": f": {text}"}
    return {"label": f": {text[: _LONGEST_LABEL - 1]}…", "tooltip": text}
