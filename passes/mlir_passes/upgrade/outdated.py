"""Finds the ops to upgrade, from what the analysis already knows."""

from collections.abc import Iterator

from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.analysis.rereading import reading
from mlir_ir.findings import Span
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.retired import LAPSED, UNSEEN, respellings
from mlir_ir.releases import CURRENT, RELEASES, is_older


def unpinned(document: Document) -> Document:
    """The text with every release accepted. The one to write is that analysis's own."""
    dialects, memo = document.plans.dialects, document.source.memo
    if len(dialects.accepted) > 1:
        return document
    if unpinned not in memo:
        target = CURRENT if is_older(dialects.release, CURRENT) else dialects.release
        memo[unpinned] = Document(document.text, Plans(dialects.unpinned(target)))
    twin: Document = memo[unpinned]
    return twin


def old_form(op: Operation) -> Form | None:
    """An older release's reading, if the analysis's own rejects the op or ignores a part of it."""
    form = op.form
    own = form.dialects.accepted[0]
    if form.formerly:
        return form.formerly
    if is_older(form.release, own):
        return form if op.plan.accepted else None
    if not op.plan.accepted or own == RELEASES[0]:
        return None
    unread = not form.understood or any(region.opaque for region in form.regions)
    if (unread or any(word in form.text for word in UNSEEN)) and any(respellings(form.text)):
        return form
    if unread:
        return None
    old = reading(op.plan, RELEASES[0]) if any(name in form.text for name in LAPSED) else None
    return old if old and (_inherent(old) - _inherent(form)) & LAPSED else None


def _inherent(form: Form) -> set[str]:
    return form.attributes.keys() - form.discardable().keys()


def is_outdated(op: Operation) -> bool:
    return old_form(op) is not None


def outdated_ops(document: Document, span: Span) -> Iterator[Operation]:
    source = document.source
    suspects = {
        *document.rejected_by_first(),
        *(it for it in document.faulty() if isinstance(it, Operation)),
        *document.ops_mentioning(UNSEEN, *span),
    }
    found = (op for op in suspects if is_outdated(op))
    inside = (op for op in found if span[0] <= source.span(op.segment)[0] < span[1])
    return iter(sorted(inside, key=lambda op: op.segment.order))
