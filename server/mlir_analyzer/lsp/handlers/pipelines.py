"""The passes of the project's opt tool, and what they would do to a document."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams

from mlir_analyzer.features.lookup.extents import op_at
from mlir_analyzer.features.lookup.functions import function_around
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Encoded, Json, encoded
from mlir_analyzer.lsp.handlers import field, handles
from mlir_analyzer.lsp.jobs import apart
from mlir_analyzer.lsp.opt import then, with_opt
from mlir_analyzer.lsp.server import Server
from mlir_analyzer.project import pipelines
from mlir_analyzer.project.opt import Opt
from mlir_analyzer.project.pass_list import passes_of
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.places import extent
from mlir_ir.findings import Span
from mlir_ir.model.operation import Operation
from mlir_ir.syntax.edits import TextEdit, applied

if TYPE_CHECKING:
    from mlir_analyzer.project.in_place import PassError

_FAILURE = "opt-failure"


@handles("mlir-analyzer/pipelines")
def list_pipelines(ls: Server, params: Any) -> Future[list[Json]]:
    """The pipelines of the RUN lines, or the one that is `typed`. None of them is run."""
    opened = ls.document(field(params, str, "textDocument", "uri"))
    text = opened.document.text
    typed = field(params, str, "typed") if "typed" in params else None

    def work(opt: Opt) -> list[Json]:
        passes = pipelines.pass_names(opt)
        found = (
            pipelines.offered(text, passes) if typed is None else [pipelines.typed(typed, passes)]
        )
        return [
            {
                "flags": flags,
                "command": pipelines.command(opt, flags),
                "leftOut": left_out,
                "split": bool(
                    marker if typed is None else pipelines.marker_for(text, flags, passes)
                ),
            }
            for flags, left_out, marker in found
        ]

    return with_opt(ls, opened, work)


@handles("mlir-analyzer/passes")
def list_passes(ls: Server, params: Any) -> Future[Json]:
    """The tool's passes, and the name of the function at `position`."""
    opened = ls.document(field(params, str, "textDocument", "uri"))
    function = _function_at(opened, _offset(opened, params))
    name = function.plan.symbol if function else None

    def work(opt: Opt) -> Json:
        passes = [
            {"name": key, "description": it.description} for key, it in passes_of(opt).items()
        ]
        return {"passes": passes, "function": name}

    return with_opt(ls, opened, work)


@handles("mlir-analyzer/previewPipeline")
def preview_pipeline(ls: Server, params: Any) -> Future[Encoded]:
    """What `flags` do to the section at `position`, or with `scope` to its function or the file."""
    from mlir_analyzer.project.in_place import PassError, apply_passes, sections_of

    opened = ls.document(field(params, str, "textDocument", "uri"))
    flags = [str(flag) for flag in field(params, list, "flags")]
    text, version, offset = opened.document.text, opened.version, _offset(opened, params)
    scope, functions = params.get("scope"), []
    if scope == "function":
        if not (function := _function_at(opened, offset)):
            raise JsonRpcInvalidParams("there is no function here")
        functions = [extent(opened.document.source, function)]

    def work(opt: Opt) -> tuple[Span, list[TextEdit]] | PassError:
        passes = pipelines.pass_names(opt)
        pipelines.checked(flags, passes)
        spans = sections_of(text, pipelines.marker_for(text, flags, passes))
        if scope != "file":
            spans = [next(span for span in spans if offset <= span[1])]
        try:
            return (spans[0][0], spans[-1][1]), apply_passes(opt, flags, text, spans, functions)
        except PassError as error:
            return error

    def answer(outcome: tuple[Span, list[TextEdit]] | PassError) -> Future[Encoded]:
        ls.document(opened.uri, version)
        opened.opt_findings = [it for it in opened.opt_findings if it.code != _FAILURE]
        ls.outdated[opened.uri] = None
        if isinstance(outcome, PassError):
            raise _shown_in_place(opened, outcome)
        work = partial(_preview, ls, opened, text, *outcome)
        return ls.jobs.start([opened], lambda: apart(opened, work))

    return then(with_opt(ls, opened, work), answer)


def _preview(
    ls: Server, opened: OpenDocument, text: str, span: Span, edits: list[TextEdit]
) -> Encoded:
    before, edit = text[slice(*span)], ls.workspace_edit(opened, edits)
    return encoded({"before": before, "after": applied(before, edits, span[0]), "edit": edit})


def _shown_in_place(opened: OpenDocument, error: "PassError") -> JsonRpcException:
    source = opened.document.source
    line = source.line_of(error.offset)
    if error.is_blamed:
        end = max(source.line_start(line) + len(source.line(line)), error.offset)
        opened.opt_findings.append(Diagnostic(error.offset, end, "error", _FAILURE, str(error)))
    message = f"{error} ({'at' if error.is_blamed else 'from'} line {line + 1})"
    return JsonRpcException(message, types.LSPErrorCodes.RequestFailed)


def _offset(opened: OpenDocument, params: Any) -> int:
    """The end of the line of `position`."""
    line = min(max(field(params, int, "position", "line"), 0), 2**31 - 1)
    return opened.offset(types.Position(line, 2**31 - 1))


def _function_at(opened: OpenDocument, offset: int) -> Operation | None:
    op = op_at(opened.document, offset)
    return function_around(op) if op else None
