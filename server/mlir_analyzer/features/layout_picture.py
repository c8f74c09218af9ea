"""A descriptor as grids: who owns each element of a tensor_desc, where a mem_desc keeps each.

Each grid enlarges the first cell of the one before, so a picture stays small at any shape.
"""

from collections.abc import Callable, Iterator
from math import prod
from typing import NamedTuple

from mlir_analyzer.features.lookup.descriptors import descriptor_at, view_of
from mlir_analyzer.features.lookup.extents import op_at
from mlir_analyzer.features.lookup.placement import (
    memory_fault,
    memory_steps,
    ordered_strides,
    unsliced,
)
from mlir_ir.analysis.document import Document
from mlir_ir.dialects.xegpu import Layout, MemDesc, TensorDesc
from mlir_ir.dialects.xegpu.layouts import ratio
from mlir_ir.findings import counted
from mlir_ir.model.layouts import contiguous_strides
from mlir_ir.model.types import Shape, VectorType, dims, shape_prefix

_MOST_CELLS = 32
_MOST_SHARERS = 8
_RESULT_LAYOUTS = ("layout", "layout_cd", "layout_result_0")
# A label, the number that decides the colour, and what the label means.
Cell = tuple[str, int, str]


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


class _Axis(NamedTuple):
    """Along one dimension a number rises by `step`, and starts again after `length` cells."""

    length: int
    step: int


def picture_at(document: Document, offset: int) -> Picture | None:
    """Of the descriptor under the cursor, or else of what the op there gives or uses."""
    if found := descriptor_at(document, offset):
        return _picture(found.view)
    op = op_at(document, offset)
    if op is None or op.bodies:
        return None
    types = [each.type for each in (*op.form.results, *op.form.operands)]
    if op.form.results and isinstance(vector := types[0], VectorType):
        for name in _RESULT_LAYOUTS:
            if layout := Layout.of(op.form.attributes.get(name)):
                return _picture(TensorDesc(vector.shape, vector.element, layout=layout), "vector")
    return next((_picture(view) for view in map(view_of, types) if view), None)


def _picture(descriptor: TensorDesc | MemDesc, kind: str = "") -> Picture:
    shape = descriptor.shape
    kind = kind or ("tensor_desc" if isinstance(descriptor, TensorDesc) else "mem_desc")
    title = f"{kind}<{shape_prefix(shape)}{descriptor.element}>"
    if not shape or min(shape) <= 0:
        return Picture(title, ["Only a static shape with elements can be drawn."], None, [])
    notes = ["The last two dimensions, at index 0 of the others."] if len(shape) > 2 else []
    if isinstance(descriptor, MemDesc):
        fault = memory_fault(descriptor)
        return Picture(title, notes, fault, [] if fault else list(_memory_grids(descriptor)))
    if descriptor.array_length > 1:
        notes.append(f"One of the {descriptor.array_length} blocks that a load gives.")
    layout = descriptor.layout
    if layout is None:
        return Picture(title, ["It has no layout to say who owns its elements."], None, [])
    fault = _layout_fault(layout, shape)
    return Picture(title, notes, fault, [] if fault else list(_owner_grids(layout, shape)))


def _layout_fault(layout: Layout, shape: Shape) -> str | None:
    root = unsliced(layout)
    if not layout.rank or sorted(root.fastest_first) != list(range(root.rank)):
        return f"order = {list(root.fastest_first)} does not name each dimension once"
    for name, sizes in root.fields.items():
        if name != "order" and (len(sizes) != root.rank or min(sizes) <= 0):
            return f"{name} = {list(sizes)} needs a positive size for each dimension"
    if fault := layout.fault(shape):
        return fault
    if not ratio(shape, tile := _clipped(layout.subgroup_tile(shape), shape)):
        return f"tiles of {dims(tile)} overlap in {dims(shape)}, so they cannot be drawn"
    return None


def _owner_grids(layout: Layout, shape: Shape) -> Iterator[Grid]:
    whole, tile = f"The whole {dims(shape)}", layout.subgroup_tile(shape)
    if layout.sg_layout:
        yield _owners("subgroup", layout, "sg_layout", whole, shape, _clipped(tile, shape))
        whole = f"A subgroup's {dims(tile)}"
    instruction = layout.instruction_tile(shape)
    if layout.inst_data:
        counts = ratio(tile, instruction) or ()
        axes = list(map(_Axis, counts, contiguous_strides(counts)))
        caption = f"{whole} takes {counted(prod(counts), 'instruction')} of {dims(instruction)}."
        yield _grid("Instructions", caption, tile, instruction, axes, _numbered("instruction"))
        whole = f"An instruction's {dims(instruction)}"
    if layout.lane_layout:
        unit = layout.lane_data or layout.lane_fragment(shape)
        yield _owners("lane", layout, "lane_layout", whole, instruction, unit)


