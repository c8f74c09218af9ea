"""The action that writes one function's CHECK lines."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future

from lsprotocol import types

from mlir_analyzer.features.lookup.extents import op_at
from mlir_analyzer.features.lookup.functions import function_around
from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lit.invocations import script_of
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Json, encoded
from mlir_analyzer.lsp.handlers import executes, field
from mlir_analyzer.lsp.jobs import apart
from mlir_analyzer.lsp.opt import then, with_opt
from mlir_analyzer.lsp.server import Server
from mlir_ir.analysis.places import extent
from mlir_ir.findings import Span
from mlir_ir.syntax.edits import TextEdit
from mlir_ir.syntax.source import Source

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

    def apply(edits: Sequence[TextEdit]) -> Steps[None]:
        if edits:
            edit = yield from apart(opened, lambda: encoded(ls.workspace_edit(opened, edits)))
            params = {"label": "Update CHECK lines", "edit": edit}
            ls.protocol.ask(types.WORKSPACE_APPLY_EDIT, params)
        else:
            ls.tell("The CHECK lines are up to date.")

    run = with_opt(ls, opened, lambda opt: update_checks(opt, text, opened.path, None, [function]))
    return then(
        run, lambda it: ls.jobs.start([ls.document(opened.uri, version)], lambda: apply(it.edits))
    )
