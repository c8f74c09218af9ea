"""A picture, in no dialect's terms: grids of who owns each element, or of where it lies.

Each grid enlarges the first cell of the one before, so a picture stays small at any shape.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from mlir_ir.findings import counted
from mlir_ir.model.types import Shape, dims

MOST_SHARERS = 8
_MOST_CELLS = 32
# A label, the number that decides the colour, and what the label means.
Cell = tuple[str, int, str]
# Gives a number for a tile, from its index along each dimension.
Numbering = Callable[[Shape], int]


class Grid(NamedTuple):
    """A `cell` covers rows and columns of elements. Colours show an order, or else owners."""

    title: str
    caption: str
    cell: Shape
    ordered: bool
    rows: list[list[Cell]]


class Picture(NamedTuple):
    title: str
    notes: list[str]
    fault: str | None
    grids: list[Grid]


class Ownership(NamedTuple):
    """`shape`, dealt out in tiles to `total` owners of one kind, such as "lane" or "warp".

    `sharers` of them own each tile. `first` gives the least of those, and from that `owners` gives
    the first `MOST_SHARERS`.
    """

    owner: str
    total: int
    shape: Shape
    tile: Shape
    first: Numbering
    sharers: int = 1
    owners: Callable[[int], Sequence[int]] = lambda first: (first,)


def owner_grid(level: Ownership, whole: str) -> Grid:
    """`whole` says what is dealt out, as in "A warp's 16x16"."""
    owner, tile, sharers = level.owner, level.tile, level.sharers

    def shared(first: int) -> Cell:
        ids = list(map(str, level.owners(first)))
        more = f" and {sharers - len(ids)} more" if sharers > len(ids) else ""
        label = ",".join(ids) if sharers <= 4 else f"{ids[0]},{ids[1]},…"
        return label, first, f"{owner}s {', '.join(ids)}{more}"

    each = "element" if prod(tile) == 1 else "tile"
    held = counted(prod(level.shape) // prod(tile) * sharers // level.total, each)
    size = f" of {dims(tile)}" if each == "tile" else ""
    caption = f"{whole} goes to {counted(level.total, owner)}: {held}{size} each."
    if sharers > 1:
        caption += f" {sharers} of them share each {each}."
    cell = shared if sharers > 1 else numbered(owner)
    return grid(f"{owner.capitalize()}s", caption, level.shape, tile, level.first, cell)


def grid(
    title: str,
    caption: str,
    shape: Shape,
    tile: Shape,
    number: Numbering,
    cell: Callable[[int], Cell],
    ordered: bool = False,
) -> Grid:
    """Of the last two dimensions, at index 0 of the others. The tile must divide the shape."""
    rank, cell = len(shape), cache(cell)
    counts = (1, *(size // part for size, part in zip(shape, tile, strict=True)))[-2:]
    down, across = (min(count, _MOST_CELLS) for count in counts)
    tile = (1, *tile)[-2:]
    if max(counts) > _MOST_CELLS:
        drawn = (down * tile[0], across * tile[1])[-rank:]
        caption += f" The first {dims(drawn)} elements are drawn."
    outer = (0,) * (rank - 2)
    rows = [
        [cell(number((*outer, row, column)[-rank:])) for column in range(across)]
        for row in range(down)
    ]
    return Grid(title, caption, tile, ordered, rows)


def numbered(noun: str) -> Callable[[int], Cell]:
    return lambda number: (str(number), number, f"{noun} {number}")


def drawing(
    title: str, shape: Shape, notes: list[str], draw: Callable[[], list[Grid] | str]
) -> Picture:
    """`draw` is called for a static shape with elements, and gives its grids or why it has none."""
    if not shape or min(shape) <= 0:
        return Picture(title, ["Only a static shape with elements can be drawn."], None, [])
    if isinstance(drawn := draw(), str):
        return Picture(title, notes, drawn, [])
    if len(shape) > 2:
        notes = ["The last two dimensions, at index 0 of the others.", *notes]
    return Picture(title, notes, None, drawn)
