"""The list of code actions at a place."""

from lsprotocol import types

from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.handlers.lowerings import lowering_actions
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server

_KINDS = [types.CodeActionKind.QuickFix, types.CodeActionKind.RefactorRewrite]


@handles(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(_KINDS, resolve_provider=True))
def code_actions(ls: Server, params: types.CodeActionParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    actions = list(lowering_actions(ls, opened, opened.span(params.range)))
    wanted = [f"{getattr(kind, 'value', kind)}." for kind in params.context.only or ()]
    return [it for it in actions if not wanted or f"{it['kind']}.".startswith(tuple(wanted))]
