"""A section of the tool's output: its functions and other units, and the values in its text."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from mlir_passes.merge import Merge
from mlir_passes.merge.naming import mnemonic
from mlir_passes.merge.outline import REFERENCE, MergeError, Op, OpPart, references
from mlir_passes.merge.printed import Printed, ToolAliases
from mlir_passes.merge.values import Definition, Definitions, base_name
from mlir_passes.merge.written import Lines, WrittenText


class OutputUnit(NamedTuple):
    """An op that a module holds, or the first or the last part of such a module."""

    op: Op
    start: int
    end: int

    @property
    def starts_op(self) -> bool:
        return self.start == self.op.parts[0].start

    @property
    def symbol(self) -> str | None:
        """At this level, an op with results uses the symbol that it names."""
        return self.op.symbol() if self.starts_op and not self.op.parts[0].head else None

    @property
    def key(self) -> str:
        """Alike in the test and in the output."""
        return f"@{self.symbol}" if self.symbol else self.op.name * self.starts_op


def units(holder: Op) -> Iterator[OutputUnit]:
    for op in holder.children():
        first, last = op.parts[0], op.parts[-1]
        if _is_module(op):
            yield OutputUnit(op, first.start, first.end)
            yield from units(op)
            yield OutputUnit(op, last.start, last.end)
        else:
            yield OutputUnit(op, first.start, last.end)


def _is_module(op: Op) -> bool:
    if len(op.regions) != 1 or any(it.head or references(it.text) for it in op.shell()):
        return False
    if op.name == "builtin.module":
        return bool(op.children())
    return any(it.regions and it.symbol() for it in op.walk())


class Output:
    """`mentions` has the value whose name starts at each offset. Raises MergeError."""

    def __init__(self, text: str) -> None:
        printed = Printed(text, Lines("", 0), ToolAliases())
        self.text, self.root = text, printed.root
        self.parts, self.others = printed.parts, printed.others
        self._values = Definitions(printed, printed.root)
        self.mentions: dict[int, Definition] = {}
        packs: dict[Definition, Definition] = {}
        for op, results in self._values.results.items():
            first: dict[str, Definition] = {}
            packs.update((it, first.setdefault(base_name(it.printed), it)) for it in results)
            self._note(op.parts[0], first)
        for part, filling in self._values.filling.items():
            self._note(part, {it.printed: packs.get(it, it) for it in filling})

    def _note(self, part: OpPart, values: dict[str, Definition]) -> None:
        for found in REFERENCE.finditer(self.text, part.start, part.end):
            if found[1] in values:
                self.mentions.setdefault(found.start(), values[found[1]])

    def name_after(self, written: WrittenText, lines: Lines, before: str, after: str) -> None:
        """Names its values as the test does, given prints with locations, where they tell."""
        with suppress(MergeError):
            named = _in_order(Merge(written, lines, before, after, "").values())
            own = _in_order(self._values)
            if len(own) == len(named):
                for value, twin in zip(own, named, strict=True):
                    # A number that the test does not have tells less than the op does.
                    is_made_up = not twin.source and (twin.name or "%0")[1].isdigit()
                    value.name = f"%{mnemonic(twin.op)}" if is_made_up else twin.name


def _in_order(values: Definitions) -> list[Definition]:
    return [*(it for results in values.results.values() for it in results), *values.declared()]
