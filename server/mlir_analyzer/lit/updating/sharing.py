"""Chooses the prefix of each directive, where RUN lines share some of theirs."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence

from mlir_analyzer.lit.updating.blocks import CheckBlock
from mlir_analyzer.lit.updating.writing import CheckLine

Prefixed = list[tuple[str, CheckLine]]


def prefixed(
    prefixes: Sequence[Sequence[str]],
    wanted: Sequence[Sequence[CheckBlock]],
    unused: set[str],
    starts: list[int],
) -> tuple[dict[int, Prefixed], set[int]]:
    """The directives by anchor, less those of the sections where RUN lines clash.

    `starts` are those of the sections, which the second result counts from 1.
    """
    lines: dict[int, list[list[CheckLine]]] = defaultdict(lambda: [[] for _ in prefixes])
    for index, found in enumerate(wanted):
        for block in found:
            lines[block.anchor][index] += block.lines
    new, clashes = {}, set()
    for anchor in sorted(lines):
        chosen = _shared(lines[anchor], prefixes, unused)
        if chosen is None:
            clashes.add(bisect(starts, anchor))
        else:
            new[anchor] = chosen
            unused -= {name for name, _ in chosen}
    return {at: it for at, it in new.items() if bisect(starts, at) not in clashes}, clashes


def _shared(
    wanted: Sequence[Sequence[CheckLine]], prefixes: Sequence[Sequence[str]], unused: set[str]
) -> Prefixed | None:
    """Gives each RUN line the directives that it wants, or None if its prefixes cannot.

    FileCheck refuses a prefix with no directive, so it uses as many of `unused` as it can.
    """
    named = list(dict.fromkeys(name for each in prefixes for name in each))
    widest = sorted(named, key=lambda name: -sum(name in each for each in prefixes))
    whole = _covered(wanted, prefixes, widest)
    if whole is None:
        return None
    choices = [whole]
    # A label that all have in common can use a prefix that the rest cannot.
    above, labels, below = zip(*map(_around_label, wanted), strict=True)
    orders = widest, sorted(widest, key=lambda name: name not in unused), widest[::-1]
    for order in orders if unused else ():
        pieces = (above, order), (labels, widest), (below, order)
        covers = [_covered(lines, prefixes, names) for lines, names in pieces]
        if None not in covers:
            choices.append([it for cover in covers for it in cover or ()])
    return min(choices, key=lambda choice: len(unused - {name for name, _ in choice}))


def _around_label(lines: Sequence[CheckLine]) -> tuple[Sequence[CheckLine], ...]:
    at = next((at for at, it in enumerate(lines) if it.suffix == "-LABEL"), 0)
    return lines[:at], lines[at : at + 1], lines[at + 1 :]


def _covered(
    wanted: Sequence[Sequence[CheckLine]], prefixes: Sequence[Sequence[str]], order: Sequence[str]
) -> Prefixed | None:
    left = {index for index, lines in enumerate(wanted) if lines}
    found: Prefixed = []
    for name in order:
        users = {index for index, each in enumerate(prefixes) if name in each}
        if users <= left and len({tuple(wanted[index]) for index in users}) == 1:
            found += [(name, line) for line in wanted[min(users)]]
            left -= users
    return None if left else found
