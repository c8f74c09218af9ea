"""Lowerings as code actions. Listing them is cheap, and the edit is worked out when chosen."""

from collections.abc import Iterator

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from mlir_analyzer.features.lowerings import offers
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.handlers import executes, handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server
from mlir_ir.findings import Span, counted
from mlir_passes.lowering import Options, Outcome, lower
from mlir_passes.registry import NAMES, lowering_named

_COMMAND = "mlir-analyzer.lower"
# For a client that cannot resolve, the edits of a document up to this size are listed outright.
_EAGER_CHARACTERS = 30_000


def lowering_actions(ls: Server, opened: OpenDocument, span: Span) -> Iterator[Json]:
    resolvable = "edit" in (
        ls.supports("text_document.code_action.resolve_support.properties") or ()
    )
    by_command = (
        ls.supports("workspace.apply_edit") and len(opened.document.source) > _EAGER_CHARACTERS
    )
    for offer in list(offers(opened.document, *span)):
        data = {"uri": opened.uri, "version": opened.version, **offer._asdict()}
        action = {"title": offer.title, "kind": f"refactor.rewrite.{offer.lowering}"}
        if resolvable:
            yield {**action, "data": data}
        elif by_command:
            command = {"title": offer.title, "command": _COMMAND, "arguments": [data]}
            yield {**action, "command": command}
        elif (outcome := _lowered(opened, data)).edits:
            yield {**action, "edit": ls.workspace_edit(opened, outcome.edits)}
        elif ls.supports("text_document.code_action.disabled_support"):
            yield {**action, "disabled": {"reason": _remark(opened, outcome)}}


@handles(types.CODE_ACTION_RESOLVE)
def resolve(ls: Server, action: types.CodeAction) -> Json:
    resolved = ls.protocol.plain(action)
    if action.data is not None and (edit := _edit(ls, action.data)):
        resolved["edit"] = edit
    return resolved


@executes(_COMMAND)
def apply(ls: Server, data: Json) -> None:
    if edit := _edit(ls, data):
        ls.protocol.ask(types.WORKSPACE_APPLY_EDIT, {"label": data.get("title"), "edit": edit})


def _edit(ls: Server, data: Json) -> Json | None:
    if not isinstance(data, dict) or data.get("lowering") not in NAMES:
        raise JsonRpcInvalidParams("this is not an action that the server offered")
    opened = ls.document(data["uri"], data["version"])
    outcome = _lowered(opened, data)
    if outcome.left or not outcome.edits:
        kind = types.MessageType.Info if outcome.edits else types.MessageType.Warning
        ls.tell(f"{data['lowering']}: {_remark(opened, outcome)}", kind)
    return ls.workspace_edit(opened, outcome.edits) if outcome.edits else None


def _lowered(opened: OpenDocument, data: Json) -> Outcome:
    start, end = data["span"]
    options = Options(tuple(data["tile"]) if data.get("tile") else None)
    return lower(opened.document, lowering_named(data["lowering"]), [(start, end)], options)


def _remark(opened: OpenDocument, outcome: Outcome) -> str:
    if outcome.failure or not outcome.left:
        return outcome.failure or "there is nothing to change"
    first, others = outcome.left[0], len(outcome.left) - 1
    line = opened.document.source.line_of(first.start) + 1
    more = f" (and {counted(others, 'other op')})" if others else ""
    return f"left {first.name} on line {line}{more}: {first.reason}"
