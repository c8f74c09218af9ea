"""Loads what nearly every session needs while the editor is still starting."""

from lsprotocol import types

from mlir_analyzer.features.diagnostics.findings import findings, plans_for
from mlir_analyzer.lsp.server import Server
from mlir_ir.analysis.document import Document
from mlir_ir.ods.registry import bundled

_DIALECTS = (
    "affine", "arith", "builtin", "cf", "func", "gpu", "linalg", "llvm", "math", "memref", "scf",
    "spirv", "tensor", "vector", "xegpu",
)  # fmt: skip
# Some patterns and modules load only when a constant, a lint or an error first needs them.
_SAMPLE = """func.func @f() {
  %0 = arith.constant dense<[1, 2, 3]> : vector<3xi32>
  %1 = arith.constant dense<[1.0, 2.0, 3.0]> : vector<3xf32>
  xegpu.alloc_nbarrier 1
  %2 = arith.adi
}"""
_PLACE = {"line": 0, "character": 0}
_DOCUMENT = {"uri": "", "languageId": "", "version": 0, "text": ""}
_CHANGE = {"range": {"start": _PLACE, "end": _PLACE}, "text": ""}
_METHODS = (
    types.TEXT_DOCUMENT_DID_OPEN,
    types.TEXT_DOCUMENT_DID_CHANGE,
    types.TEXT_DOCUMENT_HOVER,
    types.TEXT_DOCUMENT_DEFINITION,
)


def warm(server: Server) -> None:
    for dialect in _DIALECTS:
        bundled().table(dialect)
    findings(Document(_SAMPLE, plans_for(bundled())))
    # lsprotocol generates a message's reader when it first meets one.
    params = {"textDocument": _DOCUMENT, "contentChanges": [_CHANGE], "position": _PLACE}
    for method in _METHODS:
        message = {"jsonrpc": "2.0", "id": 0, "method": method, "params": params}
        server.protocol.structure_message(message)
