"""Aliases that the target release cannot read, and that nothing needs any more."""

from collections.abc import Iterator, Sequence

from mlir_ir.analysis.aliases import mentioned_by
from mlir_ir.dialects.xegpu.descriptors import SCATTER
from mlir_ir.model.operation import Operation
from mlir_ir.model.section import Alias, Section
from mlir_ir.releases import is_older
from mlir_passes.rewriter.drafts import Patch, flattened
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.upgrade.outdated import is_outdated


def drop_scattered_aliases(rewriter: Rewriter, ops: Sequence[Operation]) -> None:
    for alias in unused_aliases(rewriter, ops):
        if SCATTER in alias.value.text:
            rewriter.patches[alias] = [Patch(*rewriter.document.source.span(alias.segment), ())]


def unused_aliases(rewriter: Rewriter, ops: Sequence[Operation]) -> Iterator[Alias]:
    """Those that lose their last user, and the rest too if all of their section is upgraded."""
    chosen = set(ops)
    for section in rewriter.document.sections:
        old = [
            alias
            for alias, *_ in section.aliases.values()
            if alias.value.release and is_older(alias.value.release, rewriter.dialects.release)
        ]
        if not old:
            continue
        kept, lost = _names_used(rewriter, section)
        kept.update(it.name for it in old if it.name in lost and _is_written(rewriter, it))
        whole = is_wholly_chosen(section, chosen)
        kept.update(
            name for it, *_ in section.aliases.values() if it not in old for name in it.uses
        )
        # An alias names only those before it.
        for alias in sorted(old, key=lambda alias: alias.segment.order, reverse=True):
            goes = alias.name not in kept and (whole or alias.name in lost)
            (lost if goes else kept).update(mentioned_by(alias))
            if goes:
                yield alias


def is_wholly_chosen(section: Section, chosen: set[Operation]) -> bool:
    return all(op in chosen or not is_outdated(op) for op in section.region.walk())


def _is_written(rewriter: Rewriter, alias: Alias) -> bool:
    """Whether a new op has its type, as a loop does that carries a descriptor which is left."""
    ops = (op for builder in rewriter.builders for op in flattened(builder.items))
    return any(it.type.text == alias.value.text for op in ops for it in (*op.inputs(), *op.results))


def _names_used(rewriter: Rewriter, section: Section) -> tuple[set[str], set[str]]:
    """The aliases that are named by the text that stays, and by the text that goes."""
    kept: set[str] = set()
    lost: set[str] = set()
    for op in section.region.walk():
        replaced = op in rewriter.replaced
        (lost if replaced else kept).update(op.form.aliases)
        for body in op.bodies:
            for block in body.blocks:
                relabelled = replaced and block is body.blocks[0]
                (lost if relabelled else kept).update(block.form.aliases if block.form else ())
    return kept, lost
