"""What each pass of a dump changed, where an op comes and goes, and the text of bytecode."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams

from mlir_analyzer.features.diagnostics.contents import HEAD, is_bytecode
from mlir_analyzer.features.dumps import bytecode
from mlir_analyzer.features.dumps.alignment import sides
from mlir_analyzer.features.dumps.history import PassRun, pass_runs
from mlir_analyzer.features.dumps.tracing import End, life_of
from mlir_analyzer.features.dumps.wording import offer, run_name
from mlir_analyzer.features.lookup.extents import op_at, section_at
from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lsp.documents import OpenDocument, path_of
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import handles, in_steps
from mlir_analyzer.lsp.jobs import apart
from mlir_analyzer.lsp.opt import with_opt_for
from mlir_analyzer.lsp.server import Server
from mlir_ir.limits import FILE_LIMIT, MAX_FILE_BYTES


@handles(types.TEXT_DOCUMENT_CODE_LENS, types.CodeLensOptions())
@in_steps
def code_lenses(ls: Server, opened: OpenDocument, params: object) -> Steps[list[Json]]:
    """A client that cannot show the diff gets the same titles, with nothing to click."""
    lenses = []
    for step in (yield from pass_runs(opened.document)):
        at, run = _banner(opened, step), step.closer or step
        command: Json = {"title": offer(run), "command": ""}
        if run.outcome == "changed" and ls.takes("showPassDiff"):
            command |= {"command": "mlir-analyzer.showPassDiff", "arguments": [opened.uri, at]}
        lenses.append({"range": {"start": at, "end": at}, "command": command})
        yield
    return lenses


@handles("mlir-analyzer/passDiff")
@in_steps
def pass_diff(ls: Server, opened: OpenDocument, params: Any) -> Steps[Json | None]:
    """For the dump around a position."""
    section = section_at(opened.document, ls.place(params)[1])
    for step in (yield from pass_runs(opened.document)):
        run = step.closer or step
        if section and step.marker is section[0].marker and run.before and run.after:
            before, after = yield from apart(opened, partial(sides, run.before, run.after))
            return {"title": _title(run), "before": before, "after": after}
    return None


@handles("mlir-analyzer/traceOp")
@in_steps
def trace_op(ls: Server, opened: OpenDocument, params: Any) -> Steps[Json | None]:
    op = op_at(opened.document, ls.place(params)[1])

    def work() -> Json | None:
        life = life_of(opened.document.source, op.segment) if op else None
        if life is None:
            return None
        return {
            "name": life.name,
            "first": _end(opened, life.first),
            "last": _end(opened, life.last),
        }

    # What is read here is kept for the next request.
    yield from pass_runs(opened.document)
    return (yield from apart(opened, work))


@handles("mlir-analyzer/bytecodeText")
def bytecode_text(ls: Server, params: Any) -> Future[str]:
    path = path_of(str(params.get("uri"))) if isinstance(params, dict) else None
    if path is None:
        raise JsonRpcInvalidParams("this request needs the uri of a file")
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise _refusal(str(error.strerror)) from error
    if len(data) > MAX_FILE_BYTES:
        raise _refusal(f"it is larger than {FILE_LIMIT}")
    if not is_bytecode(data[:HEAD].decode(errors="surrogateescape")):
        raise _refusal("it is not MLIR bytecode")
    if ls.opt is None:
        raise _refusal(f"no opt tool is set, and {bytecode.advice(data)}")
    return with_opt_for(ls, path, lambda opt: bytecode.printed(opt, data))


def _refusal(reason: str) -> JsonRpcException:
    return JsonRpcException(reason, types.LSPErrorCodes.RequestFailed)


def _end(opened: OpenDocument, end: End) -> Json:
    step = end.step and (end.step.closer or end.step)
    return {
        "position": opened.position(opened.document.source.span(end.segment)[0]),
        "pass": step and {"title": _title(step), "position": _banner(opened, step)},
    }


def _title(step: PassRun) -> str:
    return f"{run_name(step)} on {step.target}"


def _banner(opened: OpenDocument, step: PassRun) -> Json:
    return opened.position(opened.document.source.span(step.marker)[0])
