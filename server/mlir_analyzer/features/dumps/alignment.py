"""Which line of one copy became which of the next, and both as texts that differ only there."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence

from mlir_analyzer.features.dumps.copies import Line, Tree
from mlir_analyzer.features.dumps.matching import Matcher
from mlir_analyzer.features.dumps.numbering import Numbered, numbered

# For each row, keys from the most telling to the least.
_Keys = Sequence[Sequence[Hashable]]


def successors(old: Tree, new: Tree) -> dict[Line, Line]:
    before, after = numbered(old), numbered(new)
    return {before.rows[a].line: after.rows[b].line for a, b in _pairs(before, after)}


def sides(old: Tree, new: Tree) -> tuple[str, str]:
    """The old copy takes the new one's names, so that renumbering does not show."""
    before, after = numbered(old), numbered(new)
    return _text(before, _renamed(before, after)), _text(after, after.names)


def _pairs(before: Numbered, after: Numbered) -> list[tuple[int, int]]:
    """Rows that stayed, moved, or changed but are still the same kind of op."""
    old, new = _keys(before), _keys(after)
    pairs: list[tuple[int, int]] = []
    rest = range(len(before.rows)), range(len(after.rows))
    gaps: list[tuple[Sequence[int], Sequence[int]]] = [rest]
    for level, (old_keys, new_keys) in enumerate(zip(old, new, strict=True)):
        gaps = [part for gap in gaps for part in _in_order(old_keys, new_keys, *gap, pairs)]
        if not level:
            moved = list(_moved(old_keys, new_keys, gaps))
            pairs += moved
            gone, come = {a for a, _ in moved}, {b for _, b in moved}
            gaps = [
                ([a for a in left if a not in gone], [b for b in right if b not in come])
                for left, right in gaps
            ]
    return pairs + list(_moved(old[1], new[1], gaps))


def _keys(copy: Numbered) -> _Keys:
    """What an op computes from what, its text without names, and its name."""
    origins: dict[int, int] = {}
    computed: list[int] = []
    for row in copy.rows:
        key = hash((row.pieces, *(origins.get(it, 0) for it in row.values[row.defined :])))
        for slot, value in enumerate(row.values):
            if slot < row.defined or value not in origins:
                origins[value] = hash((key, slot))
        computed.append(key)
    names = [row.line.op_name or row.line.kind for row in copy.rows]
    return computed, [row.pieces for row in copy.rows], names


def _in_order(
    old: Sequence[Hashable],
    new: Sequence[Hashable],
    left: Sequence[int],
    right: Sequence[int],
    pairs: list[tuple[int, int]],
) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    """Adds the rows with equal keys to `pairs`, and gives the gaps between them."""
    if not left or not right:
        yield left, right
        return
    matcher = Matcher([old[at] for at in left], [new[at] for at in right])
    for tag, low, high, start, end in matcher.get_opcodes():
        if tag == "equal":
            pairs += zip(left[low:high], right[start:end], strict=True)
        else:
            yield left[low:high], right[start:end]


def _moved(
    old: Sequence[Hashable],
    new: Sequence[Hashable],
    gaps: list[tuple[Sequence[int], Sequence[int]]],
) -> Iterator[tuple[int, int]]:
    waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for at in (at for left, _ in gaps for at in left):
        waiting[old[at]].append(at)
    for at in (at for _, right in gaps for at in right):
        if waiting[new[at]]:
            yield waiting[new[at]].popleft(), at


def _renamed(before: Numbered, after: Numbered) -> list[str]:
    """A value goes by its definition, or else by its uses. One that is gone gets a free name."""
    rows = [(before.rows[a], after.rows[b]) for a, b in _pairs(before, after)]
    definitions = [(a.values[: a.defined], b.values[: b.defined]) for a, b in rows]
    uses = [(a.values, b.values) for a, b in rows if len(a.values) == len(b.values)]
    becomes: dict[int, int] = {}
    taken: set[int] = set()
    for olds, news in [*definitions, *uses]:
        for old, new in zip(olds, news, strict=False):
            fits = before.names[old][0] == after.names[new][0]
            if fits and old not in becomes and new not in taken:
                becomes[old] = new
                taken.add(new)
    used = {(before.units[old], after.names[new]) for old, new in becomes.items()}
    return [
        after.names[becomes[value]] if value in becomes else _free(name, before.units[value], used)
        for value, name in enumerate(before.names)
    ]


def _free(name: str, unit: int, used: set[tuple[int, str]]) -> str:
    while (unit, name) in used:
        name = f"{name[0]}old_{name[1:]}"
    return name


def _text(copy: Numbered, names: list[str]) -> str:
    lines = []
    for row in copy.rows:
        named = (names[it] + piece for it, piece in zip(row.values, row.pieces[1:], strict=True))
        margin = "  " * row.depth
        lines.append(margin + "".join([row.pieces[0], *named]).replace("\n", f"\n{margin}") + "\n")
    return "".join(lines)