def _owners(owner: str, layout: Layout, field: str, whole: str, shape: Shape, tile: Shape) -> Grid:
    """Tiles are dealt out in turn. Where owners outnumber tiles, several get the same one."""
    axes, sharing = _id_axes(layout, field)
    total = prod(axis.length for axis in axes + sharing)
    counts = ratio(shape, tile) or ()
    for count, (length, step) in zip(counts, axes, strict=True):
        sharing.append(_Axis(max(length // count, 1), step * count))
    sharers, others = prod(axis.length for axis in sharing), [0]
    for length, step in sharing:
        steps = range(min(length, _MOST_SHARERS))
        others = sorted(other + step * index for other in others for index in steps)[:_MOST_SHARERS]

    def shared(first: int) -> Cell:
        ids = [str(first + other) for other in others]
        more = f" and {sharers - len(ids)} more" if sharers > len(ids) else ""
        label = ",".join(ids) if sharers <= 4 else f"{ids[0]},{ids[1]},…"
        return label, first, f"{owner}s {', '.join(ids)}{more}"

    each = "element" if prod(tile) == 1 else "tile"
    held = counted(prod(counts) * sharers // total, each)
    size = f" of {dims(tile)}" if each == "tile" else ""
    caption = f"{whole} goes to {counted(total, owner)}: {held}{size} each."
    if sharers > 1:
        caption += f" {sharers} of them share each {each}."
    cell = shared if sharers > 1 else _numbered(owner)
    return _grid(f"{owner.capitalize()}s", caption, shape, tile, axes, cell)


def _id_axes(layout: Layout, field: str) -> tuple[list[_Axis], list[_Axis]]:
    """How ids run along each dimension, and along those that a slice drops."""
    if layout.parent is None:
        sizes = getattr(layout, field)
        return list(map(_Axis, sizes, ordered_strides(sizes, layout.fastest_first))), []
    axes, dropped = _id_axes(layout.parent, field)
    dropped += [axis for dim, axis in enumerate(axes) if dim in layout.dropped]
    return [axis for dim, axis in enumerate(axes) if dim not in layout.dropped], dropped


def _memory_grids(descriptor: MemDesc) -> Iterator[Grid]:
    shape, block = descriptor.shape, descriptor.block
    starts, strides = memory_steps(descriptor)
    whole = f"the whole {dims(shape)}"
    if block != shape:
        caption = f"The offset, in elements, at which each block of {dims(block)} starts."
        axes = list(map(_Axis, shape, starts))
        yield _grid("Blocks", caption, shape, block, axes, _numbered("from offset"), ordered=True)
        whole = "one block"
    axes, element = list(map(_Axis, block, strides)), (1,) * len(block)
    caption = f"The offset of each element in {whole}."
    yield _grid("Memory order", caption, block, element, axes, _numbered("offset"), ordered=True)


def _grid(
    title: str,
    caption: str,
    shape: Shape,
    tile: Shape,
    axes: list[_Axis],
    cell: Callable[[int], Cell],
    ordered: bool = False,
) -> Grid:
    counts = (1, *(ratio(shape, tile) or ()))[-2:]
    down, across = (
        [index % length * step for index in range(min(count, _MOST_CELLS))]
        for count, (length, step) in zip(counts, [_Axis(1, 0), *axes][-2:], strict=True)
    )
    tile = (1, *tile)[-2:]
    if max(counts) > _MOST_CELLS:
        drawn = (len(down) * tile[0], len(across) * tile[1])[-len(shape) :]
        caption += f" The first {dims(drawn)} elements are drawn."
    rows = {start: [cell(start + step) for step in across] for start in set(down)}
    return Grid(title, caption, tile, ordered, [rows[start] for start in down])


def _numbered(noun: str) -> Callable[[int], Cell]:
    return lambda number: (str(number), number, f"{noun} {number}")


def _clipped(tile: Shape, shape: Shape) -> Shape:
    return tuple(map(min, tile, shape))
