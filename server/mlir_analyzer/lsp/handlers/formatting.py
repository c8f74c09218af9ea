"""Formatting of a document or a range. The style is MLIR's own, so the options do not apply."""

from lsprotocol import types

from mlir_analyzer.features.formatting import format_edits
from mlir_analyzer.features.lookup.conflicts import conflict_line
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server
from mlir_ir.findings import Span


@handles(types.TEXT_DOCUMENT_FORMATTING)
def format_document(ls: Server, params: types.DocumentFormattingParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    return _edits(ls, opened, None)


@handles(types.TEXT_DOCUMENT_RANGE_FORMATTING)
def format_range(ls: Server, params: types.DocumentRangeFormattingParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    return _edits(ls, opened, opened.span(params.range))


def _edits(ls: Server, opened: OpenDocument, span: Span | None) -> list[Json]:
    if (line := conflict_line(opened.document.source)) is not None:
        message = f"mlir-analyzer: not formatted, since line {line + 1} starts a merge conflict"
        ls.tell(message, types.MessageType.Warning)
    return [opened.text_edit(edit) for edit in format_edits(opened.document, span)]
