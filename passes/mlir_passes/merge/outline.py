"""A text as a tree of ops, by the grammar's structure alone, so that any dialect will do."""

from __future__ import annotations

import re
from typing import Final

from mlir_ir.limits import MAX_NESTING, MAX_RESULTS
from mlir_ir.syntax.cursor import COMMENT, STRING, SUFFIX_ID
from mlir_ir.syntax.segments import CLOSING, LABEL, MARKER, OPENING, OPERATION, REOPENING
from mlir_ir.syntax.source import Source

# The group is a value or a block. Strings and comments match too, so that they are passed over.
REFERENCE: Final = re.compile(rf"{STRING}|{COMMENT}|([%^]{SUFFIX_ID}(?:#\d+)?)")
ALIAS: Final = re.compile(rf"{STRING}|[#!][A-Za-z_][\w$.-]*")
_HEAD: Final = re.compile(rf"(%(?:{COMMENT}|[^=])*+=(?:\s|{COMMENT})*+)?({STRING}|[\w$.]*)")
_RESULTS: Final = re.compile(rf"{COMMENT}|(%{SUFFIX_ID})(?:\s*:\s*(\d{{1,9}}))?")
_SYMBOL: Final = re.compile(
    rf'[\w\s$."]*?@({STRING}|[\w$.-]+)|.*?\bsym_name = ({STRING})', re.DOTALL
)


class MergeError(Exception):
    """The message is for the user."""


class OpPart:
    """A segment. The `text` of an op's first part starts after its results, which are `head`."""

    __slots__ = ("end", "head", "indent", "index", "start", "text")

    def __init__(self, index: int, start: int, end: int, indent: str, text: str) -> None:
        self.index = index
        self.start = start
        self.end = end
        self.indent = indent
        self.text = text
        self.head = ""


class OutlineBlock:
    __slots__ = ("label", "ops", "owner")

    def __init__(self, owner: Op, label: OpPart | None = None) -> None:
        self.owner = owner
        self.label = label
        self.ops: list[Op] = []


class Op:
    """A region lies between each two parts. The root has one region and no parts."""

    __slots__ = ("name", "parent", "parts", "regions")

    def __init__(self, parent: Op | None, name: str, parts: list[OpPart]) -> None:
        self.parent = parent
        self.name = name
        self.parts = parts
        self.regions: list[list[OutlineBlock]] = []

    def blocks(self) -> list[OutlineBlock]:
        return [block for region in self.regions for block in region]

    def children(self) -> list[Op]:
        return [op for region in self.regions for block in region for op in block.ops]

    def walk(self) -> list[Op]:
        """The ops within, each before its contents."""
        ops: list[Op] = []
        for child in self.children():
            ops.append(child)
            if child.regions:
                ops += child.walk()
        return ops

    def shell(self) -> list[OpPart]:
        """Its parts and entry labels, since syntaxes differ in which of them has the arguments."""
        shell = self.parts[:1]
        for region, part in zip(self.regions, self.parts[1:], strict=False):
            shell += [region[0].label, part] if region[0].label else [part]
        return shell

    def results(self) -> list[str]:
        """Each as a use spells it."""
        results: list[str] = []
        for name, count in _RESULTS.findall(self.parts[0].head):
            if count and 1 < int(count) <= MAX_RESULTS:
                results += [f"{name}#{number}" for number in range(int(count))]
            elif name:
                results.append(name)
        return results

    def is_generic(self) -> bool:
        return self.parts[0].text.startswith('"')

    def symbol(self) -> str | None:
        """The symbol that it seems to define. Within a function, a call seems to as well."""
        found = _SYMBOL.match(self.parts[0].text) if self.parts else None
        return (found[1] or found[2]).strip('"') if found else None


class Outline:
    """`others` are the aliases and the metadata. Raises MergeError."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.root = Op(None, "", [])
        self.root.regions.append([OutlineBlock(self.root)])
        self.parts: list[OpPart] = []
        self.others: list[OpPart] = []
        self._open = [self.root]
        source, indent, end = Source(text), "", 0
        for segment in source.segments():
            if segment.kind == MARKER:
                continue
            start, stop = source.span(segment)
            line = max(text.rfind("\n", end, start), text.rfind("\r", end, start)) + 1
            indent = text[line:start] if line or not end else indent
            end = stop
            self.parts.append(OpPart(len(self.parts), start, end, indent, text[start:end]))
            self._add(self.parts[-1], segment.kind)
        if len(self._open) > 1:
            raise MergeError("cannot tell where a region ends")

    def _add(self, part: OpPart, kind: int) -> None:
        op = self._open[-1]
        block = op.regions[-1][-1]
        if kind in (OPERATION, OPENING):
            head = _HEAD.match(part.text)
            assert head
            part.head, part.text = head[1] or "", part.text[head.start(2) :]
            op = Op(op, _qualified(head[2].strip('"'), op), [part])
            block.ops.append(op)
        elif kind in (CLOSING, REOPENING):
            if self._open.pop() is self.root:
                raise MergeError("cannot tell where a region starts")
            op.parts.append(part)
        elif kind == LABEL and (block.label or block.ops):
            op.regions[-1].append(OutlineBlock(op, part))
        elif kind == LABEL:
            block.label = part
        else:
            self.others.append(part)
        if kind in (OPENING, REOPENING):
            if len(self._open) > MAX_NESTING + 1:
                raise MergeError(f"regions may be nested at most {MAX_NESTING} deep")
            op.regions.append([OutlineBlock(op)])
            self._open.append(op)


def _qualified(name: str, parent: Op) -> str:
    """An op may leave out the dialect of the op around it."""
    dialect = "builtin" if name == "module" else parent.name.partition(".")[0] or "builtin"
    return name if "." in name else f"{dialect}.{name}"


def all_parts(op: Op) -> list[OpPart]:
    """Its own and those within it, in order."""
    parts = op.parts[:1]
    for region, closing in zip(op.regions, op.parts[1:], strict=True):
        for block in region:
            parts += [block.label] if block.label else []
            for child in block.ops:
                parts += all_parts(child)
        parts.append(closing)
    return parts


def references(text: str) -> list[str]:
    return [name for name in REFERENCE.findall(text) if name]
