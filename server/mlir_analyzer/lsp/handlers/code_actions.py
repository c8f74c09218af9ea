"""The list of code actions at a place: quick fixes, lowerings, and updating CHECK lines."""

from collections.abc import Iterator

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from mlir_analyzer.features.fixes.quick_fixes import quick_fixes
from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lsp.diagnostics import diagnostic_json, findings_in_steps
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import executes, handles, in_steps
from mlir_analyzer.lsp.handlers.lowerings import lowering_actions
from mlir_analyzer.lsp.handlers.update_checks import update_actions
from mlir_analyzer.lsp.jobs import apart
from mlir_analyzer.lsp.server import Server
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.findings import Span

_KINDS = [types.CodeActionKind.QuickFix, types.CodeActionKind.RefactorRewrite]
_MOST_FINDINGS = 10
_COMMAND = "mlir-analyzer.fix"


@handles(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(_KINDS, resolve_provider=True))
@in_steps
def code_actions(
    ls: Server, opened: OpenDocument, params: types.CodeActionParams
) -> Steps[list[Json]]:
    span = opened.span(params.range)
    wanted = tuple(f"{getattr(kind, 'value', kind)}." for kind in params.context.only or ())
    actions: list[Json] = []
    if near := _near(opened, (yield from findings_in_steps(ls, opened)), span):
        actions += yield from apart(opened, lambda: list(_fix_actions(ls, opened, near)))
    if not wanted or any(kind.startswith("refactor.") for kind in wanted):
        actions += yield from lowering_actions(ls, opened, span)
    actions += update_actions(ls, opened, span)
    actions = [it for it in actions if not wanted or f"{it['kind']}.".startswith(wanted)]
    if ls.supports("text_document.code_action.code_action_literal_support"):
        return actions
    # Such a client takes only commands, whose edits the server must then ask it to make.
    usable = [it for it in actions if "disabled" not in it and ls.supports("workspace.apply_edit")]
    return [it.get("command") or _as_command(opened, it) for it in usable]


@executes(_COMMAND)
def apply_fix(ls: Server, data: Json) -> None:
    if not data.keys() >= {"uri", "version", "label", "edit"}:
        raise JsonRpcInvalidParams("this is not a fix that the server offered")
    ls.document(data["uri"], data["version"])
    ls.protocol.ask(types.WORKSPACE_APPLY_EDIT, {"label": data["label"], "edit": data["edit"]})


def _as_command(opened: OpenDocument, fix: Json) -> Json:
    title = fix["title"]
    data = {"uri": opened.uri, "version": opened.version, "label": title, "edit": fix["edit"]}
    return {"title": title, "command": _COMMAND, "arguments": [data]}


def _near(opened: OpenDocument, found: list[Diagnostic], span: Span) -> list[Diagnostic]:
    """The findings in the span, or else those on its lines."""
    source = opened.document.source
    first, last = map(source.line_of, span)
    start, end = source.line_start(first), source.line_start(last + 1)
    near = [it for it in found if start <= it.end and (it.start < end or it.start == span[1])]
    return [it for it in near if it.start <= span[1] and span[0] <= it.end] or near


def _fix_actions(ls: Server, opened: OpenDocument, near: list[Diagnostic]) -> Iterator[Json]:
    offered = set()
    prefers = ls.supports("text_document.code_action.is_preferred_support")
    for diagnostic in near[:_MOST_FINDINGS]:
        for fix in quick_fixes(opened.document, diagnostic):
            if tuple(fix.edits) not in offered:
                offered.add(tuple(fix.edits))
                yield {
                    "title": fix.title,
                    "kind": types.CodeActionKind.QuickFix.value,
                    "diagnostics": [diagnostic_json(ls, opened, diagnostic)],
                    **({"isPreferred": fix.safe} if prefers else {}),
                    "edit": ls.workspace_edit(opened, fix.edits),
                }
