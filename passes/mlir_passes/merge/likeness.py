"""Says whether the user's text of an op still serves, and which names in it must change."""

from collections.abc import Iterable

from mlir_passes.merge.lineage import Lineage
from mlir_passes.merge.outline import Op, OpPart, all_parts
from mlir_passes.merge.values import Definition

Renames = dict[str, str]


def renames_in(lineage: Lineage, old: list[OpPart], new: list[OpPart]) -> Renames | None:
    """Those that make the parts before the passes into those after, if any do."""
    before, after = lineage.before, lineage.after
    if list(map(before.part_shape, old)) != list(map(after.part_shape, new)):
        return None
    return _renames(
        (value for part in old for value in before.filling[part]),
        (value for part in new for value in after.filling[part]),
    )


def renames_throughout(lineage: Lineage, source: Op, op: Op) -> Renames | None:
    """For an op with all that it holds."""
    used = renames_in(lineage, all_parts(source), all_parts(op))
    if used is None:
        return None
    old = [value for it in source.walk() for value in lineage.before.results[it]]
    new = [value for it in op.walk() for value in lineage.after.results[it]]
    return _renames(old, new, used) if len(old) == len(new) else None


def _renames(
    old: Iterable[Definition], new: Iterable[Definition], known: Renames | None = None
) -> Renames | None:
    renames = known or {}
    for was, value in zip(old, new, strict=True):
        if was.name and value.name:
            if renames.setdefault(was.name, value.name) != value.name:
                return None
        elif value.users and value.source is not was:
            return None
    return renames
