"""Lowerings as code actions. Listing them is cheap, and the edit is worked out when chosen."""

from concurrent.futures import Future
from typing import NamedTuple

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from mlir_analyzer.features.lit.stale import stale_checks
from mlir_analyzer.features.lookup.extents import op_at
from mlir_analyzer.features.lookup.functions import function_around
from mlir_analyzer.features.lowerings import Offer, offers
from mlir_analyzer.features.refusals import ops_left, remarks
from mlir_analyzer.features.steps import Steps, collected
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Encoded, Json, encoded
from mlir_analyzer.lsp.handlers import executes, field, handles
from mlir_analyzer.lsp.jobs import apart
from mlir_analyzer.lsp.server import Server
from mlir_ir.analysis.places import extent
from mlir_ir.findings import Span
from mlir_passes.lowering import Options, Outcome, lower_in_turn
from mlir_passes.registry import NAMES, lowering_named

_COMMAND = "mlir-analyzer.lower"
_ACTION = "text_document.code_action"
# For a client that cannot resolve, the edits of a document up to this size are listed outright.
_EAGER_CHARACTERS = 30_000
_LONG_KERNEL = 100_000


class _Lowered(NamedTuple):
    """`remarks` is empty if there is an edit and no op is left."""

    edit: Encoded | None
    remarks: str
    left: Encoded
    stale: str | None


def lowering_actions(ls: Server, opened: OpenDocument, span: Span) -> Steps[list[Json]]:
    yield from _prepared(opened)
    literals = ls.supports(f"{_ACTION}.code_action_literal_support")
    resolved = ls.supports(f"{_ACTION}.resolve_support.properties") or ()
    resolvable = literals and ls.supports(f"{_ACTION}.data_support") and "edit" in resolved
    large = len(opened.document.source) > _EAGER_CHARACTERS
    by_command = ls.supports("workspace.apply_edit") and (large or not literals)
    actions = []
    for offer in (yield from _offers(opened, span)):
        data = {"uri": opened.uri, "version": opened.version, **offer._asdict()}
        refusal = data.pop("refusal")
        reason = _remarks(opened, offer.lowering, refusal) if refusal else ""
        last = offer.lowering.rpartition(",")[2]
        action: Json = {"title": offer.title, "kind": f"refactor.rewrite.{last}"}
        if resolvable:
            action["data"] = data
        elif by_command and not reason:
            action["command"] = {"title": offer.title, "command": _COMMAND, "arguments": [data]}
        elif literals and not reason:
            lowered = yield from _lowered(ls, opened, data)
            if lowered.edit:
                action["edit"] = lowered.edit
                # The server never learns whether this action is chosen.
                if lowered.stale:
                    action["title"] += " (CHECK lines may go stale)"
            else:
                reason = lowered.remarks
        if not reason:
            actions.append(action)
        elif ls.supports(f"{_ACTION}.disabled_support"):
            actions.append({**action, "disabled": {"reason": reason}})
    return actions


@handles(types.CODE_ACTION_RESOLVE)
def resolve(ls: Server, action: types.CodeAction) -> Json | Future[Encoded]:
    resolved = ls.protocol.plain(action)
    if action.data is None:
        return resolved
    opened = _document(ls, resolved["data"])

    def steps() -> Steps[Json]:
        edit = yield from _edit(ls, opened, resolved["data"])
        return {**resolved, "edit": edit} if edit else resolved

    return ls.jobs.answer([opened], steps)


@executes(_COMMAND)
def apply(ls: Server, data: Json) -> Future[None]:
    opened = _document(ls, data)

    def steps() -> Steps[None]:
        if edit := (yield from _edit(ls, opened, data)):
            ls.protocol.ask(types.WORKSPACE_APPLY_EDIT, {"label": data.get("title"), "edit": edit})

    return ls.jobs.start([opened], steps)


def _document(ls: Server, data: Json) -> OpenDocument:
    if not set(field(data, str, "lowering").split(",")) <= set(NAMES):
        raise JsonRpcInvalidParams("this is not an action that the server offered")
    return ls.document(field(data, str, "uri"), field(data, int, "version"))


def _prepared(opened: OpenDocument) -> Steps[None]:
    """Loads the lowerings, and finds the releases that what they write must fit."""
    yield from collected(map(lowering_named, NAMES))
    yield from opened.document.survey()


def _offers(opened: OpenDocument, span: Span) -> Steps[list[Offer]]:
    """One offer for XeGPU ops may follow a descriptor through its whole function."""
    document, source = opened.document, opened.document.source
    op = op_at(document, span[0])
    if function := op and function_around(op):
        start, end = extent(source, function)
        if end - start > _LONG_KERNEL and any(source.near(["xegpu."], start, end)):
            return apart(opened, lambda: list(offers(document, *span)))
    return collected(offers(document, *span))


def _edit(ls: Server, opened: OpenDocument, data: Json) -> Steps[Encoded | None]:
    yield from _prepared(opened)
    lowered = yield from _lowered(ls, opened, data)
    if lowered.remarks:
        _report(ls, opened, lowered)
    if lowered.stale:
        ls.tell(f"{lowered.stale}.", types.MessageType.Warning)
    return lowered.edit


def _lowered(ls: Server, opened: OpenDocument, data: Json) -> Steps[_Lowered]:
    document, names, (start, end) = opened.document, data["lowering"], data["span"]
    options = Options(tuple(data["tile"]) if data.get("tile") else None)

    def work() -> _Lowered:
        lowerings = [lowering_named(name) for name in names.split(",")]
        outcome = lower_in_turn(document, lowerings, (start, end), options)
        left = [
            {"name": op.name, "reason": op.reason, "line": op.line, "lineAfter": op.line_after}
            for op in ops_left(document.source, outcome)
        ]
        return _Lowered(
            encoded(ls.workspace_edit(opened, outcome.edits)) if outcome.edits else None,
            _remarks(opened, names, outcome) if outcome.left or not outcome.edits else "",
            encoded(left),
            stale_checks(document, names, outcome.edits),
        )

    yield
    return (yield from apart(opened, work))


def _remarks(opened: OpenDocument, lowering: str, outcome: Outcome) -> str:
    return " ".join(remarks(lowering, opened.document.source, outcome))


def _report(ls: Server, opened: OpenDocument, lowered: _Lowered) -> None:
    kind = types.MessageType.Info if lowered.edit else types.MessageType.Warning
    if ls.takes("opsLeft"):
        params = {"uri": opened.uri, "type": kind.value, "message": lowered.remarks}
        ls.protocol.notify("mlir-analyzer/opsLeft", {**params, "ops": lowered.left})
    else:
        ls.tell(lowered.remarks, kind)
