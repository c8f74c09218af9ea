"""A copy's values and blocks, told apart from the names that the printer gave them."""

import re
from typing import NamedTuple

from mlir_analyzer.features.dumps.copies import Line, Tree
from mlir_ir.syntax.cursor import STRING
from mlir_ir.syntax.segments import CLOSING, LABEL, OPENING, REOPENING

_NAME = re.compile(rf"({STRING}|[%^][\w$.-]+)")


class Row(NamedTuple):
    """`pieces` is the text around the names. The first `defined` of `values` are defined here."""

    line: Line
    depth: int
    pieces: tuple[str, ...]
    values: tuple[int, ...]
    defined: int


class Numbered(NamedTuple):
    """Values and blocks are numbered in order of appearance. `names` has what each is called."""

    rows: list[Row]
    names: list[str]
    # For each, the function or the like within which its name must be unique.
    units: list[int]


def split(text: str) -> tuple[tuple[str, ...], list[str]]:
    """The text around the names of values and blocks, and those names."""
    parts = _NAME.split(text)
    if '"' not in text:
        return tuple(parts[::2]), parts[1::2]
    pieces, names = [parts[0]], []
    for found, after in zip(parts[1::2], parts[2::2], strict=True):
        if found[0] == '"':
            pieces[-1] += found + after
        else:
            names.append(found)
            pieces.append(after)
    return tuple(pieces), names


def numbered(tree: Tree) -> Numbered:
    """The printer reuses a name in sibling regions, but never hides one that is in scope."""
    result = Numbered([], [], [])
    visible: dict[str, int] = {}
    # The names that each open region has added.
    scopes: list[list[str]] = [[]]
    unit = 0
    for line in tree.lines():
        pieces, names = split(line.text)
        unit += not visible
        if line.kind in (CLOSING, REOPENING) and len(scopes) > 1:
            for name in scopes.pop():
                del visible[name]
        depth = len(scopes) - 1 - (line.kind == LABEL)
        defined = _defined(line, pieces)
        outer = scopes[-1]
        if line.kind in (OPENING, REOPENING):
            scopes.append([])
        for slot, name in enumerate(names):
            if name not in visible:
                visible[name] = len(result.names)
                result.names.append(name)
                result.units.append(unit)
                (outer if slot < defined else scopes[-1]).append(name)
        result.rows.append(Row(line, depth, pieces, tuple([visible[it] for it in names]), defined))
    return result


def _defined(line: Line, pieces: tuple[str, ...]) -> int:
    if line.kind == LABEL:
        return len(pieces) - 1
    return 0 if pieces[0] else next((at for at, it in enumerate(pieces) if "=" in it), 0)


def same(old: Tree, new: Tree) -> bool:
    """Whether two copies differ in nothing but names."""
    before, after = ([line.text for line in tree.lines()] for tree in (old, new))
    if len(before) != len(after):
        return False
    if before == after:
        return True
    if any(a != b and split(a)[0] != split(b)[0] for a, b in zip(before, after, strict=True)):
        return False
    pairs = zip(numbered(old).rows, numbered(new).rows, strict=True)
    return all(a.values == b.values for a, b in pairs)
