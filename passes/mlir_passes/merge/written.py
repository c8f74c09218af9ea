"""The user's text, and the copies of it that the tool is given."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Final

from mlir_ir.findings import Span
from mlir_ir.syntax.cursor import COMMENT, STRING
from mlir_ir.syntax.edits import TextEdit, applied
from mlir_ir.syntax.locations import trailing_locations
from mlir_passes.merge.outline import ALIAS, REFERENCE, Op, OpPart, Outline

_STRING_OR_COMMENT: Final = re.compile(rf"{STRING}|({COMMENT})")
_STRAY_BYTE: Final = re.compile(r"[\udc80-\udcff]")
_DEFINITION: Final = re.compile(rf"([#!][\w$.-]+)(?:\s|{COMMENT})*=\s*")


def comments(text: str) -> list[str]:
    return [it for it in _STRING_OR_COMMENT.findall(text) if it] if "//" in text else []


def definition(part: OpPart) -> tuple[str, str]:
    """An alias's name and value. Metadata has no name."""
    found = _DEFINITION.match(part.text)
    return (found[1], part.text[found.end() :]) if found else ("", part.text)


def for_tool(text: str) -> str:
    """The same IR on the same lines, with nothing that the tool would stumble on."""
    text = re.sub(r"\r(?!\n)", "\n", text)
    if "expected-" in text:
        # Even unasked, the tool fails on each expectation that is not met.
        text = _STRING_OR_COMMENT.sub(lambda it: it[0].replace("-", "_") if it[1] else it[0], text)
    return _STRAY_BYTE.sub(lambda it: f"\\{ord(it[0]) & 0xFF:02X}", text)


class Lines:
    """Finds in a text the places that the tool names in its copy."""

    def __init__(self, text: str, first_line: int) -> None:
        self._text, self._first_line = text, first_line
        self._starts = [0, *(it.end() for it in re.finditer(r"\r\n?|\n", text)), len(text)]
        self._widths: dict[int, list[int]] = {}

    def offset(self, line: int, column: int) -> int | None:
        """Both count from 1, and the column in bytes."""
        line -= self._first_line + 1
        if not 0 <= line < len(self._starts) - 1:
            return None
        start, end = self._starts[line : line + 2]
        if line not in self._widths:
            text = self._text[start:end]
            widths = () if text.isascii() else (len(for_tool(it).encode()) for it in text)
            self._widths[line] = list(accumulate(widths))
        widths_so_far = self._widths[line]
        return start + (bisect_right(widths_so_far, column - 1) if widths_so_far else column - 1)


class WrittenText(Outline):
    """An op or an argument is known by the offset of its name, which is its location to the tool.

    `hidden` is the text with spaces for the user's own locations, which `locations` has.
    """

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.ops = {place(op): op for op in self.root.walk()}
        self.locations: dict[int, str] = {}
        self._spans: list[tuple[int, int]] = []
        for op in self.ops.values() if "loc" in text else ():
            labels = [block.label for block in op.blocks() if block.label]
            for part in op.parts + labels:
                self._read_locations(op, part)
        self._spans.sort()
        blanks = [TextEdit(a, b, re.sub(r"[^\r\n]", " ", text[a:b])) for a, b in self._spans]
        self.hidden = applied(text, blanks)

    def _read_locations(self, op: Op, part: OpPart) -> None:
        base, done = part.start + len(part.head), 0
        for start, end in trailing_locations(part.text):
            if part is op.parts[-1] and end == len(part.text):
                self.locations[place(op)] = part.text[start:end]
            elif names := [it for it in REFERENCE.finditer(part.text, done, start) if it[1]]:
                self.locations[base + names[-1].start()] = part.text[start:end]
            else:
                continue
            self._spans.append((base + start, base + end))
            done = end

    def drop_locations(self, spans: Sequence[Span]) -> None:
        """Takes those in `spans` out of the parts, and then the aliases that only they used."""

        def is_inside(offset: int) -> bool:
            return any(start <= offset < end for start, end in spans)

        self.locations = {at: it for at, it in self.locations.items() if not is_inside(at)}
        others = set(self.others)
        used: set[str] = set()
        for part in self.parts:
            if part not in others:
                for start, end in trailing_locations(part.text)[::-1] * is_inside(part.start):
                    part.text = part.text[:start].rstrip(" \t") + part.text[end:]
            if part not in others or not definition(part)[1].startswith("loc"):
                used.update(ALIAS.findall(part.text))
        for part in self.others[::-1]:
            name, value = definition(part)
            if name in used:
                used.update(ALIAS.findall(value))
            elif value.startswith("loc"):
                others.remove(part)
        self.others = [part for part in self.others if part in others]

    def name_at(self, offset: int | None) -> str | None:
        found = None if offset is None else REFERENCE.match(self.text, offset)
        return found[1] if found else None

    def starts_line(self, part: OpPart) -> bool:
        gap = self.text[self.parts[part.index - 1].end : part.start] if part.index else "\n"
        return "\n" in gap or "\r" in gap

    def indentation_step(self) -> str:
        steps = (
            op.parts[0].indent.removeprefix(op.parent.parts[0].indent)
            for op in self.ops.values()
            if op.parent and op.parent.parts
        )
        return next(filter(None, steps), "  ")

    def is_generic(self) -> bool:
        """Whether even the ops that any tool knows are in generic form."""
        return all(op.is_generic() for op in self.ops.values()) and any(
            op.name in ("builtin.module", "func.func") for op in self.ops.values()
        )


def place(op: Op) -> int:
    return op.parts[0].start + len(op.parts[0].head)
