"""Resolves the names in the tool's print. It never lets one name hide another."""

from __future__ import annotations

from collections import ChainMap
from dataclasses import dataclass, field
from itertools import count

from mlir_passes.merge.outline import REFERENCE, Op, OpPart, OutlineBlock, references
from mlir_passes.merge.printed import LOCATION, Printed

# Stands for each value and block in a shape.
HOLE = "\x02"


@dataclass(eq=False, slots=True)
class Definition:
    """A result, an argument or a block, which `op` defines or holds.

    Its name is in scope from `start` to `end`, which count through the text. `name` is for the
    user's text, and `source` is what it was before the passes.
    """

    printed: str
    op: Op
    start: int = 0
    end: int = 0
    origin: int | None = None
    name: str | None = None
    source: Definition | None = None
    users: list[Op] = field(default_factory=list)

    def overlaps(self, other: Definition) -> bool:
        return self.start <= other.end and other.start <= self.end


def base_name(name: str) -> str:
    """`%pack` for `%pack#1`."""
    return name.partition("#")[0]


class Definitions:
    """`shapes` has each part's text with holes, and `filling` what is in them.

    An op's `arguments` are those that its shell declares. Its `home` is the function around it.
    """

    def __init__(self, printed: Printed, root: Op) -> None:
        self.root, self.origins = root, printed.origins
        self.results: dict[Op, list[Definition]] = {}
        self.arguments: dict[Op, list[Definition]] = {}
        self.labels: dict[OutlineBlock, list[Definition]] = {}
        self.shapes: dict[OpPart, str] = {}
        self.filling: dict[OpPart, list[Definition]] = {}
        self.homes: dict[Op, Op] = {}
        self.extents: dict[Op, tuple[int, int]] = {}
        self._marks = printed.marks
        self._clock = count(1)
        self._region(root.regions[0], ChainMap(), root)
        self.extents[root] = 0, next(self._clock)

    def shape(self, op: Op) -> tuple[object, ...]:
        """Equal for ops that differ only in their values and in what their regions hold."""
        return op.name, len(self.results[op]), *map(self.part_shape, op.shell())

    def part_shape(self, part: OpPart) -> str:
        return self.shapes[part].replace(LOCATION, "")

    def mentioned(self, op: Op) -> list[Definition]:
        return [value for part in op.shell() for value in self.filling[part]]

    def operands(self, op: Op) -> list[Definition]:
        declared = set(self.arguments[op])
        return [value for value in self.mentioned(op) if value not in declared]

    def declared(self) -> list[Definition]:
        """The arguments and the blocks."""
        lists = (*self.arguments.values(), *self.labels.values())
        return list(dict.fromkeys(value for values in lists for value in values))

    def _region(
        self, region: list[OutlineBlock], outer: ChainMap[str, Definition], home: Op
    ) -> None:
        declared: list[Definition] = []
        for block in region:
            names = references(block.label.text) if block.label else []
            self.labels[block] = [Definition(name, block.owner) for name in names]
            declared += self.labels[block]
            for op in block.ops:
                self.results[op] = [Definition(name, op) for name in op.results()]
                declared += self.results[op]
        scope = outer.new_child({value.printed: value for value in declared})
        for block in region:
            if block.label:
                self._fill(block.label, scope, None)
            for op in block.ops:
                self._op(op, scope, home)
        end = next(self._clock)
        for value in declared:
            value.end = end

    def _op(self, op: Op, scope: ChainMap[str, Definition], home: Op) -> None:
        start = next(self._clock)
        self.homes[op] = home
        arguments = self.arguments[op] = []
        if op.regions:
            scope = scope.new_child()
            home = op if not self.results[op] and op.symbol() else home
        for index, part in enumerate(op.parts):
            # A name that is not in scope can only be one that the op declares for its regions.
            names = dict.fromkeys(references(part.text)) if op.regions else {}
            new = [Definition(name, op) for name in names if name[0] == "%" and name not in scope]
            scope.update((value.printed, value) for value in new)
            self._fill(part, scope, op)
            arguments += new
            if index < len(op.regions):
                self._region(op.regions[index], scope, home)
                arguments += self.labels[op.regions[index][0]]
            for value in new:
                value.users.remove(op)
                value.end = next(self._clock)
        end = next(self._clock)
        self.extents[op] = start, end
        for value in self.results[op]:
            value.start = value.start or end

    def _fill(self, part: OpPart, scope: ChainMap[str, Definition], user: Op | None) -> None:
        now, text, done = next(self._clock), part.text, 0
        filling: list[Definition] = []
        between: list[str] = []
        for found in REFERENCE.finditer(text):
            if value := found[1] and scope.get(found[1]):
                between.append(text[done : found.start()])
                done = found.end()
                filling.append(value)
                value.start, value.end = value.start or now, now
                if user:
                    value.users.append(user)
        between.append(text[done:])
        self.shapes[part], self.filling[part] = HOLE.join(between), filling
        if part in self._marks:
            marks = iter(self._marks[part])
            for value, following in zip(filling, between[1:], strict=True):
                if LOCATION in following:
                    value.origin = next(marks, None)
