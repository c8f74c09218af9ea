"""Gathers a document's diagnostics, and publishes them as the protocol has them."""

from collections.abc import Iterable
from concurrent.futures import Future

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from mlir_analyzer.features.diagnostics.findings import findings
from mlir_analyzer.features.lit.reading import read_directives
from mlir_analyzer.features.steps import Steps, collected
from mlir_analyzer.lints import document_lints, fades
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Json, encoded_in_steps
from mlir_analyzer.lsp.opt import pass_findings
from mlir_analyzer.lsp.server import Server
from mlir_ir.analysis.diagnostics import Diagnostic

_SEVERITIES = {"error": 1, "warning": 2, "info": 3, "hint": 4}
_MOST_HINTS = 2_000
_PUBLISH = "text_document.publish_diagnostics"


def publish(server: Server, opened: OpenDocument, hinted: bool) -> None:
    def steps() -> Steps[None]:
        hints = sorted(document_lints(opened.document))[:_MOST_HINTS] if hinted else ()
        found = yield from findings_in_steps(server, opened, [*hints, *opened.opt_findings])
        converted = yield from collected(diagnostic_json(server, opened, each) for each in found)
        listed = yield from encoded_in_steps(converted)
        params = {"uri": opened.uri, "version": opened.version, "diagnostics": listed}
        server.protocol.notify(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)

    def report(job: Future[None]) -> None:
        if not job.cancelled() and isinstance(error := job.exception(), Exception):
            server.report_server_error(error, JsonRpcException)

    if opened.publishing:
        opened.publishing.cancel()
    opened.publishing = server.jobs.start([opened], steps)
    opened.publishing.add_done_callback(report)


def findings_in_steps(
    server: Server, opened: OpenDocument, extra: Iterable[Diagnostic] = ()
) -> Steps[list[Diagnostic]]:
    opened.script = yield from read_directives(opened.document.source, opened.script)
    opened.document.diagnostics()
    yield
    return findings(opened.document, [*extra, *pass_findings(server, opened)], opened.rules)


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
