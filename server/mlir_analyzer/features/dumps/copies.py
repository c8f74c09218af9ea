"""The copies of the IR in a dump, as trees of lines. No op is parsed, so any dialect will do.

An op is printed differently alone and in its module: alone it has no aliases, less indentation,
and no `builtin.` before its name. Its lines are spelt the same here either way.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import NamedTuple

from mlir_analyzer.features.dumps.banners import Banner, read_banner
from mlir_ir.syntax.cursor import STRING
from mlir_ir.syntax.segments import ALIAS, CLOSING, LABEL, MARKER, METADATA, OPENING, Segment
from mlir_ir.syntax.source import Source

_ALIAS_USE = re.compile(rf"{STRING}|[#!][A-Za-z_][\w$.]*+(?!<)")
_HEAD = re.compile(r'(?:%[^=]*= *)?"?([\w.$]*)')
_SYMBOL = re.compile(rf'[\w.$]+(?: +[\w"]+)*? +@({STRING}|[\w$.-]+)|.*?\bsym_name = ({STRING})')
# Aliases can name each other, so that what one stands for doubles with every line.
_LONGEST_ALIAS = 100_000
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
    """An op with regions. Its items start with its own first line."""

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


def dumps(source: Source) -> Iterator[Dump]:
    for marker, segments in _sections(source):
        if banner := read_banner(marker.text):
            trees = _trees(source, segments)
            yield from (Dump(marker, banner, tree) for tree in trees[:1])
            yield from (Dump(marker, None, tree) for tree in trees[1:])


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


def _trees(source: Source, segments: list[Segment]) -> list[Tree]:
    """The outermost ops. A dump that was cut short gives what there is of it."""
    trees: list[Tree] = []
    around: list[Tree] = []
    aliases = _Aliases(segments)
    depth = 0
    for segment in segments:
        if segment.kind == ALIAS and not around:
            aliases.define(segment.text)
            continue
        line = Line(segment, aliases.expanded(_text(source, segment)))
        if not around or (segment.kind == OPENING and depth < _DEEPEST):
            tree = Tree(line, _key(line))
            (around[-1].items if around else trees).append(tree)
            around.append(tree)
        else:
            around[-1].items.append(line)
        depth = max(depth + (segment.kind == OPENING) - (segment.kind == CLOSING), 0)
        del around[depth:]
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


class _Aliases:
    def __init__(self, segments: list[Segment]) -> None:
        self._meanings: dict[str, str] = {}
        # Locations are defined after the op that uses them. The first op is the dump.
        for segment in reversed(segments):
            if segment.kind == ALIAS and "= loc(" in segment.text:
                name, _, meaning = segment.text.partition("=")
                self._meanings[name.strip()] = meaning.strip()
        self._unexpanded = set(self._meanings)

    def define(self, text: str) -> None:
        name, _, meaning = text.partition("=")
        self._keep(name.strip(), meaning.strip())

    def expanded(self, text: str) -> str:
        if self._meanings and ("#" in text or "!" in text):
            return _ALIAS_USE.sub(self._meaning, text)
        return text

    def _keep(self, name: str, meaning: str) -> None:
        self._unexpanded.discard(name)
        meaning = self.expanded(meaning)
        if len(meaning) > _LONGEST_ALIAS:
            meaning = f"{name[0]}long_{sha256(meaning.encode(errors='replace')).hexdigest()[:16]}"
        self._meanings[name] = meaning

    def _meaning(self, use: re.Match[str]) -> str:
        name = use[0]
        if name in self._unexpanded:
            self._keep(name, self._meanings[name])
        meaning = self._meanings.get(name, name)
        if meaning.startswith("loc(") and not use.string.endswith("= ", 0, use.start()):
            return meaning[4:-1]
        return meaning
