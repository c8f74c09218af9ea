"""Which subgroup holds which tile, and what becomes of a layout when its shape changes."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from mlir_ir.dialects.xegpu.layouts import SIZE_FIELDS, Layout
from mlir_ir.model.layouts import contiguous_strides
from mlir_ir.model.types import Shape


class Axis(NamedTuple):
    """One dimension, cut into tiles that are dealt out in rounds.

    Subgroup `id` takes tile `id // step % owners` of each round.
    """

    size: int
    tile: int
    owners: int = 1
    step: int = 1

    @property
    def starts(self) -> range:
        """Where each round begins."""
        return range(0, self.size, self.tile * self.owners)


# Two layouts give each subgroup the same elements if their shardings are equal.
Sharding = tuple[Axis, ...]


def uncut(shape: Shape) -> Sharding:
    """Every subgroup holds it all."""
    return tuple(Axis(size, size) for size in shape)


def is_uncut(sharding: Sharding) -> bool:
    return all(axis.tile == axis.size for axis in sharding)


def sharding_of(layout: Layout | None, shape: Shape) -> Sharding | None:
    """None unless the tiles cover the shape in whole rounds."""
    if layout is None or not layout.sg_layout or not shape:
        return uncut(shape)
    if not is_well_formed(layout) or layout.rank != len(shape) or min(shape) <= 0:
        return None
    root, axes = layout.unsliced, []
    grid, order = root.sg_layout or (), root.fastest_first
    for dim, size, tile in zip(_root_dims(layout), shape, layout.subgroup_tile(shape), strict=True):
        tile = min(tile, size)
        tiles = size // tile
        owners = min(grid[dim], tiles)
        if size % tile or tiles % owners or (tiles > 1 and grid[dim] % owners):
            return None
        step = prod(grid[faster] for faster in order[: order.index(dim)])
        axes.append(Axis(size, tile, owners, step if owners > 1 else 1))
    return tuple(axes)


def is_well_formed(layout: Layout) -> bool:
    """The verifiers let through some layouts that mean nothing."""
    root = layout.unsliced
    sizes = [sizes for name, sizes in root.fields.items() if name != "order"]
    ordered = sorted(root.fastest_first) == list(range(root.rank))
    return ordered and all(len(it) == root.rank and min(it, default=0) > 0 for it in sizes)


def rearranged(layout: Layout, dims: Sequence[int | None], shape: Shape) -> Layout:
    """The layout for a `shape` whose dimensions are the given ones of the old shape.

    None stands for a new dimension, which each subgroup holds whole.
    """
    root, kept = layout.unsliced, _root_dims(layout)
    taken = [None if dim is None else kept[dim] for dim in dims]
    grids = [grid for grid in (root.sg_layout, root.lane_layout) if grid]
    spread = [dim for dim in range(root.rank) if any(grid[dim] > 1 for grid in grids)]
    hidden = [dim for dim in spread if dim not in taken]
    origins, sizes = [*hidden, *taken], (1,) * len(hidden) + shape
    fields: dict[str, Shape] = {}
    for name in SIZE_FIELDS:
        if old := getattr(root, name):
            new = sizes if name == "sg_data" else (1,) * len(sizes)
            fields[name] = tuple(
                new[at] if it is None else old[it] for at, it in enumerate(origins)
            )
    order = [origins.index(dim) for dim in root.fastest_first if dim in spread]
    if order != sorted(order, reverse=True):
        fields["order"] = (*order, *(at for at in reversed(range(len(sizes))) if at not in order))
    whole = Layout(**fields)  # type: ignore[arg-type]
    return whole.sliced(tuple(range(len(hidden)))) if hidden else whole


def unsliced_along(layout: Layout, added: Shape, shape: Shape) -> Layout:
    """The layout for a `shape` with `added` dimensions: a slice's parent, if that fits."""
    parent = layout.parent
    fits = parent and parent.rank == len(shape) and sharding_of(parent, shape)
    if parent and fits and sorted(layout.dropped) == sorted(added):
        return parent
    old = iter(range(len(shape)))
    dims = [None if dim in added else next(old) for dim in range(len(shape))]
    return rearranged(layout, dims, shape) if added else layout


def resized(layout: Layout, sizes: dict[int, int]) -> Layout:
    """The layout for a shape with some other sizes, which each subgroup holds whole."""
    for name in ("sg_data", "inst_data", "lane_data") if sizes else ():
        if old := getattr(layout, name):
            new = sizes if name == "sg_data" else {it: min(old[it], sizes[it]) for it in sizes}
            layout = layout.with_sizes(name, tuple(new.get(*it) for it in enumerate(old)))
    return layout


def reshaped(layout: Layout, old: Shape, new: Shape) -> Layout | None:
    """The layout that gives each subgroup the same elements after a shape cast, if one does."""
    before, after = contiguous_strides(old), contiguous_strides(new)
    # A dimension becomes the one that starts at the same place in the row-major order.
    spans = {size * before[dim]: dim for dim, size in enumerate(old) if size > 1}
    dims = [spans.get(size * after[at]) if size > 1 else None for at, size in enumerate(new)]
    if [size for size in old if size > 1] == [size for size in new if size > 1]:
        return rearranged(layout, dims, new)
    subgroups = layout.without("inst_data", "lane_layout")
    if not subgroups or not layout.sg_data:
        return None
    tile = list(new)
    for dim, part in enumerate(layout.sg_data):
        if part < old[dim]:
            if dim not in dims or part * before[dim] % after[dims.index(dim)]:
                return None
            tile[dims.index(dim)] = part * before[dim] // after[dims.index(dim)]
    return rearranged(subgroups, dims, new).with_sizes("sg_data", tuple(tile))


def packed(layout: Layout, shape: Shape) -> Layout | None:
    """The layout of a matrix, for its packed `shape`, whose last dimension holds rows."""
    subgroups = layout.without("inst_data", "lane_layout")
    if not subgroups or not layout.sg_data or layout.sg_data[-2] % shape[-1]:
        return None
    *batch, rows, columns = layout.sg_data
    tile = (*batch, rows // shape[-1], columns, shape[-1])
    return rearranged(subgroups, [*range(layout.rank), None], shape).with_sizes("sg_data", tile)


def unpacked(layout: Layout, shape: Shape) -> Layout | None:
    """The reverse of `packed`."""
    subgroups = layout.without("inst_data", "lane_layout")
    if not subgroups or not layout.sg_data or layout.sg_data[-1] < shape[-1]:
        return None
    *batch, rows, columns, _ = layout.sg_data
    matrix = rearranged(subgroups, range(layout.rank - 1), shape[:-1])
    return matrix.with_sizes("sg_data", (*batch, rows * shape[-1], columns))


def _root_dims(layout: Layout) -> list[int]:
    """Where its dimensions are in the layout from which it is sliced."""
    if layout.parent is None:
        return list(range(layout.rank))
    return [dim for at, dim in enumerate(_root_dims(layout.parent)) if at not in layout.dropped]
