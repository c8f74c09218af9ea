"""The layouts that an op states, and what becomes of them on its tiles."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from mlir_ir.dialects.shared.carried import Carried
from mlir_ir.dialects.xegpu import Layout, TensorDesc
from mlir_ir.dialects.xegpu.distribution import layout_of, stated_layouts
from mlir_ir.model.attributes import Attribute
from mlir_ir.model.form import Typed
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, shape_of
from mlir_passes.unroll import grid

_NUMBERED = re.compile(r"layout_(operand|result)_[0-9]{1,9}")


def is_descriptor(value: Value) -> bool:
    return TensorDesc.of(value.type) is not None


def layouts_on(op: Operation) -> list[Layout]:
    """Those in its attributes, and in the descriptors that it takes or gives."""
    form = op.form
    found = [Layout.of(attribute) for attribute in form.attributes.values()]
    descriptors = (TensorDesc.of(each.type) for each in (*form.operands, *form.results))
    return [layout for layout in (*found, *(it and it.layout for it in descriptors)) if layout]


def for_workgroup(op: Operation) -> bool:
    return any(layout.for_workgroup for layout in layouts_on(op))


def has_inst_data(op: Operation) -> bool:
    return any(layout.unsliced.inst_data for layout in layouts_on(op))


def states_inst_data(op: Operation) -> bool:
    """As `has_inst_data`, for its attributes alone."""
    return any(it and it.unsliced.inst_data for it in map(Layout.of, op.form.attributes.values()))


def inst_data(op: Operation, *values: Typed) -> Shape | None:
    """What an op says of the first of these operands and results for which it has one."""
    stated = [(each, found.layout.inst_data) for each, found in stated_layouts(op.form)]
    return next((tile for value in values for each, tile in stated if tile and each is value), None)


def carried_inst_data(carried: Carried) -> Shape | None:
    owner = carried.owner
    results = [owner.form.results[value.index] for value in carried.outputs if value.op]
    passed = (inst_data(op, op.form.operands[index]) for op, index in carried.uses)
    return inst_data(owner, *results) or next(filter(None, passed), None)


def tile_of(value: Value) -> Shape | None:
    """The tiles of a vector by its `inst_data`, which may describe a block in memory."""
    found, shape = layout_of(value), shape_of(value.type)
    if not found or not (tile := found.layout.inst_data):
        return None
    if "transposed" in found.steps:
        tile = tile[:-2] + tile[-2:][::-1]
    if "packed" in found.steps:
        tile = (tile[0] // shape[-1], tile[-1], shape[-1])
    if "chunked" in found.steps:
        tile = (*tile, shape[-1])
    return tile if grid.divides(tile, shape) else None


@lru_cache(maxsize=256)
def tile_layout(layout: Layout | None, squeezed_rank: int = 0) -> Layout | None:
    """The lane fields. A layout of `squeezed_rank` also loses its last dimension."""
    lanes = layout.without("inst_data") if layout else None
    if lanes and squeezed_rank and lanes.rank == squeezed_rank:
        return lanes.sliced((lanes.rank - 1,))._replace(parent=None, dropped=())
    return lanes


def tile_attribute(op: Operation, attribute: Attribute, squeezed_rank: int = 0) -> Attribute | None:
    layout = Layout.of(attribute)
    lanes = tile_layout(layout, squeezed_rank)
    return attribute if lanes == layout else lanes.attribute(op.form.dialects) if lanes else None


def tile_attributes(op: Operation, squeezed_rank: int = 0) -> dict[str, Attribute]:
    given = op.form.attributes.items()
    return {name: new for name, old in given if (new := tile_attribute(op, old, squeezed_rank))}


def renumbered(
    op: Operation,
    operands: Sequence[int],
    results: Sequence[int],
    of_part: Callable[[Operation, Attribute], Attribute | None],
) -> dict[str, Attribute]:
    """The layouts of operands and results go by position, which changes with each one's parts."""
    given = op.form.attributes
    attributes = {name: it for name, it in given.items() if not _NUMBERED.fullmatch(name)}
    for side, counts in (("operand", operands), ("result", results)):
        layouts: list[Attribute | None] = []
        for index, count in enumerate(counts):
            layout = given.get(f"layout_{side}_{index}")
            layouts += [layout and of_part(op, layout)] * count or [layout]
        attributes.update((f"layout_{side}_{at}", it) for at, it in enumerate(layouts) if it)
    return attributes
