"""The arithmetic of XeGPU's descriptors and layouts."""

from collections.abc import Iterator
from math import prod

from mlir_analyzer.features.hover.shapes import bytes_text
from mlir_analyzer.features.lookup.placement import memory_span
from mlir_analyzer.features.prose.page import Fact, code
from mlir_analyzer.features.prose.xegpu_glossary import STEPS
from mlir_ir.dialects.xegpu.block_ops import loaded_shape
from mlir_ir.dialects.xegpu.descriptors import MemDesc, TensorDesc
from mlir_ir.dialects.xegpu.distribution import Distribution
from mlir_ir.dialects.xegpu.layouts import Layout, ratio
from mlir_ir.findings import counted
from mlir_ir.model.types import DYNAMIC, Shape, VectorType, dims

_SPACES = {"global": "global", "slm": "slm (shared local memory)"}
# The product of more sizes than this can have too many digits to print.
_HIGHEST_RANK = 64


def descriptor_facts(view: TensorDesc | MemDesc) -> Iterator[Fact]:
    yield "Shape", f"{dims(view.shape) or 'one element'} of {code(view.element)}"
    if view.rank <= _HIGHEST_RANK:
        yield from _matrix_facts(view) if isinstance(view, MemDesc) else _tensor_facts(view)


def _tensor_facts(desc: TensorDesc) -> Iterator[Fact]:
    if desc.size_in_bytes is not None:
        blocks = f" in {desc.array_length} blocks" if desc.array_length > 1 else ""
        yield "Size", f"{counted(desc.size, 'element')}{blocks}, {bytes_text(desc.size_in_bytes)}"
    space = _SPACES.get(desc.memory_space) or code(desc.memory_space)
    yield "Memory space", space + _default(desc.memory_space == "global")
    if desc.scattered:
        chunk = f"`chunk_size = {desc.chunk_size}`{_default(desc.chunk_size == 1)}"
        each = counted(desc.chunk_size, "element")
        yield "Access", f"scattered, {dims(desc.lanes)} lanes by a chunk of {each}; {chunk}"
    else:
        length = f"`array_length = {desc.array_length}`{_default(desc.array_length == 1)}"
        check = f"`boundary_check = {str(desc.boundary_check).lower()}`"
        yield "Access", f"block, {length}, {check}{_default(desc.boundary_check)}"
    if DYNAMIC not in desc.shape and desc.shape:
        yield "A plain load gives", code(VectorType(loaded_shape(desc), desc.element))
    if not desc.layout:
        yield "Layout", "none"


def distribution_facts(distribution: Distribution, origin: str | None) -> Iterator[Fact]:
    """`origin` names the op from which the layout is inferred."""
    layout, shape, element, blocks, steps, *_ = distribution
    if not 0 < len(shape) <= _HIGHEST_RANK or min(shape) <= 0:
        return
    if origin:
        yield "Layout inferred from", code(origin)
    if fault := layout.misfit(shape):
        yield "The layout does not fit", code(fault)
        return
    tile, instruction = layout.subgroup_tile(shape), layout.instruction_tile(shape)
    whole = layout.unsliced
    if layout.sg_layout:
        yield "Subgroups", _members(layout.sg_layout, whole.sg_layout)
        copies = _copies(layout.sg_layout, whole.sg_layout)
        yield "Tile per subgroup", dims(tile) + _rounds(shape, layout.sg_layout, tile, copies)
    else:
        yield "Tile per subgroup", f"{dims(tile)}, the whole shape"
    if grid := layout.inst_data and ratio(tile, instruction):
        yield "Instructions per tile", f"{prod(grid)} of {dims(instruction)}{_arranged(grid)}"
    else:
        yield "Instructions per tile", "1, since there is no `inst_data`"
    if layout.lane_layout:
        fragment = layout.lane_fragment(shape)
        pieces = f", in pieces of {dims(layout.lane_data)}" if layout.lane_data else ""
        yield "Lanes", _members(layout.lane_layout, whole.lane_layout)
        lanes = _copies(layout.lane_layout, whole.lane_layout) * prod(layout.lane_layout)
        copies = lanes * prod(fragment) // prod(instruction)
        each = f"each of an instruction's {blocks} blocks" if blocks > 1 else "each instruction"
        shared = f"; {copies} lanes share each" if copies > 1 else ""
        yield "Fragment per lane", f"{dims(fragment)} in {each}{pieces}{shared}"
        yield "Vector per lane", code(VectorType((prod(fragment) * blocks,), element))
    if layout.sg_layout or layout.lane_layout:
        yield "Order", code(list(layout.fastest_first)) + _default(not layout.order)
    if steps:
        yield "Shared out as", " ".join((f"{dims(shape)}.", *(STEPS[step] for step in steps)))


