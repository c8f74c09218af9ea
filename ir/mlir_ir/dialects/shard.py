"""The shard dialect's grids, shardings and collectives."""

from collections.abc import Sequence
from math import prod

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.shared.symbols import declared_here, referent
from mlir_ir.findings import Finding, Span, counted
from mlir_ir.model.attributes import DenseArrayAttr, DialectAttr, integers
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, I64, Shape, ShapedType, dims
from mlir_ir.ods.hooks import Context, parses_directive, verifies, verifies_in_context
from mlir_ir.ods.parser.op import OpParser, Variable

_COLLECTIVES = (
    "all_gather", "all_reduce", "all_slice", "all_to_all", "broadcast", "gather", "recv", "reduce",
    "reduce_scatter", "scatter", "send", "shift",
)  # fmt: skip
_QUERIES = (
    "grid_shape", "neighbors_linear_indices", "process_linear_index", "process_multi_index",
    "sharding", "update_halo",
)  # fmt: skip
_INDEXED = ("shard.grid_shape", "shard.process_multi_index")
_OFFSETS = "static_sharded_dims_offsets"
# The attributes that name the dimension along which a collective joins, or splits.
_JOINED = ("gather_axis", "concat_axis")
_SPLIT = ("scatter_axis", "scatter_dim", "slice_axis", "split_axis")


@parses_directive("shard.DimensionList")
def parse_shape(parser: OpParser, shape: Variable) -> None:
    start, sizes = parser.start, []
    if parser.accept("["):
        parser.expect("]")
    else:
        sizes = parser.dimensions(trailing_x=False)
    parser.set(shape, DenseArrayAttr(I64, sizes), parser.since(start))


@verifies("shard.grid")
def grid_has_sizes(form: Form) -> Findings:
    shape = static_list(form, "shape")
    if not shape or any(DYNAMIC < size < 0 for size in shape):
        message = f"a grid needs one or more sizes that are not negative, but has {list(shape)}"
        yield Finding("invalid-attribute", form.at("shape"), message)


def _split_axes(form: Form) -> list[tuple[int, ...]]:
    """The grid axes of each dimension that is split."""
    given = form.attr("split_axes", DialectAttr)
    return [axes for each in (given and given.params["axes"]) or () if (axes := integers(each))]


def _are_distinct(axes: Sequence[int], at: Span | None) -> Findings:
    for place, axis in enumerate(axes):
        if axis in axes[:place]:
            yield Finding("invalid-attribute", at, f"axis {axis} is listed twice")


@verifies("shard.sharding")
@first_fault
def sharding_is_consistent(form: Form) -> Findings:
    splits, halos = _split_axes(form), static_list(form, "static_halo_sizes")
    axes = [axis for split in splits for axis in split]
    yield from _are_distinct(axes, form.at("split_axes"))
    if min(axes, default=0) < 0:
        yield Finding("out-of-bounds", form.at("split_axes"), f"a grid has no axis {min(axes)}")
    if halos and static_list(form, _OFFSETS):
        message = "a sharding has halo_sizes or sharded_dims_offsets, but not both"
        yield Finding("invalid-attribute", form.at("static_halo_sizes"), message)
    if halos and len(halos) != 2 * len(splits):
        message = (
            f"halo_sizes needs 2 for each split dimension, so {2 * len(splits)}, not {len(halos)}"
        )
        yield Finding("count-mismatch", form.at("static_halo_sizes"), message)


@verifies("shard.shift")
def shift_is_within_the_group(form: Form) -> Findings:
    if (axis := number(form, "shift_axis")) not in static_list(form, "grid_axes"):
        yield Finding(
            "invalid-attribute", form.at("shift_axis"), f"axis {axis} is not in grid_axes"
        )


@verifies_in_context(*(f"shard.{name}" for name in (*_COLLECTIVES, *_QUERIES)))
@first_fault
def op_suits_its_grid(op: Operation, context: Context) -> Findings:
    form, grid = op.form, referent(op, context, "grid", ("shard.grid",))
    if isinstance(grid, Finding):
        yield grid
    elif grid:
        shape = static_list(grid.form, "shape")
        for fault in _faults_on_grid(form, shape):
            yield fault._replace(related=declared_here(grid))


