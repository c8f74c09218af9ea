"""Opening, changing and closing documents."""

from lsprotocol import types

from mlir_analyzer.features.findings import plans_for
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.server import Server
from mlir_ir.analysis.document import Document
from mlir_ir.ods.registry import bundled


@handles(types.TEXT_DOCUMENT_DID_OPEN)
def did_open(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    encoding = types.PositionEncodingKind(ls.workspace.position_encoding).value
    document = Document(item.text, plans_for(bundled()))
    ls.documents[item.uri] = OpenDocument(item.uri, item.version, document, encoding)
    ls.outdated[item.uri] = None


@handles(types.TEXT_DOCUMENT_DID_CHANGE)
def did_change(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    opened = ls.documents.get(params.text_document.uri)
    if opened is None:
        return
    for change in params.content_changes:
        if isinstance(change, types.TextDocumentContentChangePartial):
            opened.document.edit(*opened.span(change.range), change.text)
        else:
            opened.document.replace(change.text)
    opened.version = params.text_document.version
    ls.outdated[opened.uri] = None


@handles(types.TEXT_DOCUMENT_DID_CLOSE)
def did_close(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    ls.outdated.pop(uri, None)
    if ls.documents.pop(uri, None):
        ls.protocol.notify(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, {"uri": uri, "diagnostics": []})
