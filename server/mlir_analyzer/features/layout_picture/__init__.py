"""The picture of the layout under the cursor, or why there can be none."""

from mlir_analyzer.features.layout_picture.grids import Picture
from mlir_analyzer.features.layout_picture.xegpu import picture_of
from mlir_analyzer.features.lookup.descriptors import (
    descriptor_at,
    distribution_at,
    inferred_from,
    view_of,
)
from mlir_analyzer.features.lookup.extents import op_at
from mlir_analyzer.features.lookup.names import Owner, name_at, scope_of
from mlir_analyzer.features.lookup.triton import LaidOut, has_layout, laid_out_at
from mlir_ir.analysis.document import Document
from mlir_ir.dialects.xegpu.distribution import Distribution, layout_of, stated_layouts
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.section import Alias


def picture_at(document: Document, offset: int) -> Picture | None:
    """Of what is under the cursor, or else of what the op there gives or uses."""
    if distribution := distribution_at(document, offset):
        return _of_distribution(document, distribution)
    if descriptor := descriptor_at(document, offset):
        return picture_of(descriptor.view)
    if laid_out := laid_out_at(document, offset):
        return _of_triton(laid_out)
    name, owner = name_at(document, offset), document.owner_at(offset)
    target = name.target if name else None
    target = target.declarer if isinstance(target, Value) and target.op else target
    op = op_at(document, offset)
    # The blank lines in a region are not its op's.
    if op and op.bodies and op is not owner:
        op = None
    for each in (target, owner, op):
        if isinstance(each, Owner) and (picture := _unreadable(each)):
            return picture
    return _of_op(document, op) if op else None


def _of_distribution(document: Document, distribution: Distribution) -> Picture:
    picture = picture_of(distribution)
    if distribution.origin:
        note = f"The layout is inferred from {inferred_from(document, distribution.origin)}."
        return picture._replace(notes=[note, *picture.notes])
    return picture


def _of_op(document: Document, op: Operation) -> Picture | None:
    form = op.form
    for _, distribution in stated_layouts(form):
        return picture_of(distribution)
    for value in () if op.bodies else filter(None, (*op.results, *op.operands)):
        if (found := layout_of(value, memo=document.source.memo)) and found.origin:
            return _of_distribution(document, found)
    types = [] if op.bodies else [each.type for each in (*form.results, *form.operands)]
    if type_ := next(filter(has_layout, types), None):
        return _of_triton(LaidOut(type_))
    return next((picture_of(view) for view in map(view_of, types) if view), None)


def _of_triton(subject: LaidOut) -> Picture:
    from mlir_analyzer.features.layout_picture import triton  # Other files never need it.

    return triton.picture_of(subject)


def _unreadable(owner: Owner) -> Picture | None:
    """A type with a faulty layout is unknown, so its fault is sought in the aliases behind it."""
    aliases = scope_of(owner).section.aliases
    pending, seen = [owner], {owner}
    while pending:
        each = pending.pop()
        if isinstance(each, Alias):
            title, findings, used = each.name, [each.fault], each.uses
        elif each.form:
            title, used = each.form.name, each.form.aliases
            findings = [] if each.form.understood else list(each.form.findings)
        else:
            continue
        for finding in findings:
            if finding and finding.code == "invalid-layout":
                return Picture(title, [], finding.message, [])
        behind = [alias for name in used for alias in aliases.get(name, ())[:1]]
        pending += [alias for alias in behind if alias not in seen]
        seen.update(behind)
    return None
