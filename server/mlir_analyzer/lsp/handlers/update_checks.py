"""The action that writes one function's CHECK lines."""

from collections.abc import Iterator
from concurrent.futures import Future
from typing import TYPE_CHECKING

from lsprotocol import types

from mlir_analyzer.features.lookup.extents import op_at
from mlir_analyzer.features.lookup.functions import function_around
from mlir_analyzer.lit.invocations import script_of
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.handlers import executes, field
from mlir_analyzer.lsp.opt import then, with_opt
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server
from mlir_ir.analysis.places import extent
from mlir_ir.findings import Span
from mlir_ir.syntax.source import Source

if TYPE_CHECKING:
    from mlir_analyzer.lit.updating import Update

_COMMAND = "mlir-analyzer.updateChecks"
_KIND = "refactor.rewrite.update-checks"


def update_actions(ls: Server, opened: OpenDocument, span: Span) -> Iterator[Json]:
    """It is a command, so that the tool runs only once it is chosen."""
    document = opened.document
    if ls.opt and ls.supports("workspace.apply_edit") and script_of(document.source).invocations:
        op = op_at(document, _past_comments(document.source, span[0]))
        if op and (function := function_around(op)):
            title = f"Update the CHECK lines of @{function.plan.symbol}"
            start, end = extent(document.source, function)
            data = {"uri": opened.uri, "version": opened.version, "start": start, "end": end}
            command = {"title": title, "command": _COMMAND, "arguments": [data]}
            yield {"title": title, "kind": _KIND, "command": command}


def _past_comments(source: Source, offset: int) -> int:
    """From a directive, the end of the next line of code."""
    line = source.line_of(offset)
    while line + 1 < source.line_count and source.line(line).lstrip().startswith("//"):
        line += 1
        offset = source.line_start(line) + len(source.line(line))
    return offset


@executes(_COMMAND)
def update(ls: Server, data: Json) -> Future[None]:
    from mlir_analyzer.lit.updating import update_checks

    version = field(data, int, "version")
    opened = ls.document(field(data, str, "uri"), version)
    text, function = opened.document.text, (field(data, int, "start"), field(data, int, "end"))

    def apply(result: "Update") -> None:
        ls.document(opened.uri, version)
        if result.edits:
            edit = ls.workspace_edit(opened, result.edits)
            ls.protocol.ask(
                types.WORKSPACE_APPLY_EDIT, {"label": "Update CHECK lines", "edit": edit}
            )
        else:
            ls.tell("The CHECK lines are up to date.")

    return then(
        with_opt(ls, opened, lambda opt: update_checks(opt, text, opened.path, None, [function])),
        apply,
    )
