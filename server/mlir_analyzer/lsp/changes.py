"""Makes the client's changes, of which it sends thousands after a lowering or a formatting."""

from collections.abc import Sequence

from lsprotocol import types

from mlir_analyzer.features.diagnostics.opt_findings import moved
from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import TextEdit, applied, narrowed

Changes = Sequence[types.TextDocumentContentChangeEvent]

# A change costs about as much as building this many lines afresh.
_LINES_PER_CHANGE = 10
_FEW = 20
# An edit is scanned in one step, and a new document in steps of about this many characters.
_LONG = 250_000


def make_changes(opened: OpenDocument, changes: Changes) -> Steps[None]:
    if edit := (yield from _merged(opened, changes)):
        _make(opened, edit)
        return
    for index, change in enumerate(changes):
        if index:
            yield
        if isinstance(change, types.TextDocumentContentChangePartial):
            _make(opened, TextEdit(*opened.span(change.range), change.text))
        else:
            old = opened.document.text
            opened.opt_findings = []
            _make(opened, narrowed(old, TextEdit(0, len(old), change.text)))


def _make(opened: OpenDocument, edit: TextEdit) -> None:
    document, (start, end, text) = opened.document, edit
    if len(text) > max(_LONG, len(document.source) // 2):
        opened.document = Document(applied(document.text, [edit]), document.plans)
        opened.script = None
    else:
        document.edit(start, end, text)
    opened.opt_findings = moved(opened.opt_findings, start, end, len(text))


def _merged(opened: OpenDocument, changes: Changes) -> Steps[TextEdit | None]:
    """Only if they run from the end of the text to its start, so that none moves the next."""
    partial = [it for it in changes if isinstance(it, types.TextDocumentContentChangePartial)]
    if len(changes) <= _FEW or len(partial) < len(changes):
        return None
    if partial[0].range.end.line - partial[-1].range.start.line > len(changes) * _LINES_PER_CHANGE:
        return None
    edits: list[TextEdit] = []
    reached = types.Position(0, 0)
    for change in reversed(partial):
        if not reached <= change.range.start <= change.range.end:
            return None
        reached = change.range.end
        edits.append(TextEdit(*opened.span(change.range), change.text))
        yield
    start, end = edits[0].start, edits[-1].end
    return TextEdit(start, end, applied(opened.document.source.slice(start, end), edits, start))
