"""Previews of pass pipelines, through the project's opt tool."""

from concurrent.futures import Future
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from mlir_analyzer.features.lookup.extents import section_at
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.opt import with_opt
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server
from mlir_analyzer.project import pipelines
from mlir_analyzer.project.opt import Opt


@handles("mlir-analyzer/pipelines")
def list_pipelines(ls: Server, params: Any) -> Future[list[Json]]:
    """The pipelines of the RUN lines, or the one that is `typed`. None of them is run."""
    text = ls.document(_field(params, str, "textDocument", "uri")).document.text
    typed = _field(params, str, "typed") if "typed" in params else None

    def work(opt: Opt) -> list[Json]:
        passes = pipelines.pass_names(opt)
        found = (
            pipelines.offered(text, passes) if typed is None else [pipelines.typed(typed, passes)]
        )
        return [
            {"flags": flags, "command": pipelines.command(opt, flags), "leftOut": left_out}
            for flags, left_out in found
        ]

    return with_opt(ls, work)


@handles("mlir-analyzer/previewPipeline")
def preview_pipeline(ls: Server, params: Any) -> Future[Json]:
    """The section at `position` as the tool prints it, without and with the `flags`."""
    opened = ls.document(_field(params, str, "textDocument", "uri"))
    flags = [str(flag) for flag in _field(params, list, "flags")]
    line = min(max(_field(params, int, "position", "line"), 0), 2**31 - 1)
    source = opened.document.source
    found = section_at(opened.document, opened.offset(types.Position(line, 2**31 - 1)))
    start, end = found[1] if found else (0, len(source))
    text, first_line = source.slice(start, end), source.line_of(start)

    def work(opt: Opt) -> Json:
        pipelines.checked(flags, pipelines.pass_names(opt))
        before, after = (pipelines.transformed(opt, it, text, first_line) for it in ([], flags))
        return {"before": before, "after": after}

    return with_opt(ls, work)


def _field(value: Any, kind: type, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    if not isinstance(value, kind):
        raise JsonRpcInvalidParams(f"{'.'.join(keys)} is missing or has the wrong type")
    return value
