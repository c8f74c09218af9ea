"""Links from locations to the files that they name."""

from concurrent.futures import Future
from functools import cache
from pathlib import Path

from lsprotocol import types

from mlir_analyzer.features.lookup.locations import find_file
from mlir_analyzer.features.navigation.links import links
from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server


@handles(types.TEXT_DOCUMENT_DOCUMENT_LINK, types.DocumentLinkOptions())
def document_links(ls: Server, params: types.DocumentLinkParams) -> Future[list[Json]]:
    opened = ls.document(params.text_document.uri)
    return ls.jobs.start(opened, _links(opened, ls.folders_near(opened)))


def _links(opened: OpenDocument, folders: list[Path]) -> Steps[list[Json]]:
    @cache
    def uri_of(file: str) -> str | None:
        found = find_file(file, folders)
        return found.as_uri() if found else None

    found = []
    for link in links(opened.document):
        if uri := uri_of(link.file):
            target = f"{uri}#L{link.line},{link.column}"
            found.append({"range": opened.range(*link.span), "target": target})
        yield
    return found
