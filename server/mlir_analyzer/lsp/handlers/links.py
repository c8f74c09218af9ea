"""Links from locations to the files that they name."""

from functools import cache

from lsprotocol import types

from mlir_analyzer.features.lookup.locations import find_file
from mlir_analyzer.features.navigation.links import links
from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import handles, in_steps
from mlir_analyzer.lsp.server import Server


@handles(types.TEXT_DOCUMENT_DOCUMENT_LINK, types.DocumentLinkOptions())
@in_steps
def document_links(ls: Server, opened: OpenDocument, params: object) -> Steps[list[Json]]:
    folders = ls.folders_near(opened)

    @cache
    def uri_of(file: str) -> str | None:
        found = find_file(file, folders)
        return found.as_uri() if found else None

    found = []
    for link in (yield from links(opened.document)):
        if uri := uri_of(link.file):
            target = f"{uri}#L{link.line},{link.column}"
            found.append({"range": opened.range(*link.span), "target": target})
        yield
    return found
