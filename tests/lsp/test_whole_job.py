"""The main job, through a client library that checks the server against the protocol."""

import sys

import pytest_lsp
from lsprotocol import types
from pygls.workspace import TextDocument

from support.paths import EXAMPLES
from support.tools import accepted

URI = "file:///gemm.mlir"
TEXT = (EXAMPLES / "gemm.mlir").read_text()
IDENTIFIER = types.TextDocumentIdentifier(URI)


@pytest_lsp.fixture(
    config=pytest_lsp.ClientServerConfig([sys.executable, "-m", "mlir_analyzer", "serve"])
)
async def client(lsp_client: pytest_lsp.LanguageClient):
    capabilities = pytest_lsp.client_capabilities("visual-studio-code")
    await lsp_client.initialize_session(types.InitializeParams(capabilities))
    yield
    await lsp_client.shutdown_session()


def span(text, start, length):
    line, column = text.count("\n", 0, start), start - text.rfind("\n", 0, start) - 1
    return types.Range(types.Position(line, column), types.Position(line, column + length))


async def errors(client):
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    return [it for it in client.diagnostics[URI] if it.severity == types.DiagnosticSeverity.Error]


async def change(client, version, where, text):
    document = types.VersionedTextDocumentIdentifier(version, URI)
    changes = [types.TextDocumentContentChangePartial(where, text)]
    client.text_document_did_change(types.DidChangeTextDocumentParams(document, changes))
    return await errors(client)


async def test_open_break_fix_hover_and_unroll(client):
    item = types.TextDocumentItem(URI, "mlir", 1, TEXT)
    client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    assert await errors(client) == []

    load = TEXT.index("= xegpu.load_nd")
    rows = TEXT.index("-> vector<", load) + len("-> vector<")
    [error] = await change(client, 2, span(TEXT, rows, 0), "1")
    assert error.code == "shape-mismatch"
    assert error.range.start == span(TEXT, rows - len("vector<"), 0).start
    assert await change(client, 3, span(TEXT, rows, 1), "") == []

    descriptor = span(TEXT, TEXT.index("%", load), 0)
    hover = await client.text_document_hover_async(types.HoverParams(IDENTIFIER, descriptor.start))
    assert "bytes" in hover.contents.value
    assert "instruction" in hover.contents.value.lower()

    params = types.CodeActionParams(IDENTIFIER, descriptor, types.CodeActionContext([]))
    actions = await client.text_document_code_action_async(params)
    action = next(it for it in actions if it.title == "unroll: the whole file")
    assert action.edit is None
    [edit] = (await client.code_action_resolve_async(action)).edit.document_changes
    assert edit.text_document.version == 3

    document = TextDocument(URI, TEXT)
    for each in reversed(edit.edits):
        document.apply_change(types.TextDocumentContentChangePartial(each.range, each.new_text))
    assert document.source.count("xegpu.dpas") > TEXT.count("xegpu.dpas")
    assert "inst_data" not in accepted(document.source)
