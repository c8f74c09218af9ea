"""Lowerings as code actions. Listing them is cheap, and the edit is worked out when chosen."""

from collections.abc import Iterator

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from mlir_analyzer.features.lit.stale import stale_checks
from mlir_analyzer.features.lowerings import offers
from mlir_analyzer.features.refusals import ops_left, remarks
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.handlers import executes, handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server
from mlir_ir.findings import Span
from mlir_passes.lowering import Options, Outcome, lower
from mlir_passes.registry import NAMES, lowering_named

_COMMAND = "mlir-analyzer.lower"
_ACTION = "text_document.code_action"
# For a client that cannot resolve, the edits of a document up to this size are listed outright.
_EAGER_CHARACTERS = 30_000


def lowering_actions(ls: Server, opened: OpenDocument, span: Span) -> Iterator[Json]:
    literals = ls.supports(f"{_ACTION}.code_action_literal_support")
    resolved = ls.supports(f"{_ACTION}.resolve_support.properties") or ()
    resolvable = literals and ls.supports(f"{_ACTION}.data_support") and "edit" in resolved
    large = len(opened.document.source) > _EAGER_CHARACTERS
    by_command = ls.supports("workspace.apply_edit") and (large or not literals)
    for offer in list(offers(opened.document, *span)):
        data = {"uri": opened.uri, "version": opened.version, **offer._asdict()}
        refusal = data.pop("refusal")
        action: Json = {"title": offer.title, "kind": f"refactor.rewrite.{offer.lowering}"}
        if resolvable:
            action["data"] = data
        elif by_command and not refusal:
            action["command"] = {"title": offer.title, "command": _COMMAND, "arguments": [data]}
        elif literals and not refusal:
            outcome = _lowered(opened, data)
            if outcome.edits:
                action["edit"] = ls.workspace_edit(opened, outcome.edits)
                # The server never learns whether this action is chosen.
                if stale_checks(opened.document, offer.lowering, outcome.edits):
                    action["title"] += " (CHECK lines may go stale)"
            else:
                refusal = outcome
        if not refusal:
            yield action
        elif ls.supports(f"{_ACTION}.disabled_support"):
            reason = " ".join(remarks(offer.lowering, opened.document.source, refusal))
            yield {**action, "disabled": {"reason": reason}}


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
        _report(ls, opened, data["lowering"], outcome)
    if stale := stale_checks(opened.document, data["lowering"], outcome.edits):
        ls.tell(f"{stale}.", types.MessageType.Warning)
    return ls.workspace_edit(opened, outcome.edits) if outcome.edits else None


def _lowered(opened: OpenDocument, data: Json) -> Outcome:
    start, end = data["span"]
    options = Options(tuple(data["tile"]) if data.get("tile") else None)
    return lower(opened.document, lowering_named(data["lowering"]), [(start, end)], options)


def _report(ls: Server, opened: OpenDocument, lowering: str, outcome: Outcome) -> None:
    source = opened.document.source
    message = " ".join(remarks(lowering, source, outcome))
    kind = types.MessageType.Info if outcome.edits else types.MessageType.Warning
    if not ls.takes("opsLeft"):
        ls.tell(message, kind)
        return
    ops = [
        {"name": op.name, "reason": op.reason, "line": op.line, "lineAfter": op.line_after}
        for op in ops_left(source, outcome)
    ]
    params = {"uri": opened.uri, "type": kind.value, "message": message, "ops": ops}
    ls.protocol.notify("mlir-analyzer/opsLeft", params)
