"""Inlay hints."""

from lsprotocol import types

from mlir_analyzer.features.inlay_hints import hints
from mlir_analyzer.features.lookup.extents import windows
from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import handles, in_steps
from mlir_analyzer.lsp.server import Server

_LONGEST_LABEL = 48


@handles(types.TEXT_DOCUMENT_INLAY_HINT)
@in_steps
def inlay_hints(
    ls: Server, opened: OpenDocument, params: types.InlayHintParams
) -> Steps[list[Json]]:
    first, last = opened.span(params.range)
    kind, found = types.InlayHintKind.Type.value, []
    for start, end in windows(opened.document.source, first, last):
        for offset, text in hints(opened.document, start, end):
            if offset < end or end == last:
                found.append({"position": opened.position(offset), "kind": kind, **_label(text)})
        yield
    return found


def _label(text: str) -> Json:
    if len(text) <= _LONGEST_LABEL:
        return {"label": f": {text}"}
    return {"label": f": {text[: _LONGEST_LABEL - 1]}…", "tooltip": text}
