"""Says which op before the passes each op after them came from, and likewise for blocks."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final

from mlir_passes.merge.outline import Op, OutlineBlock
from mlir_passes.merge.values import Definition, Definitions

CAST: Final = "builtin.unrealized_conversion_cast"


class Lineage:
    """Many ops can have one source. At most one is its heir, and takes its place in the text.

    Heirs that are `alike` have the shape of their source. `wrapper` is the module that the tool
    puts around the text, if it has to be written now.
    """

    def __init__(self, before: Definitions, after: Definitions) -> None:
        self.before, self.after = before, after
        is_wrapped = before.root.parent and not after.root.parent
        self.wrapper = after.root.children()[0] if is_wrapped else None
        self.sources: dict[Op, Op] = {it: before.root for it in (after.root, self.wrapper) if it}
        self.heirs: dict[Op, Op] = {}
        self.alike: set[Op] = set()
        self.blocks: dict[OutlineBlock, OutlineBlock] = {}
        self._symbols = {
            home: home.symbol() for it in (before, after) for home in set(it.homes.values())
        }
        self._by_location()
        if any(op not in self.sources for op in after.homes):
            self._by_likeness()
        self._pair_blocks()

    def is_heir(self, op: Op) -> bool:
        return op in self.sources and self.heirs.get(self.sources[op]) is op

    def share_function(self, old: Op, new: Op) -> bool:
        """Whether `new` is, or is in, the heir of the function that `old` is or is in."""
        was = old if old in self._symbols else self.before.homes.get(old)
        now = new if new in self._symbols else self.after.homes.get(new)
        return was not in self.heirs or self.heirs[was] is now

    def escapes(self, value: Definition) -> bool:
        """Whether it is more than a step within what its op's source became."""
        origin = self.after.origins[value.op]
        return not value.users or any(self.after.origins[it] != origin for it in value.users)

    def _inherit(self, op: Op, source: Op) -> None:
        self.sources[op], self.heirs[source] = source, op
        if self.before.shape(source) == self.after.shape(op):
            self.alike.add(op)
            old = self.before.results[source] + self.before.arguments[source]
            new = self.after.results[op] + self.after.arguments[op]
            for was, value in zip(old, new, strict=False):
                if value.origin is None or value.origin == was.origin:
                    value.source = was

    def _by_location(self) -> None:
        before, after = self.before, self.after
        at: dict[int, list[Op]] = defaultdict(list)
        for op in before.homes:
            for origin in before.origins[op][:1]:
                at[origin].append(op)
        descendants: dict[Op, list[Op]] = defaultdict(list)
        for op in after.homes:
            # An implicit terminator shares the location of the op around it.
            if sources := [it for origin in after.origins[op] for it in at.get(origin, ())]:
                source = next((it for it in sources if op.name == it.name), sources[0])
                self.sources[op] = source
                descendants[source].append(op)
        for source, ops in descendants.items():
            self._inherit(ops[0] if len(ops) == 1 else self._best_heir(source, ops), source)

    def _best_heir(self, source: Op, ops: list[Op]) -> Op:
        before, after = self.before, self.after
        shape, home = before.shape(source), self._symbols[before.homes[source]]

        def merit(op: Op) -> tuple[int, ...]:
            alike, results = after.shape(op) == shape, after.results[op]
            position = after.extents[op][0]
            return (
                self._symbols[after.homes[op]] == home,
                op.symbol() == source.symbol(),
                alike,
                op.name == source.name,
                bool(op.regions) == bool(source.regions),
                bool(results) == bool(before.results[source]),
                any(map(self.escapes, results)),
                op.name != CAST,
                -position if alike or op.regions else position,
            )

        return max(ops, key=merit)

    def _by_likeness(self) -> None:
        """For ops that have lost their location, from the outside in."""
        free: dict[object, deque[Op]] = defaultdict(deque)
        for op in self.before.homes:
            if op not in self.heirs:
                for key in self._keys(self.before, op, op.parent, self.before.operands(op)):
                    free[key].append(op)
        for parent in (self.after.root, *self.after.homes):
            for sure, op in product((True, False), parent.children()):
                if op not in self.sources:
                    self._find_source(op, free, sure)

    def _find_source(self, op: Op, free: dict[object, deque[Op]], sure: bool) -> None:
        operands = [value.source for value in self.after.operands(op)]
        parent = self.sources.get(op.parent) if op.parent else None
        for key in list(self._keys(self.after, op, parent, operands))[: 2 if sure else None]:
            ops = free.get(key)
            while ops and ops[0] in self.heirs:
                ops.popleft()
            if ops:
                self._inherit(op, ops.popleft())
                return

    def _keys(
        self, values: Definitions, op: Op, parent: Op | None, operands: Sequence[Definition | None]
    ) -> Iterator[object]:
        """The surest first."""
        shape = values.shape(op)
        used = [value for value in operands if not value or value.printed[0] == "%"]
        yield parent, shape, *used
        yield self._symbols[values.homes[op]], shape, *used
        if symbol := op.symbol():
            yield parent, symbol
        yield "any operands", parent, shape
        if op.regions and not symbol:
            yield "any shape", parent, op.name

    def _pair_blocks(self) -> None:
        """Any block but an entry is known by its arguments, or by the first op that it keeps."""
        before, after = self.before, self.after
        clues: dict[object, OutlineBlock] = {}
        for source in before.homes:
            for block in (block for region in source.regions for block in region[1:]):
                clues.update((it.origin, block) for it in before.labels[block] if it.origin)
                clues.update((op, block) for op in block.ops)
        taken: set[OutlineBlock] = set()
        for op in (after.root, *after.homes):
            if op.regions and self.is_heir(op):
                for region, old in zip(op.regions, self.sources[op].regions, strict=False):
                    self.blocks[region[0]] = old[0]
            for block in (block for region in op.regions for block in region[1:]):
                own: list[object] = [value.origin for value in after.labels[block]]
                own += [self.sources[it] for it in block.ops if self.is_heir(it)]
                found = (clues[it] for it in own if it in clues)
                if was := next((it for it in found if it not in taken), None):
                    self.blocks[block] = was
                    taken.add(was)
