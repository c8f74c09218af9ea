"""Tells apart ops that have the same name and symbol, such as modules without a name."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from mlir_analyzer.features.dumps.copies import Tree
from mlir_analyzer.features.dumps.numbering import split


class Likeness:
    """It remembers what it has seen of one log, where most lines come many times."""

    def __init__(self) -> None:
        self.symbols = cache(self._symbols)
        self.shapes = cache(self._shapes)
        self._shape = cache(lambda text: hash(split(text)[0]))

    def between(self, old: Tree, new: Tree) -> float:
        """The share of their symbols that they have in common, plus the share of their lines."""
        symbols = _share(self.symbols(old), self.symbols(new))
        return symbols and symbols + _share(self.shapes(old), self.shapes(new))

    def closest(self, tree: Tree, among: list[Tree]) -> Tree:
        """Of those that are as close, the first."""
        if len(among) == 1 or self.shapes(among[0]) == self.shapes(tree):
            return among[0]
        return max(among, key=lambda it: self.between(it, tree))

    def paired(self, trees: Iterable[Tree], among: Iterable[Tree]) -> dict[Tree, Tree]:
        """For each tree that has one, a namesake of its own."""
        free: defaultdict[tuple[str, str], list[Tree]] = defaultdict(list)
        for other in among:
            free[other.key].append(other)
        pairs: dict[Tree, Tree] = {}
        for tree in trees:
            if namesakes := free[tree.key]:
                pairs[tree] = self.closest(tree, namesakes)
                namesakes.remove(pairs[tree])
        return pairs

    def _symbols(self, tree: Tree) -> frozenset[str]:
        return frozenset(it.key[1] for it in tree.walk()[1:] if it.key[1])

    def _shapes(self, tree: Tree) -> frozenset[int]:
        return frozenset(self._shape(line.text) for line in tree.lines())


def _share(old: frozenset[object], new: frozenset[object]) -> float:
    common = len(old & new)
    return common / (len(old) + len(new) - common) if old or new else 1
