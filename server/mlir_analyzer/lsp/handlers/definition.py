"""Go to definition."""

from pathlib import Path

from lsprotocol import types

from mlir_analyzer.features.navigation.definition import definition, origin
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.server import Server
from mlir_ir.model.definitions import TableGenSource


@handles(types.TEXT_DOCUMENT_DEFINITION)
def go_to_definition(ls: Server, params: types.DefinitionParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    offset = opened.offset(params.position)
    if link := origin(opened.document, offset, ls.folders_near(opened)):
        return [_place(Path(link.file), link.line, link.column)]
    found = definition(opened.document, offset)
    if not isinstance(found, TableGenSource):
        return [opened.location(*found)] if found else []
    # The table may have been imported on another machine.
    path = Path(found.file)
    return [_place(path, max(found.line, 1), 1)] if path.is_file() else []


def _place(path: Path, line: int, column: int) -> Json:
    start = {"line": line - 1, "character": column - 1}
    return {"uri": path.absolute().as_uri(), "range": {"start": start, "end": start}}
