"""Makes one change of the thousands that an editor sends after a lowering or a formatting."""

from collections.abc import Sequence
from itertools import pairwise

from lsprotocol import types

from mlir_analyzer.lsp.documents import OpenDocument
from mlir_ir.syntax.edits import TextEdit, applied

Changes = Sequence[types.TextDocumentContentChangeEvent]

# A change costs about as much as building this many lines afresh.
_LINES_PER_CHANGE = 10
_FEW = 20


def merged(opened: OpenDocument, changes: Changes) -> Changes:
    """Only if they run from the end of the text to its start, so that none moves the next."""
    partial = [it for it in changes if isinstance(it, types.TextDocumentContentChangePartial)]
    if len(changes) <= _FEW or len(partial) < len(changes):
        return changes
    whole = types.Range(partial[-1].range.start, partial[0].range.end)
    if whole.end.line - whole.start.line > len(changes) * _LINES_PER_CHANGE:
        return changes
    ends = [end for it in partial[::-1] for end in (it.range.start, it.range.end)]
    if any((a.line, a.character) > (b.line, b.character) for a, b in pairwise(ends)):
        return changes
    edits = [TextEdit(*opened.span(it.range), it.text) for it in partial[::-1]]
    start, end = edits[0].start, edits[-1].end
    text = applied(opened.document.source.slice(start, end), edits, start)
    return [types.TextDocumentContentChangePartial(whole, text)]
