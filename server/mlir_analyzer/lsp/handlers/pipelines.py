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
from mlir_ir.findings import Span


@handles("mlir-analyzer/pipelines")
def list_pipelines(ls: Server, params: Any) -> Future[list[Json]]:
    """The pipelines of the RUN lines, or the one that is `typed`. None of them is run."""
    opened = ls.document(_field(params, str, "textDocument", "uri"))
    text = opened.document.text
    typed = _field(params, str, "typed") if "typed" in params else None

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


@handles("mlir-analyzer/previewPipeline")
def preview_pipeline(ls: Server, params: Any) -> Future[Json]:
    """The file, or its section at `position`, as the tool prints it without and with `flags`."""
    opened = ls.document(_field(params, str, "textDocument", "uri"))
    flags = [str(flag) for flag in _field(params, list, "flags")]
    line = min(max(_field(params, int, "position", "line"), 0), 2**31 - 1)
    text, offset = opened.document.text, opened.offset(types.Position(line, 2**31 - 1))
    section = section_at(opened.document, offset)

    def work(opt: Opt) -> Json:
        passes = pipelines.pass_names(opt)
        pipelines.checked(flags, passes)
        marker = pipelines.marker_for(text, flags, passes)
        start, end = 0, len(text)
        if marker == pipelines.SECTION_MARKER and section:
            start, end = section[1]
        elif marker:
            start, end = _between(marker, text, offset)
        part, first_line = text[start:end], text.count("\n", 0, start)
        before, after = (pipelines.transformed(opt, it, part, first_line) for it in ([], flags))
        return {"before": before, "after": after}

    return with_opt(ls, opened, work)


def _between(marker: str, text: str, offset: int) -> Span:
    """Only a marker that starts a line counts, since the RUN line has it too."""
    before, after = text.rfind(f"\n{marker}", 0, offset), text.find(f"\n{marker}", offset)
    return 0 if before < 0 else before + 1 + len(marker), len(text) if after < 0 else after


def _field(value: Any, kind: type, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    if not isinstance(value, kind):
        raise JsonRpcInvalidParams(f"{'.'.join(keys)} is missing or has the wrong type")
    return value
