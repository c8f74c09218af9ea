"""For each banner of a dump, the IR before and after its pass."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from mlir_analyzer.features.dumps.banners import Banner
from mlir_analyzer.features.dumps.copies import Dump, Tree, dumps
from mlir_analyzer.features.dumps.latest import Latest
from mlir_analyzer.features.dumps.likeness import Likeness
from mlir_analyzer.features.dumps.numbering import same
from mlir_analyzer.features.steps import Steps, completed
from mlir_ir.syntax.segments import Segment
from mlir_ir.syntax.source import Source

if TYPE_CHECKING:
    from mlir_ir.analysis.document import Document

# It is unknown what a pass did if the log lacks the copy before it, or the one after.
Outcome = Literal["changed", "unchanged", "unknown"]


class PassRun:
    """One banner and its dump. `number` counts the runs of its pass, from 1."""

    def __init__(self, marker: Segment, banner: Banner, tree: Tree) -> None:
        self.marker = marker
        self.banner = banner
        self.tree = tree
        self.target = banner.target or tree.label
        self.number = 0
        self.before = tree if banner.before else None
        self.after = None if banner.before else tree
        # Whether only some of the ops in it have another copy.
        self.partial = False
        # For a dump before a pass, the dump after it, which then stands for the run.
        self.closer: PassRun | None = None

    @cached_property
    def outcome(self) -> Outcome:
        if self.before is None or self.after is None:
            return "unknown"
        if not same(self.before, self.after):
            return "changed"
        return "unknown" if self.partial else "unchanged"

    @property
    def is_notable(self) -> bool:
        return self.closer is None and (self.banner.failed or self.outcome != "unchanged")


class Succession(NamedTuple):
    """Two successive copies of an op, and the banner that accounts for their difference."""

    old: Tree
    new: Tree
    step: PassRun


class History(NamedTuple):
    steps: list[PassRun]
    links: list[Succession]


def history(source: Source) -> History:
    return completed(_history(source))


def _history(source: Source) -> Steps[History]:
    if history not in source.memo:
        reader = _Reader((yield from dumps(source)))
        source.memo[history] = yield from reader.read()
    found: History = source.memo[history]
    return found


def pass_runs(document: Document) -> Steps[list[PassRun]]:
    """This costs next to nothing for a document that is not a dump."""
    is_dump = any(section.partial for section in document.sections)
    return (yield from _history(document.source)).steps if is_dump else []


class _Reader:
    def __init__(self, found: list[Dump]) -> None:
        self._dumps = found
        self._likeness = Likeness()
        self._latest = Latest(self._likeness)
        self._steps: dict[Tree, PassRun] = {}
        self._links: list[Succession] = []
        # With dumps only before passes, what a pass did shows in the next copy of its op.
        self._looks_ahead = all(it.banner.before or it.banner.failed for it in found if it.banner)
        # The dumps before a pass that no dump after it has followed yet.
        self._begun: defaultdict[tuple[str, tuple[str, str]], list[Tree]] = defaultdict(list)
        # For a dump before a pass, the next copies of those of its parts that were dumped alone.
        self._revealed: defaultdict[PassRun, dict[Tree, Tree]] = defaultdict(dict)

    def read(self) -> Steps[History]:
        for dump in self._dumps:
            self._read(dump)
            yield
        steps = list(self._steps.values())
        for step, parts in self._revealed.items():
            if step.after is None:
                step.after, step.partial = step.tree.replacing(parts), True
        runs: defaultdict[str, int] = defaultdict(int)
        for step in steps:
            if step.closer is None:
                runs[step.banner.label] += 1
                step.number = runs[step.banner.label]
        if self._looks_ahead:
            self._links = [
                Succession(it.before, it.after, it) for it in steps if it.before and it.after
            ]
        return History(steps, self._links)

    def _read(self, dump: Dump) -> None:
        latest, new = self._latest, dump.tree
        old = latest.find(dump)
        strays = latest.strays(new, old)
        if self._looks_ahead:
            self._settle(new, old, strays)
        if dump.banner:
            step = self._steps[new] = PassRun(dump.marker, dump.banner, new)
            previous = latest.now(old) if old else None
            if strays:
                previous = self._with_strays(previous, new, [latest.now(it) for it in strays])
            if previous:
                self._links.append(Succession(previous, new, step))
            self._compare(step, previous, partial=old is None)
        latest.record(dump, old, strays)

    def _compare(self, step: PassRun, previous: Tree | None, partial: bool) -> None:
        begun = self._begun[step.banner.name, step.tree.key]
        if step.banner.before:
            begun.append(step.tree)
        elif begun:
            # A pass that changed nothing may have no dump after it, so the latest comes first.
            start = self._likeness.closest(step.tree, begun[::-1])
            begun.remove(start)
            step.before, self._steps[start].closer = start, step
        else:
            step.before, step.partial = previous, partial

    def _settle(self, new: Tree, old: Tree | None, strays: Sequence[Tree]) -> None:
        """Takes a copy as the result of the passes whose ops it shows again."""
        inner = new.walk()[1:]
        parts = (it for tree in [*strays, old] if tree for it in self._latest.parts(tree))
        steps = (self._steps.get(part) for part in parts if part is not old)
        waiting = [step.tree for step in steps if step and step.after is None]
        for part, later in self._likeness.paired(waiting, inner).items():
            self._steps[part].after = later
        owner = self._steps.get(self._latest.dump_of[old].tree) if old else None
        if old is None or owner is None or owner.after is not None:
            return
        if owner.tree is old:
            pairs = self._likeness.paired(self._revealed.pop(owner, {}).values(), inner)
            owner.after = new.replacing({later: first for first, later in pairs.items()})
        else:
            self._revealed[owner][old] = new

    def _with_strays(self, previous: Tree | None, new: Tree, strays: Sequence[Tree]) -> Tree:
        """The best account of what `new` was before, given earlier copies of some of its parts."""
        pairs = {} if previous else self._likeness.paired(strays, new.walk()[1:])
        tree = (previous or new).replacing({later: stray for stray, later in pairs.items()})
        tree.items[1:1] = [stray for stray in strays if stray not in pairs]
        return tree
