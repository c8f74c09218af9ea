"""Hover."""

from lsprotocol import types

from mlir_analyzer.features.hover import hover
from mlir_analyzer.features.lit.passes import pass_hover
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.markup import markup
from mlir_analyzer.lsp.server import Server


@handles(types.TEXT_DOCUMENT_HOVER)
def text_document_hover(ls: Server, params: types.HoverParams) -> Json | None:
    opened = ls.document(params.text_document.uri)
    document, offset = opened.document, opened.offset(params.position)
    found = pass_hover(document.source, opened.catalogue, offset) if opened.catalogue else None
    found = found or hover(document, offset, ls.folders_near(opened))
    if found is None:
        return None
    formats = ls.supports("text_document.hover.content_format")
    return {"contents": markup(found.page, formats), "range": opened.range(*found.span)}
