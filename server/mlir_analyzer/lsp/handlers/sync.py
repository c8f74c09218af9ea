"""Opening, changing, saving and closing documents."""

from lsprotocol import types

from mlir_analyzer.features.lookup.form_cache import forget_forms
from mlir_analyzer.lsp.changes import make_changes
from mlir_analyzer.lsp.documents import OpenDocument, path_of
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.opt import report_status, verify_saved
from mlir_analyzer.lsp.projects import reload, settings_for
from mlir_analyzer.lsp.server import Server
from mlir_ir.analysis.document import Document


@handles(types.TEXT_DOCUMENT_DID_OPEN)
def did_open(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    encoding = types.PositionEncodingKind(ls.workspace.position_encoding).value
    reload(ls)
    plans, rules = settings_for(ls, path_of(item.uri))
    opened = OpenDocument(item.uri, item.version, Document(item.text, plans), encoding)
    opened.rules = rules
    ls.documents[item.uri] = opened
    ls.outdated[item.uri] = None
    report_status(ls, opened)


@handles(types.TEXT_DOCUMENT_DID_CHANGE)
def did_change(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    opened = ls.documents.get(params.text_document.uri)
    if opened is None:
        return
    opened.changes.append(make_changes(opened, params.content_changes))
    opened.version = params.text_document.version
    ls.outdated[opened.uri] = None
    opened.change()


@handles(types.TEXT_DOCUMENT_DID_SAVE)
def did_save(ls: Server, params: types.DidSaveTextDocumentParams) -> None:
    reload(ls)
    if opened := ls.documents.get(params.text_document.uri):
        report_status(ls, opened)
        verify_saved(ls, opened)


@handles(types.TEXT_DOCUMENT_DID_CLOSE)
def did_close(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    ls.outdated.pop(uri, None)
    if closed := ls.documents.pop(uri, None):
        closed.document.plans.clear()
        forget_forms()
        ls.protocol.notify(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, {"uri": uri, "diagnostics": []})
