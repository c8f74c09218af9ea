"""Resolves the names in the tool's print. It never lets one name hide another."""

from __future__ import annotations

from itertools import count
from typing import Final

from mlir_passes.merge.outline import REFERENCE, Op, OpPart, OutlineBlock, references
from mlir_passes.merge.printed import LOCATION, Printed

# Stands for each value and block in a shape.
HOLE: Final = "\x02"


class Definition:
    """A result, an argument or a block, which `op` defines or holds.

    Its name is in scope from `start` to `end`, which count through the text. `name` is for the
    user's text, and `source` is what it was before the passes.
    """

    __slots__ = ("end", "name", "op", "origin", "printed", "source", "start", "users")

    def __init__(self, printed: str, op: Op) -> None:
        self.printed = printed
        self.op = op
        self.start = self.end = 0
        self.origin: int | None = None
        self.name: str | None = None
        self.source: Definition | None = None
        self.users: list[Op] = []

    def overlaps(self, other: Definition) -> bool:
        return self.start <= other.end and other.start <= self.end


def base_name(name: str) -> str:
    """`%pack` for `%pack#1`."""
    return name.partition("#")[0]


class _Visible:
    """The names of one region or one op, and those around it."""

    def __init__(self, outer: _Visible | None) -> None:
        self._outer = outer
        self._values: dict[str, Definition] = {}

    def add(self, values: list[Definition]) -> None:
        for value in values:
            self._values[value.printed] = value

    def get(self, name: str) -> Definition | None:
        return self._values.get(name) or (self._outer.get(name) if self._outer else None)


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
        self._region(root.regions[0], None, root)
        self.extents[root] = 0, next(self._clock)

    def shape(self, op: Op) -> tuple[object, ...]:
        """Equal for ops that differ only in their values and in what their regions hold."""
        return op.name, len(self.results[op]), *[self.part_shape(it) for it in op.shell()]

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

    def _region(self, region: list[OutlineBlock], outer: _Visible | None, home: Op) -> None:
        declared: list[Definition] = []
        for block in region:
            names = references(block.label.text) if block.label else []
            self.labels[block] = [Definition(name, block.owner) for name in names]
            declared += self.labels[block]
            for op in block.ops:
                self.results[op] = [Definition(name, op) for name in op.results()]
                declared += self.results[op]
        scope = _Visible(outer)
        scope.add(declared)
        for block in region:
            if block.label:
                self._fill(block.label, scope, None)
            for op in block.ops:
                self._op(op, scope, home)
        end = next(self._clock)
        for value in declared:
            value.end = end

    def _op(self, op: Op, scope: _Visible, home: Op) -> None:
        start = next(self._clock)
        self.homes[op] = home
        arguments = self.arguments[op] = []
        if op.regions:
            scope = _Visible(scope)
            home = op if not self.results[op] and op.symbol() else home
        for index, part in enumerate(op.parts):
            # A name that is not in scope can only be one that the op declares for its regions.
            names = dict.fromkeys(references(part.text)) if op.regions else {}
            new = [Definition(it, op) for it in names if it[0] == "%" and not scope.get(it)]
            scope.add(new)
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

    def _fill(self, part: OpPart, scope: _Visible, user: Op | None) -> None:
        now, text, done = next(self._clock), part.text, 0
        filling: list[Definition] = []
        between: list[str] = []
        for found in REFERENCE.finditer(text):
            name: str | None = found[1]
            if name and (value := scope.get(name)):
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
