"""The latest copy of each function and module, whether it was dumped alone or inside another."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from mlir_analyzer.features.dumps.copies import Dump, Tree
from mlir_analyzer.features.dumps.numbering import split

T = TypeVar("T")
# A pass goes on to the next of several like ops more often than it runs twice on one.
_REPEAT_PENALTY = 0.5


class Latest:
    def __init__(self) -> None:
        self._by_key: defaultdict[tuple[str, str], dict[Tree, None]] = defaultdict(dict)
        self._replaced: dict[Tree, Tree] = {}
        # Those that have not been seen inside another.
        self._outermost: dict[Tree, None] = {}
        # The dump in which each was printed.
        self.dump_of: dict[Tree, Dump] = {}

    def find(self, dump: Dump) -> Tree | None:
        """The op of which a dump is a new copy."""
        trees = list(self._by_key[dump.tree.key])
        if len(trees) < 2:
            return next(iter(trees), None)

        def rank(tree: Tree) -> float:
            last = self.dump_of[tree]
            repeats = last.tree is tree and last.banner == dump.banner
            return likeness(self.now(tree), dump.tree) - _REPEAT_PENALTY * repeats

        return max(trees, key=rank)

    def now(self, tree: Tree) -> Tree:
        """With all that has been dumped of its parts since."""
        return tree.replacing(self._replaced, again=True)

    def parts(self, tree: Tree) -> list[Tree]:
        """The latest copies of it and of the ops within it."""
        while tree in self._replaced:
            tree = self._replaced[tree]
        inner = (item for item in tree.items if isinstance(item, Tree))
        return [tree, *(part for item in inner for part in self.parts(item))]

    def strays(self, new: Tree, old: Tree | None) -> list[Tree]:
        """The ops that have only been dumped alone, and now prove to be or have been in `new`."""
        others = [it for it in self._outermost if it is not old and it.key != new.key]
        inner = new.walk()[1:] if others else []
        if not inner:
            return []
        keys = {it.key for it in inner} - {it.key for it in (self.parts(old) if old else ())}
        # A function that is missing from the first copy of its module was removed.
        first = old is None and new.key[0] == "module" and not self._by_key[new.key]
        kinds = {it.key[0] for it in inner if first and it.key[1]}
        return [
            it
            for it in others
            if (it.key in keys or it.key[0] in kinds) and not _is_larger(self.now(it), new)
        ]

    def record(self, dump: Dump, old: Tree | None, strays: Sequence[Tree]) -> None:
        new = dump.tree
        # A pass may compile a module of its own, and the first one is then dumped again later.
        if old and old in self._outermost and _are_unrelated(self.now(old), new):
            old = None
        if old is None or old in self._outermost:
            self._outermost[new] = None
        for tree in [*strays, old] if old else strays:
            self._outermost.pop(tree, None)
            for part in self.parts(tree):
                self._by_key[part.key].pop(part, None)
        if old:
            self._replaced[old] = new
        for part in new.walk():
            self._by_key[part.key][part] = None
            self.dump_of[part] = dump


def namesake(tree: Tree, among: Sequence[Tree]) -> Tree | None:
    found = [it for it in among if it.key == tree.key]
    return max(found, key=lambda it: likeness(it, tree)) if found[1:] else next(iter(found), None)


def likeness(old: Tree, new: Tree) -> float:
    """The share of their symbols that they have in common, plus the share of their lines."""
    symbols = [Counter(_symbols(tree)) for tree in (old, new)]
    lines = [Counter(_shape(line.text) for line in tree.lines()) for tree in (old, new)]
    return _share(*symbols) + _share(*lines)


@lru_cache(maxsize=4096)
def _shape(text: str) -> tuple[str, ...]:
    return split(text)[0]


def _symbols(tree: Tree) -> list[str]:
    return [it.key[1] for it in tree.walk()[1:] if it.key[1]]


def _is_larger(old: Tree, new: Tree) -> bool:
    """Whether a module without a name has symbols that the one in `new` cannot account for."""
    return not old.key[1] and not set(_symbols(old)) <= set(_symbols(new))


def _are_unrelated(old: Tree, new: Tree) -> bool:
    before, after = set(_symbols(old)), set(_symbols(new))
    return bool(before and after) and not old.key[1] and before.isdisjoint(after)


def _share(old: Counter[T], new: Counter[T]) -> float:
    return (old & new).total() / total if (total := (old | new).total()) else 1
