"""The two ways to change an op, each refused unless the target release accepts the result."""

from collections.abc import Mapping, Sequence

from mlir_ir.analysis.places import Places
from mlir_ir.model.attributes import Attribute
from mlir_ir.model.draft import Draft, Ref
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Block, Operation
from mlir_ir.model.term import Term
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.printer import print_op
from mlir_ir.ods.reader import read_form
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.retired import respellings
from mlir_ir.ods.spelling import attribute_from, type_from
from mlir_ir.releases import named
from mlir_ir.syntax.edits import TextEdit, applied
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue, NewOp, NewRegion, NewValue, Patch
from mlir_passes.rewriter.rewriter import Refusal, Rewriter


def patch(rewriter: Rewriter, op: Operation, patches: Sequence[Patch]) -> None:
    """Changes parts of an op's text. The patches are in order, at offsets in its form."""
    _require_accepted(patched_form(rewriter.dialects, op, patches))
    record(rewriter, op, patches)


def record(rewriter: Rewriter, unit: Operation | Block, patches: Sequence[Patch]) -> None:
    places = Places(rewriter.document.source, unit)
    rewriter.patches[unit] = [Patch(*places.span(it[:2]), it.parts) for it in patches]


def patched_form(dialects: Dialects, op: Operation, patches: Sequence[Patch]) -> Form:
    edits = [
        TextEdit(start, end, "".join(it if isinstance(it, str) else "%" for it in parts))
        for start, end, parts in patches
    ]
    aliases = {name: respelt(term, dialects) for name, term in op.form.aliases.items() if term}
    scope = op.block.region.scope
    environment = Environment(dialects, aliases, scope.section.partial)
    return read_form(applied(op.form.text, edits), environment, scope.manner.dialect)


def respelt(term: Term, dialects: Dialects) -> Term:
    """A type or an attribute under today's names."""
    if not (edits := list(respellings(term.text))):
        return term
    read = attribute_from if isinstance(term, Attribute) else type_from
    return read(applied(term.text, edits), dialects)


def verified(op: NewOp, dialects: Dialects) -> NewOp:
    """An op with regions is left to the analysis of the whole result."""
    if not op.regions:
        groups = {name: [Ref("%", it.type) for it in each] for name, each in op.operands.items()}
        types = [result.type for result in op.results]
        text = print_op(Draft(op.name, groups, types, op.attributes, (), op.successors), dialects)
        _require_accepted(read_form(text, Environment(dialects, partial=True)))
    return op


def rebuild(
    build: Builder,
    name: str,
    groups: Mapping[str, Sequence[AnyValue]],
    attributes: Mapping[str, Attribute],
) -> None:
    """Replaces the anchor by an op with its results, regions and successors."""
    op, regions = build.anchor, []
    assert isinstance(op, Operation)
    for region in op.regions:
        olds = region.blocks[0].arguments if region.blocks else ()
        arguments = [NewValue(old.type, old.name, None, old.location) for old in olds]
        build.rewriter.replacements.update(zip(olds, arguments, strict=True))
        regions.append(NewRegion(arguments, region))
    labels, types = [it.label for it in op.form.successors], [it.type for it in op.form.results]
    rebuilt = build.op(name, groups, types, attributes, regions=regions, successors=labels)
    keep_result_names(op, verified(rebuilt, build.rewriter.dialects))
    build.replace(*rebuilt.results)


def keep_result_names(old: Operation, new: NewOp) -> None:
    """Results that had one name between them, or none, still do."""
    if not old.form.result_names:
        for result in new.results:
            result.hint = ""
    elif len(old.form.result_names) == 1 and len(new.results) > 1:
        new.pack = old.names[0]


def _require_accepted(form: Form) -> None:
    for finding in form.findings:
        if finding.severity == "error":
            raise Refusal(f"{named(form.release)} would reject it: {finding.message}")
