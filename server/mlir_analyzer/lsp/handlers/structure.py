"""Folding and selection ranges."""

from lsprotocol import types

from mlir_analyzer.features.navigation.folding import folds
from mlir_analyzer.features.navigation.selection import selections
from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import handles, in_steps
from mlir_analyzer.lsp.server import Server

# Each range nests in the JSON of the one before, and readers of JSON limit their depth.
_MOST_RANGES = 100


@handles(types.TEXT_DOCUMENT_FOLDING_RANGE)
@in_steps
def folding_ranges(ls: Server, opened: OpenDocument, params: object) -> Steps[list[Json]]:
    return [
        {"startLine": first, "endLine": last, **({"kind": kind} if kind else {})}
        for first, last, kind in (yield from folds(opened.document))
    ]


@handles(types.TEXT_DOCUMENT_SELECTION_RANGE)
def selection_ranges(ls: Server, params: types.SelectionRangeParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    chains = []
    for position in params.positions:
        chain: Json = {}
        for span in reversed(selections(opened.document, opened.offset(position))[:_MOST_RANGES]):
            chain = {"range": opened.range(*span), **({"parent": chain} if chain else {})}
        chains.append(chain)
    return chains
