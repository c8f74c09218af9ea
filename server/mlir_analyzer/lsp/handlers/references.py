"""References, highlights and rename."""

from collections.abc import Iterator
from contextlib import contextmanager

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from mlir_analyzer.features.navigation.references import highlights, references
from mlir_analyzer.features.navigation.rename import RenameError, renamable, rename
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server

_READ, _WRITE = types.DocumentHighlightKind.Read.value, types.DocumentHighlightKind.Write.value


@handles(types.TEXT_DOCUMENT_REFERENCES)
def find_references(ls: Server, params: types.ReferenceParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    return [
        opened.location(*name.span)
        for name in references(opened.document, opened.offset(params.position))
        if params.context.include_declaration or not name.declares
    ]


@handles(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)
def highlight(ls: Server, params: types.DocumentHighlightParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    return [
        {"range": opened.range(*name.span), "kind": _WRITE if name.declares else _READ}
        for name in highlights(opened.document, opened.offset(params.position))
    ]


@handles(types.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(ls: Server, params: types.PrepareRenameParams) -> Json:
    opened = ls.document(params.text_document.uri)
    with _refusals():
        span = renamable(opened.document, opened.offset(params.position)).span
    return {"range": opened.range(*span), "placeholder": opened.document.source.slice(*span)}


@handles(types.TEXT_DOCUMENT_RENAME, types.RenameOptions(prepare_provider=True))
def rename_name(ls: Server, params: types.RenameParams) -> Json:
    opened = ls.document(params.text_document.uri)
    with _refusals():
        edits = rename(opened.document, opened.offset(params.position), params.new_name)
    return ls.workspace_edit(opened, edits)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except RenameError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed.value) from error