def _faults_on_grid(form: Form, grid: Shape) -> Findings:
    name = "axes" if form.name in _INDEXED else "grid_axes"
    axes = static_list(form, name)
    yield from _are_distinct(axes, form.at(name))
    for axis in axes:
        if not 0 <= axis < len(grid):
            message = f"a grid of rank {len(grid)} has no axis {axis}"
            yield Finding("out-of-bounds", form.at(name), message)
    group = [grid[axis] for axis in axes]
    if form.name in _INDEXED and len(form.results) != (needed := len(axes or grid)):
        message = f"this gives {counted(needed, 'result')}, one for each axis, but has"
        yield Finding("count-mismatch", None, f"{message} {len(form.results)}")
    yield from _offsets_cover_the_shards(form, grid)
    yield from _device_is_in_the_group(form, group)
    yield from _result_has_the_moved_shape(form, DYNAMIC if DYNAMIC in group else prod(group))


def _offsets_cover_the_shards(form: Form, grid: Shape) -> Findings:
    offsets, at = static_list(form, _OFFSETS), form.at(_OFFSETS)
    if not offsets:
        return
    if DYNAMIC in grid:
        yield Finding("invalid-attribute", at, "offsets need a grid whose sizes are static")
    for split in _split_axes(form):
        if max(split) >= len(grid):
            return
        count = sum(grid[axis] for axis in split) + 1
        if len(offsets) < count:
            message = f"the split over {list(split)} needs {count} offsets, but has {len(offsets)}"
            yield Finding("count-mismatch", at, message)
        known = [0, *(each for each in offsets[:count] if each != DYNAMIC)]
        if known != sorted(known):
            yield Finding("invalid-attribute", at, f"the offsets {known[1:]} must rise from 0")
        offsets = offsets[count:]


def _device_is_in_the_group(form: Form, group: Sequence[int]) -> Findings:
    for name in form.attributes.keys() & {"root", "source", "destination"}:
        device = static_list(form, name)
        if len(device) != len(group):
            message = (
                f"{name} needs {counted(len(group), 'index')}, as grid_axes has, not {len(device)}"
            )
            yield Finding("count-mismatch", form.at(name), message)
        for index, size in zip(device, group, strict=False):
            if size != DYNAMIC and index >= size:
                message = f"an axis of size {size} has no device {index}"
                yield Finding("out-of-bounds", form.at(name), message)


def _result_has_the_moved_shape(form: Form, devices: int) -> Findings:
    """The result may be dynamic anywhere, and must be wherever its size is not known."""
    joined, split = (_dimension(form, names) for names in (_JOINED, _SPLIT))
    if (joined is None and split is None) or not devices:
        return
    source, result = form.operands[0].type, form.result.type
    if not isinstance(source, ShapedType) or not isinstance(result, ShapedType):
        return
    if "gather_axis" in form.attributes and joined not in range(result.rank):
        message = f"{result} has no dimension {joined}"
        yield Finding("out-of-bounds", form.at("gather_axis"), message)
    for axis, (size, given) in enumerate(zip(source.shape, result.shape, strict=False)):
        needed = size
        if (axis == joined) != (axis == split) and DYNAMIC in (size, devices):
            needed = DYNAMIC
        elif axis == joined != split:
            needed = size * devices
        elif axis == split != joined:
            needed = DYNAMIC if size % devices else size // devices
            if needed == DYNAMIC and joined is None:
                message = f"dimension {axis} is {size}, which {devices} devices cannot share evenly"
                yield Finding("shape-mismatch", form.operands[0], message)
        if given not in (DYNAMIC, needed):
            message = f"dimension {axis} of the result must be {dims([needed])}, but is {given}"
            yield Finding("shape-mismatch", form.result, message)


def _dimension(form: Form, names: Sequence[str]) -> int | None:
    return next((number(form, name) for name in names if name in form.attributes), None)
