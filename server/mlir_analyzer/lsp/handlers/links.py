"""Links from locations to the files that they name."""

import os
from functools import cache
from pathlib import Path

from lsprotocol import types

from mlir_analyzer.features.navigation.links import links
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server


@handles(types.TEXT_DOCUMENT_DOCUMENT_LINK, types.DocumentLinkOptions())
def document_links(ls: Server, params: types.DocumentLinkParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    folders = [*([Path(opened.path).parent] if opened.path else []), *ls.roots()]

    @cache
    def uri_of(file: str) -> str | None:
        paths = [file] if os.path.isabs(file) else [str(folder / file) for folder in folders]
        found = next(filter(os.path.isfile, paths), None)
        return found and Path(os.path.abspath(found)).as_uri()

    return [
        {"range": opened.range(*link.span), "target": f"{uri}#L{link.line},{link.column}"}
        for link in links(opened.document)
        if (uri := uri_of(link.file))
    ]