def layout_facts(layout: Layout) -> Iterator[Fact]:
    """What a layout says without a shape."""
    whole = layout.unsliced
    for label, grid, whole_grid, data in (
        ("Subgroups", layout.sg_layout, whole.sg_layout, layout.sg_data),
        ("Lanes", layout.lane_layout, whole.lane_layout, layout.lane_data),
    ):
        if grid and len(grid) <= _HIGHEST_RANK:
            each = f", each taking {dims(data)} at a turn" if data else ""
            yield label, _members(grid, whole_grid) + each
    if layout.inst_data:
        yield "Tile per instruction", dims(layout.inst_data)


def _members(grid: Shape, whole: Shape | None) -> str:
    """A slice is spread over all the subgroups or lanes of the `whole` grid that it is cut from."""
    whole = whole if whole and len(whole) <= _HIGHEST_RANK else grid
    arranged = f", as a {dims(whole)} grid" if len(whole) > 1 else ""
    sliced = f" sliced to {dims(grid)}" if grid != whole else ""
    return f"{prod(whole)}{arranged}{sliced}"


def _copies(grid: Shape, whole: Shape | None) -> int:
    """How many subgroups or lanes differ only along the dimensions that a slice drops."""
    return prod(whole) // max(prod(grid), 1) if whole and len(whole) <= _HIGHEST_RANK else 1


def _arranged(grid: Shape) -> str:
    return f" ({dims(grid)})" if len(grid) > 1 else ""


def _rounds(shape: Shape, grid: Shape, tile: Shape, copies: int) -> str:
    fits = [
        (max(size // max(part, 1), 1), n) for size, n, part in zip(shape, grid, tile, strict=True)
    ]
    rounds = prod(max(tiles // max(n, 1), 1) for tiles, n in fits)
    sharers = copies * prod(max(n // tiles, 1) for tiles, n in fits)
    dealt = f"; each subgroup takes {rounds} of them, round robin" if rounds > 1 else ""
    return f"{dealt}; {sharers} subgroups share each tile" if sharers > 1 else dealt


def _matrix_facts(matrix: MemDesc) -> Iterator[Fact]:
    strides, given = matrix.strides, matrix.properties
    yield "Memory space", _SPACES["slm"]
    if matrix.size_in_bytes is not None:
        count = counted(prod(matrix.shape), "element")
        yield "Shared memory used", f"{bytes_text(matrix.size_in_bytes)}, for {count}"
        span = memory_span(matrix) or 0
        spanned = MemDesc((span,), matrix.element).size_in_bytes
        if spanned and span > prod(matrix.shape):
            yield "With the gaps that its strides leave", bytes_text(spanned)
    yield "Strides", f"{code(list(strides))} elements{_default('stride' not in given)}"
    if matrix.rank == 2:
        yield "Order", "column major" if matrix.column_major else "row major"
    if "block" not in given:
        yield "Blocking", "none (default)"
    elif grid := ratio(matrix.shape, matrix.block):
        yield "Blocking", f"{counted(prod(grid), 'block')} of {dims(matrix.block)}{_arranged(grid)}"
    else:
        yield "Blocking", f"blocks of {dims(matrix.block)}, which do not divide the shape"


def _default(is_default: bool) -> str:
    return " (default)" * is_default
