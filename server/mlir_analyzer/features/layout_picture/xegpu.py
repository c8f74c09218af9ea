"""XeGPU's pictures: who owns each element under a layout, and where a mem_desc keeps each."""

from collections.abc import Iterator
from math import prod
from operator import mul
from typing import NamedTuple

from mlir_analyzer.features.layout_picture.grids import (
    MOST_SHARERS,
    Grid,
    Numbering,
    Ownership,
    Picture,
    drawing,
    grid,
    numbered,
    owner_grid,
)
from mlir_analyzer.features.lookup.placement import memory_fault, memory_steps, ordered_strides
from mlir_analyzer.features.prose.xegpu_glossary import STEPS
from mlir_ir.dialects.xegpu import Layout, MemDesc, TensorDesc
from mlir_ir.dialects.xegpu.distribution import Distribution
from mlir_ir.dialects.xegpu.layouts import ratio
from mlir_ir.findings import counted
from mlir_ir.model.layouts import contiguous_strides
from mlir_ir.model.types import Shape, dims, shape_prefix


class _Axis(NamedTuple):
    """Along one dimension an id rises by `step`, and starts again after `length` tiles."""

    length: int
    step: int


def picture_of(subject: Distribution | TensorDesc | MemDesc) -> Picture:
    shape = subject.shape
    title = f"{shape_prefix(shape)}{subject.element}"
    if isinstance(subject, MemDesc):
        return drawing(f"mem_desc<{title}>", shape, [], lambda: _memory_grids(subject))
    shared = Distribution.of(subject) if isinstance(subject, TensorDesc) else subject
    if shared is None:
        note = "It has no layout to say who owns its elements."
        return Picture(f"tensor_desc<{title}>", [note], None, [])
    source = "inferred layout" if shared.origin else shared.attribute
    title = f"{source} of {title}" if source else f"tensor_desc<{title}>"
    notes = [STEPS[step] for step in shared.steps]
    if shared.blocks > 1:
        notes.append(f"One of the {shared.blocks} blocks that a load gives.")
    layout = shared.layout
    return drawing(
        title, shape, notes, lambda: _fault(layout, shape) or list(_owner_grids(layout, shape))
    )


def _fault(layout: Layout, shape: Shape) -> str | None:
    root = layout.unsliced
    if not layout.rank:
        return "the layout has no dimensions"
    if sorted(root.fastest_first) != list(range(root.rank)):
        return f"order = {list(root.fastest_first)} does not name each dimension once"
    for name, sizes in root.fields.items():
        if name != "order" and (len(sizes) != root.rank or min(sizes) <= 0):
            return f"{name} = {list(sizes)} needs a positive size for each dimension"
    if fault := layout.misfit(shape):
        return fault
    if not ratio(shape, tile := _clipped(layout.subgroup_tile(shape), shape)):
        return f"tiles of {dims(tile)} overlap in {dims(shape)}, so they cannot be drawn"
    return None


def _owner_grids(layout: Layout, shape: Shape) -> Iterator[Grid]:
    whole, tile = f"The whole {dims(shape)}", layout.subgroup_tile(shape)
    if layout.sg_layout:
        subgroups = _level("subgroup", layout, "sg_layout", shape, _clipped(tile, shape))
        yield owner_grid(subgroups, whole)
        whole = f"A subgroup's {dims(tile)}"
    instruction = layout.instruction_tile(shape)
    if layout.inst_data:
        counts = ratio(tile, instruction) or ()
        caption = f"{whole} takes {counted(prod(counts), 'instruction')} of {dims(instruction)}."
        number = _strided(contiguous_strides(counts))
        yield grid("Instructions", caption, tile, instruction, number, numbered("instruction"))
        whole = f"An instruction's {dims(instruction)}"
    if layout.lane_layout:
        unit = layout.lane_data or layout.lane_fragment(shape)
        yield owner_grid(_level("lane", layout, "lane_layout", instruction, unit), whole)


def _level(owner: str, layout: Layout, field: str, shape: Shape, tile: Shape) -> Ownership:
    """Tiles are dealt out in turn. Where owners outnumber tiles, several get the same one."""
    axes, sharing = _id_axes(layout, field)
    total = prod(axis.length for axis in axes + sharing)
    for count, (length, step) in zip(ratio(shape, tile) or (), axes, strict=True):
        sharing.append(_Axis(max(length // count, 1), step * count))
    others = [0]
    for length, step in sharing:
        steps = range(min(length, MOST_SHARERS))
        others = sorted(other + step * index for other in others for index in steps)[:MOST_SHARERS]

    def first(place: Shape) -> int:
        return sum(index % length * step for index, (length, step) in zip(place, axes, strict=True))

    sharers = prod(axis.length for axis in sharing)
    return Ownership(owner, total, shape, tile, first, sharers, lambda it: [it + n for n in others])


def _id_axes(layout: Layout, field: str) -> tuple[list[_Axis], list[_Axis]]:
    """How ids run along each dimension, and along those that a slice drops."""
    if layout.parent is None:
        sizes = getattr(layout, field)
        return list(map(_Axis, sizes, ordered_strides(sizes, layout.fastest_first))), []
    axes, dropped = _id_axes(layout.parent, field)
    dropped += [axis for dim, axis in enumerate(axes) if dim in layout.dropped]
    return [axis for dim, axis in enumerate(axes) if dim not in layout.dropped], dropped


def _memory_grids(matrix: MemDesc) -> list[Grid] | str:
    if fault := memory_fault(matrix):
        return fault
    shape, block = matrix.shape, matrix.block
    starts, strides = map(_strided, memory_steps(matrix))
    grids, whole = [], f"the whole {dims(shape)}"
    if block != shape:
        caption = f"The offset, in elements, at which each block of {dims(block)} starts."
        cell = numbered("from offset")
        grids.append(grid("Blocks", caption, shape, block, starts, cell, ordered=True))
        whole = "one block"
    caption, element = f"The offset of each element in {whole}.", (1,) * len(block)
    cell = numbered("offset")
    return [*grids, grid("Memory order", caption, block, element, strides, cell, ordered=True)]


def _strided(strides: Shape) -> Numbering:
    return lambda place: sum(map(mul, place, strides))


def _clipped(tile: Shape, shape: Shape) -> Shape:
    return tuple(map(min, tile, shape))
