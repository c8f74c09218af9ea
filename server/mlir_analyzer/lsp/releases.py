"""Tells a client that asks for it which releases of MLIR a document fits."""

from collections.abc import Iterator

from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.server import Server
from mlir_ir.releases import RELEASES


def report_releases(server: Server, opened: OpenDocument) -> Iterator[None]:
    """In short steps, since the first answer reads some forms again for each release."""
    document = opened.document
    yield from document.survey()
    accepted, fitting = document.plans.dialects.accepted, document.releases()
    status = {"releases": [it for it in RELEASES if it in fitting], "pinned": len(accepted) == 1}
    if status != opened.releases:
        opened.releases = status
        server.protocol.notify("mlir-analyzer/releases", {"uri": opened.uri, **status})
