"""The outline of a document, and the symbols of the workspace."""

from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path

from lsprotocol import types

from mlir_analyzer.features.navigation.outline import (
    Kind,
    OutlineEntry,
    flattened,
    outline,
)
from mlir_analyzer.features.navigation.workspace_symbols import FileIndex, matcher
from mlir_analyzer.features.steps import Steps, collected
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Encoded, Json
from mlir_analyzer.lsp.handlers import handles, in_steps
from mlir_analyzer.lsp.server import Server
from mlir_analyzer.project.discovery import workspace_files
from mlir_ir.ods.registry import bundled

_KINDS: dict[Kind, int] = {
    "pass": types.SymbolKind.Event.value,
    "module": types.SymbolKind.Module.value,
    "function": types.SymbolKind.Function.value,
    "global": types.SymbolKind.Variable.value,
    "type": types.SymbolKind.Struct.value,
    "attribute": types.SymbolKind.Constant.value,
}
# A client that lists no kinds knows only those of the protocol's first version.
_FIRST_KINDS: dict[Kind, int] = {
    **_KINDS,
    "pass": types.SymbolKind.Namespace.value,
    "type": types.SymbolKind.Class.value,
}
_MOST_SYMBOLS = 500
_WAIT_SECONDS = 0.3
_INDEX = FileIndex()


@handles(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
@in_steps
def document_symbols(ls: Server, opened: OpenDocument, params: object) -> Steps[list[Json]]:
    entries = yield from outline(opened.document)
    kinds = _kinds(ls, "text_document.document_symbol")
    if ls.supports("text_document.document_symbol.hierarchical_document_symbol_support"):
        return (yield from _nested(opened, entries, kinds))
    flat = (
        _flat(entry.name, kinds[entry.kind], opened.location(*entry.span), container)
        for entry, container in flattened(entries)
    )
    return (yield from collected(flat))


@handles(types.WORKSPACE_SYMBOL)
def workspace_symbols(ls: Server, params: types.WorkspaceSymbolParams) -> Future[Encoded]:
    documents = list(ls.documents.values())
    return ls.jobs.answer(documents, lambda: _matching(ls, documents, params.query))


def _matching(ls: Server, documents: list[OpenDocument], query: str) -> Steps[list[Json]]:
    matches, kinds = matcher(query), _kinds(ls, "workspace.symbol")
    found = []
    for opened in documents:
        for entry, container in flattened((yield from outline(opened.document))):
            if entry.kind != "pass" and matches(entry.name):
                location = opened.location(*entry.name_span)
                found.append(_flat(entry.name, kinds[entry.kind], location, container))
                if len(found) == _MOST_SYMBOLS:
                    return found
            yield

    already = {Path(opened.path) for opened in documents if opened.path}
    width = ls.workspace.position_codec.client_num_units
    files = map(Path, workspace_files(map(str, ls.roots())))
    for path, symbols in (yield from _INDEX.symbols(files, _WAIT_SECONDS)).items():
        for symbol in symbols if path not in already else ():
            if matches(symbol.name) and (kind := symbol.kind(bundled())):
                start = {"line": symbol.line, "character": width(symbol.before)}
                end = {"line": symbol.line, "character": width(symbol.before + symbol.written)}
                location = {"uri": path.as_uri(), "range": {"start": start, "end": end}}
                found.append(_flat(symbol.name, kinds[kind], location, ""))
                if len(found) == _MOST_SYMBOLS:
                    return found
            yield
    return found


def _kinds(ls: Server, capability: str) -> dict[Kind, int]:
    return _KINDS if ls.supports(f"{capability}.symbol_kind.value_set") else _FIRST_KINDS


def _nested(
    opened: OpenDocument, entries: Sequence[OutlineEntry], kinds: dict[Kind, int]
) -> Steps[list[Json]]:
    symbols = []
    for entry in entries:
        symbol = {
            "name": entry.name,
            "detail": entry.detail,
            "kind": kinds[entry.kind],
            "range": opened.range(*entry.span),
            "selectionRange": opened.range(*entry.name_span),
            "children": (yield from _nested(opened, entry.children, kinds)),
        }
        symbols.append(symbol)
        yield
    return symbols


def _flat(name: str, kind: int, location: Json, container: str) -> Json:
    return {"name": name, "kind": kind, "location": location, "containerName": container}
