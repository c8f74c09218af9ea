"""Ops, types, attributes and keywords that changed only their names."""

from collections.abc import Iterable, Iterator, Sequence

from mlir_ir.model.form import Form
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.model.section import Alias
from mlir_ir.ods.parser.unknown_ops import todays_name
from mlir_ir.ods.readings import accepts
from mlir_ir.ods.retired import REWORKED, respellings
from mlir_passes.rewriter.drafts import Patch
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.upgrade.aliases import unused_aliases
from mlir_passes.upgrade.editing import patch, patched_form, record


def rename(rewriter: Rewriter, op: Operation) -> bool:
    """Whether new names were all that the op needed."""
    if _binds_others(op.form):
        _rename_within(rewriter, _reach(op))
        return True
    patches = _patches(rewriter, op.form)
    if not patches or not accepts(patched_form(rewriter.dialects, op, patches)):
        return False
    record(rewriter, op, patches)
    return True


def rename_unused_aliases(rewriter: Rewriter, ops: Sequence[Operation]) -> None:
    _rename_aliases(rewriter, unused_aliases(rewriter, ops))


def _patches(rewriter: Rewriter, form: Form) -> list[Patch]:
    patches = [Patch(start, end, [text]) for start, end, text in respellings(form.text)]
    dialects = rewriter.dialects
    retired = form.definition and not dialects.op(form.name) and form.name not in REWORKED
    if retired and (name := todays_name(form.name, dialects)):
        new = Patch(*form.span, [f'"{name}"' if form.generic else name])
        return [new, *(it for it in patches if it.start >= new.end)]
    return patches


def _binds_others(form: Form) -> bool:
    """A type must change wherever its values go, and an alias for all that use it."""
    return _has_old_alias(form) or any(it.text[0] == "!" for it in respellings(form.text))


def _has_old_alias(form: Form) -> bool:
    return any(term and any(respellings(term.text)) for term in form.aliases.values())


def _reach(op: Operation) -> Region:
    """The smallest region around an op that no value of an old type enters or leaves."""
    region = op.block.region
    while region.parent:
        closed = region.scope.manner.isolated and not _binds_others(region.parent.form)
        if closed and not any(it.form and _has_old_alias(it.form) for it in _units(region)):
            break
        region = region.parent.block.region
    return region


def _units(region: Region) -> Iterator[Operation | Block]:
    yield from region.blocks
    for op in region.walk():
        yield op
        yield from (block for body in op.bodies for block in body.blocks)


def _rename_within(rewriter: Rewriter, region: Region) -> None:
    for unit in _units(region):
        if unit.form and _binds_others(unit.form):
            patches = _patches(rewriter, unit.form)
            if isinstance(unit, Operation):
                patch(rewriter, unit, patches)
            else:
                record(rewriter, unit, patches)
    if region.parent is None:
        aliases = region.scope.section.aliases.values()
        _rename_aliases(rewriter, (alias for namesakes in aliases for alias in namesakes))


def _rename_aliases(rewriter: Rewriter, aliases: Iterable[Alias]) -> None:
    for alias in aliases:
        base = rewriter.document.source.span(alias.segment)[0]
        if edits := list(respellings(alias.segment.text)):
            rewriter.patches[alias] = [Patch(base + a, base + b, [text]) for a, b, text in edits]
