"""Formatting of a document or a range. The style is MLIR's own, so the options do not apply."""

from lsprotocol import types

from mlir_analyzer.features.formatting import format_edits
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server


@handles(types.TEXT_DOCUMENT_FORMATTING)
def format_document(ls: Server, params: types.DocumentFormattingParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    return [opened.text_edit(edit) for edit in format_edits(opened.document)]


@handles(types.TEXT_DOCUMENT_RANGE_FORMATTING)
def format_range(ls: Server, params: types.DocumentRangeFormattingParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    edits = format_edits(opened.document, opened.span(params.range))
    return [opened.text_edit(edit) for edit in edits]
