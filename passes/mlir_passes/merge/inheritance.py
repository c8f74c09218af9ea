"""Says which value before the passes each value after them stands for."""

from collections.abc import Iterable
from itertools import islice

from mlir_passes.merge.lineage import Lineage
from mlir_passes.merge.outline import Op
from mlir_passes.merge.values import Definition, Definitions


def inherit_values(lineage: Lineage) -> None:
    """Sets `source`, from the surest clue to the least sure. No two values get the same one."""
    before, after = lineage.before, lineage.after
    results = [value for values in after.results.values() for value in values]
    taken = {value.source for value in (*results, *after.declared())}

    def inherit(pairs: Iterable[tuple[Definition, Definition]]) -> None:
        for old, new in pairs:
            if not new.source and old not in taken and old.printed[0] == new.printed[0]:
                new.source = old
                taken.add(old)

    def in_order(
        old: list[Definition], new: list[Definition]
    ) -> Iterable[tuple[Definition, Definition]]:
        return zip(old, new, strict=True) if len(old) == len(new) else ()

    located = {it.origin: it for it in before.declared() if it.origin is not None}
    same_place = [(located[it.origin], it) for it in after.declared() if it.origin in located]
    inherit(pair for pair in same_place if lineage.share_function(pair[0].op, pair[1].op))
    for block, was in lineage.blocks.items():
        inherit(zip(before.labels[was][:1], after.labels[block][:1], strict=False))

    heirs = lineage.heirs.items()
    # What an unchanged op now uses should have the name that its text has.
    for source, op in heirs:
        if op in lineage.alike:
            uses = in_order(before.mentioned(source), after.mentioned(op))
            inherit((old, new) for old, new in uses if _may_replace(lineage, old, new))
    for source, op in heirs:
        if op not in lineage.alike:
            pairs = in_order(before.results[source], after.results[op])
            inherit((old, new) for old, new in pairs if lineage.escapes(new))
            inherit(in_order(*_comparable_arguments(lineage, source, op)))
    for block, was in lineage.blocks.items():
        inherit(in_order(before.labels[was], after.labels[block]))
    for source, op in heirs:
        if op not in lineage.alike:
            uses = in_order(before.operands(source), after.operands(op))
            inherit((old, new) for old, new in uses if lineage.sources.get(new.op) is old.op)
    for source, op in heirs:
        # A loop's variable comes first, whatever the loop carries besides.
        inherit(islice(zip(*_comparable_arguments(lineage, source, op), strict=False), 1))
        if op.name == source.name:
            # A pack keeps its name whichever of its results are left.
            pack = [value for value in before.results[source] if "#" in (value.name or "")]
            inherit(zip(pack, after.results[op], strict=False))
    inherit(same_place)


def _comparable_arguments(
    lineage: Lineage, source: Op, op: Op
) -> tuple[list[Definition], list[Definition]]:
    """Of two different ops, only those that their first lines declare, as loops do."""

    def arguments(values: Definitions, of: Op) -> list[Definition]:
        first_line = values.filling[of.parts[0]]
        return [it for it in values.arguments[of] if op.name == source.name or it in first_line]

    return arguments(lineage.before, source), arguments(lineage.after, op)


def _may_replace(lineage: Lineage, old: Definition, new: Definition) -> bool:
    """An op that has a name of its own to inherit does not take that of one folded into it."""
    source = lineage.sources.get(new.op) if lineage.is_heir(new.op) else None
    return source is None or source is old.op or not lineage.before.results.get(source)
