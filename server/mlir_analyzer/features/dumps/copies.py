"""The copies of the IR in a dump, as trees of lines. No op is parsed, so any dialect will do.

An op is printed differently alone and in its module: alone it has no aliases, less indentation,
and no `builtin.` before its name. Its lines are spelt the same here either way.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from mlir_analyzer.features.dumps.aliases import Aliases, Mnemonics
from mlir_analyzer.features.dumps.banners import Banner, read_banner
from mlir_analyzer.features.steps import Steps
from mlir_ir.syntax.cursor import STRING
from mlir_ir.syntax.segments import (
    ALIAS,
    CLOSING,
    LABEL,
    MARKER,
    METADATA,
    OPENING,
    OPERATION,
    Segment,
)
from mlir_ir.syntax.source import Source

_HEAD = re.compile(r'(?:%[^=]*= *)?"?([\w.$]*)')
_SYMBOL = re.compile(rf'[\w.$]+(?: +[\w"]+)*? +@({STRING}|[\w$.-]+)|.*?\bsym_name = ({STRING})')
# Ops that are nested deeper are kept as plain lines, which bounds the recursion.
_DEEPEST = 150


class Line:
    """An op without regions, a block label, or the part of an op beside one of its regions."""

    __slots__ = ("kind", "segment", "text")

    def __init__(self, segment: Segment, text: str) -> None:
        self.segment = segment
        self.kind = segment.kind
        self.text = text

    @property
    def starts_op(self) -> bool:
        return self.kind != LABEL and not self.text.startswith("}")

    @property
    def op_name(self) -> str:
        head = _HEAD.match(self.text)
        return head[1].removeprefix("builtin.") if head else ""


class Tree:
    """An op with regions, or one that a pass can run on. Its items start with its first line."""

    __slots__ = ("head", "items", "key")

    def __init__(self, head: Line, key: tuple[str, str]) -> None:
        self.head = head
        self.items: list[Line | Tree] = [head]
        # Its name and its symbol, which no pass that runs on it can change.
        self.key = key

    @property
    def label(self) -> str:
        return f"@{self.key[1]}" if self.key[1] else self.key[0]

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        for item in self.items:
            if isinstance(item, Tree):
                lines += item.lines()
            else:
                lines.append(item)
        return lines

    def walk(self) -> list[Tree]:
        """It, and then the trees within it."""
        trees = [self]
        for item in self.items:
            if isinstance(item, Tree):
                trees += item.walk()
        return trees

    def replacing(self, trees: Mapping[Tree, Tree], again: bool = False) -> Tree:
        """With other trees for some of its own, and `again` for some of theirs."""
        tree = self
        while tree in trees:
            tree = trees[tree]
            if not again:
                return tree
        copy = Tree(tree.head, tree.key)
        copy.items = [
            it.replacing(trees, again) if isinstance(it, Tree) else it for it in tree.items
        ]
        return copy


class Dump(NamedTuple):
    """The tool's result, which may follow the last dump, has no banner."""

    marker: Segment
    banner: Banner | None
    tree: Tree


def dumps(source: Source) -> Steps[list[Dump]]:
    found: list[Dump] = []
    meanings: set[str] = set()
    sections = _sections(source)
    # A pass runs on a function without a body too, so ops of that name can be dumped alone.
    firsts = (Line(it, it.text) for _, segments in sections for it in segments[:1])
    bodiless = {it.op_name for it in firsts if it.kind == OPERATION}
    for marker, segments in sections:
        if banner := read_banner(marker.text):
            # A location is defined after the op that uses it.
            aliases = Aliases([it.text for it in segments if it.kind == ALIAS])
            trees = yield from _trees(source, segments, aliases, bodiless)
            found += [Dump(marker, None if at else banner, it) for at, it in enumerate(trees)]
            meanings.update(aliases.meanings.values())
    restored = cache(Mnemonics(meanings).restored)
    for line in (line for dump in found for line in dump.tree.lines()) if meanings else ():
        line.text = restored(line.text)
        yield
    return found


def _sections(source: Source) -> list[tuple[Segment, list[Segment]]]:
    sections: list[tuple[Segment, list[Segment]]] = []
    segments: list[Segment] = []
    for segment in source.segments():
        if segment.kind == MARKER:
            segments = []
            sections.append((segment, segments))
        elif segment.kind != METADATA:
            segments.append(segment)
    return sections


def _trees(
    source: Source, segments: list[Segment], aliases: Aliases, bodiless: set[str]
) -> Steps[list[Tree]]:
    """The outermost ops. A dump that was cut short gives what there is of it."""
    trees: list[Tree] = []
    around: list[Tree] = []
    depth = 0
    for segment in segments:
        if segment.kind == ALIAS and not around:
            if trees:
                aliases.define(segment.text)
            continue
        line = Line(segment, aliases.expanded(_text(source, segment)))
        declares = bodiless and line.kind == OPERATION and line.op_name in bodiless
        if not around or declares or (line.kind == OPENING and depth < _DEEPEST):
            tree = Tree(line, _key(line))
            (around[-1].items if around else trees).append(tree)
            around.append(tree)
        else:
            around[-1].items.append(line)
        depth = max(depth + (segment.kind == OPENING) - (segment.kind == CLOSING), 0)
        del around[depth:]
        yield
    return trees


def _text(source: Source, segment: Segment) -> str:
    text = segment.text
    if "\n" in text:
        margin = " " * source.margin(segment)
        text = "\n".join(line.removeprefix(margin).rstrip() for line in text.split("\n"))
    return text.removeprefix("builtin.") if text.startswith("builtin.module") else text


def _key(line: Line) -> tuple[str, str]:
    symbol = _SYMBOL.match(line.text)
    return line.op_name, (symbol[1] or symbol[2]).strip('"') if symbol else ""
