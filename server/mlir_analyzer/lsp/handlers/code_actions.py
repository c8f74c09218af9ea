"""The list of code actions at a place: quick fixes, and then lowerings."""

from collections.abc import Iterator

from lsprotocol import types

from mlir_analyzer.features.diagnostics.findings import findings
from mlir_analyzer.features.fixes.quick_fixes import quick_fixes
from mlir_analyzer.lsp.diagnostics import diagnostic_json
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.handlers.lowerings import lowering_actions
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server
from mlir_ir.findings import Span

_KINDS = [types.CodeActionKind.QuickFix, types.CodeActionKind.RefactorRewrite]
_MOST_FINDINGS = 10


@handles(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(_KINDS, resolve_provider=True))
def code_actions(ls: Server, params: types.CodeActionParams) -> list[Json]:
    opened = ls.document(params.text_document.uri)
    span = opened.span(params.range)
    actions = [*_fix_actions(ls, opened, span), *lowering_actions(ls, opened, span)]
    wanted = [f"{getattr(kind, 'value', kind)}." for kind in params.context.only or ()]
    return [it for it in actions if not wanted or f"{it['kind']}.".startswith(tuple(wanted))]


def _fix_actions(ls: Server, opened: OpenDocument, span: Span) -> Iterator[Json]:
    """For the findings in the span, or else for those on its lines."""
    document, source = opened.document, opened.document.source
    first, last = map(source.line_of, span)
    start, end = source.line_start(first), source.line_start(last + 1)
    found = findings(document, rules=opened.rules)
    near = [it for it in found if start <= it.end and (it.start < end or it.start == span[1])]
    near = [it for it in near if it.start <= span[1] and span[0] <= it.end] or near
    offered = set()
    for diagnostic in near[:_MOST_FINDINGS]:
        for fix in quick_fixes(document, diagnostic):
            if tuple(fix.edits) not in offered:
                offered.add(tuple(fix.edits))
                yield {
                    "title": fix.title,
                    "kind": types.CodeActionKind.QuickFix.value,
                    "diagnostics": [diagnostic_json(opened, diagnostic)],
                    "isPreferred": fix.safe,
                    "edit": ls.workspace_edit(opened, fix.edits),
                }
