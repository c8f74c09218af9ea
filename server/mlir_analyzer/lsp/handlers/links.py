"""Links from locations to the files that they name."""

from functools import cache

from lsprotocol import types

from mlir_analyzer.features.lookup.locations import find_file
from mlir_analyzer.features.navigation.links import links
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server


@handles(types.TEXT_DOCUMENT_DOCUMENT_LINK, types.DocumentLinkOptions())
def document_links(ls: Server, params: types.DocumentLinkParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    folders = ls.folders_near(opened)

    @cache
    def uri_of(file: str) -> str | None:
        found = find_file(file, folders)
        return found.as_uri() if found else None

    return [
        {"range": opened.range(*link.span), "target": f"{uri}#L{link.line},{link.column}"}
        for link in links(opened.document)
        if (uri := uri_of(link.file))
    ]
