"""Formatting of a document or a range. The style is MLIR's own, so the options do not apply."""

from lsprotocol import types

from mlir_analyzer.features.formatting import format_in_steps
from mlir_analyzer.features.lookup.conflicts import conflict_line
from mlir_analyzer.features.steps import Steps, collected
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import handles, in_steps
from mlir_analyzer.lsp.server import Server
from mlir_ir.findings import Span


@handles(types.TEXT_DOCUMENT_FORMATTING)
@in_steps
def format_document(ls: Server, opened: OpenDocument, params: object) -> Steps[list[Json]]:
    return _edits(ls, opened, None)


@handles(types.TEXT_DOCUMENT_RANGE_FORMATTING)
@in_steps
def format_range(
    ls: Server, opened: OpenDocument, params: types.DocumentRangeFormattingParams
) -> Steps[list[Json]]:
    return _edits(ls, opened, opened.span(params.range))


def _edits(ls: Server, opened: OpenDocument, span: Span | None) -> Steps[list[Json]]:
    if (line := conflict_line(opened.document.source)) is not None:
        message = f"mlir-analyzer: not formatted, since line {line + 1} starts a merge conflict"
        ls.tell(message, types.MessageType.Warning)
    edits = yield from format_in_steps(opened.document, span)
    return (yield from collected(map(opened.text_edit, edits)))
