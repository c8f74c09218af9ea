"""References, highlights and rename."""

from collections.abc import Iterator
from contextlib import contextmanager

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from mlir_analyzer.features.navigation.references import (
    highlights,
    may_have_many_references,
    references,
)
from mlir_analyzer.features.navigation.rename import RenameError, renamable, rename
from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Encoded, Json, encoded
from mlir_analyzer.lsp.handlers import handles, in_steps
from mlir_analyzer.lsp.jobs import apart
from mlir_analyzer.lsp.server import Server

_READ, _WRITE = types.DocumentHighlightKind.Read.value, types.DocumentHighlightKind.Write.value


@handles(types.TEXT_DOCUMENT_REFERENCES)
@in_steps
def find_references(
    ls: Server, opened: OpenDocument, params: types.ReferenceParams
) -> Steps[Encoded]:
    document, offset = opened.document, opened.offset(params.position)

    def work() -> Encoded:
        names = references(document, offset)
        wanted = (it for it in names if params.context.include_declaration or not it.declares)
        return encoded([opened.location(*name.span) for name in wanted])

    return (
        (yield from apart(opened, work)) if may_have_many_references(document, offset) else work()
    )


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
@in_steps
def rename_name(ls: Server, opened: OpenDocument, params: types.RenameParams) -> Steps[Encoded]:
    def work() -> Encoded:
        with _refusals():
            edits = rename(opened.document, opened.offset(params.position), params.new_name)
        return encoded(ls.workspace_edit(opened, edits))

    return apart(opened, work)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except RenameError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed.value) from error
