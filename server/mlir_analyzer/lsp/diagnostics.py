"""Diagnostics as the protocol has them."""

from collections.abc import Iterable

from lsprotocol import types

from mlir_analyzer.lints import fades
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server
from mlir_ir.analysis.diagnostics import Diagnostic

_SEVERITIES = {"error": 1, "warning": 2, "info": 3, "hint": 4}
_PUBLISH = "text_document.publish_diagnostics"


def publish(server: Server, opened: OpenDocument, diagnostics: Iterable[Diagnostic]) -> None:
    converted = [diagnostic_json(server, opened, each) for each in diagnostics]
    params = {"uri": opened.uri, "version": opened.version, "diagnostics": converted}
    server.protocol.notify(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)


def diagnostic_json(server: Server, opened: OpenDocument, diagnostic: Diagnostic) -> Json:
    data = {
        "range": opened.range(diagnostic.start, diagnostic.end),
        "severity": _SEVERITIES[diagnostic.severity],
        "code": diagnostic.code,
        "source": "mlir-analyzer",
        "message": diagnostic.message,
    }
    if diagnostic.related:
        span, message = diagnostic.related
        if server.supports(f"{_PUBLISH}.related_information"):
            data["relatedInformation"] = [{"location": opened.location(*span), "message": message}]
        else:
            line = opened.document.source.line_of(span[0]) + 1
            data["message"] = f"{diagnostic.message} (line {line}: {message})"
    if fades(diagnostic.code) and server.supports(f"{_PUBLISH}.tag_support"):
        data["tags"] = [types.DiagnosticTag.Unnecessary.value]
    return data
