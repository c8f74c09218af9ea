"""Go to definition."""

from pathlib import Path

from lsprotocol import types

from mlir_analyzer.features.navigation.definition import definition
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server
from mlir_ir.model.definitions import Source


@handles(types.TEXT_DOCUMENT_DEFINITION)
def go_to_definition(ls: Server, params: types.DefinitionParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    found = definition(opened.document, opened.offset(params.position))
    if not isinstance(found, Source):
        return [opened.location(*found)] if found else []
    # The table may have been imported on another machine.
    path = Path(found.file)
    if not path.is_file():
        return []
    start = {"line": max(found.line - 1, 0), "character": 0}
    return [{"uri": path.absolute().as_uri(), "range": {"start": start, "end": start}}]
