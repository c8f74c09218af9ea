"""The latest copy of each function and module, whether it was dumped alone or inside another."""

from collections import defaultdict
from collections.abc import Sequence

from mlir_analyzer.features.dumps.copies import Dump, Tree
from mlir_analyzer.features.dumps.likeness import Likeness

# A pass goes on to the next of several like ops more often than it runs twice on one.
_REPEAT_PENALTY = 0.5


class Latest:
    def __init__(self, likeness: Likeness) -> None:
        self._likeness = likeness
        self._by_key: defaultdict[tuple[str, str], dict[Tree, None]] = defaultdict(dict)
        # The modules without a name, by each symbol within them.
        self._holders: defaultdict[str, list[Tree]] = defaultdict(list)
        self._replaced: dict[Tree, Tree] = {}
        # Those that have not been seen inside another.
        self._outermost: dict[Tree, None] = {}
        # The dump in which each was printed.
        self.dump_of: dict[Tree, Dump] = {}

    def find(self, dump: Dump) -> Tree | None:
        """The op of which a dump is a new copy."""
        trees, likeness = self._by_key[dump.tree.key], self._likeness
        if len(trees) < 2:
            return next(iter(trees), None)

        def repeats(tree: Tree) -> bool:
            last = self.dump_of[tree]
            return last.tree is tree and last.banner == dump.banner

        # Most passes change nothing, and most run on the op that the last one ran on.
        newest = next(reversed(trees))
        alone = self.dump_of[newest].tree is newest
        if alone and not repeats(newest) and likeness.shapes(newest) == likeness.shapes(dump.tree):
            return newest
        holders = (it for name in sorted(likeness.symbols(dump.tree)) for it in self._holders[name])
        return max(
            {it: None for it in holders if it in trees} or trees,
            key=lambda it: likeness.between(it, dump.tree) - _REPEAT_PENALTY * repeats(it),
        )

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
        inner = new.walk()[1:]
        keys = {it.key: None for it in inner}
        for part in self.parts(old) if old else ():
            keys.pop(part.key, None)
        found = [it for key in keys for it in self._by_key[key] if it in self._outermost]
        if old is None and new.key[0] == "module":
            # A function that is missing from the first copy of its module was removed.
            kinds = {name for name, symbol in keys if symbol}
            found = [it for it in self._outermost if it.key in keys or it.key[0] in kinds]
        symbols = self._likeness.symbols
        # A module without a name is not inside an op that lacks its symbols.
        return [it for it in found if it.key[1] or symbols(it) <= symbols(new)]

    def record(self, dump: Dump, old: Tree | None, strays: Sequence[Tree]) -> None:
        new = dump.tree
        # A pass may compile a module of its own, and the first one is then dumped again later.
        if old and old in self._outermost and self._are_unrelated(old, new):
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
            for name in self._likeness.symbols(part) if part.key == ("module", "") else ():
                self._holders[name] = [
                    it for it in (*self._holders[name], part) if it in self._by_key[it.key]
                ]

    def _are_unrelated(self, old: Tree, new: Tree) -> bool:
        if old.key[1]:
            return False
        before, after = self._likeness.symbols(old), self._likeness.symbols(new)
        return bool(before and after) and before.isdisjoint(after)
