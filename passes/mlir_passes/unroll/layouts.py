"""The layouts that an op states, and what becomes of them on its tiles."""

from mlir_ir.dialects.xegpu import Layout, TensorDesc
from mlir_ir.model.attributes import Attribute
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Shape


def layouts_on(op: Operation) -> list[Layout]:
    """Those in its attributes, and in the descriptors that it takes or gives."""
    form = op.form
    found = [Layout.of(attribute) for attribute in form.attributes.values()]
    descriptors = (TensorDesc.of(each.type) for each in (*form.operands, *form.results))
    return [layout for layout in (*found, *(it and it.layout for it in descriptors)) if layout]


def for_workgroup(op: Operation) -> bool:
    return any(layout.for_workgroup for layout in layouts_on(op))


def has_inst_data(op: Operation) -> bool:
    return any(layout.inst_data for layout in layouts_on(op))


def inst_data(op: Operation, *names: str) -> Shape | None:
    """From the first of these attributes that has it."""
    layouts = (Layout.of(op.form.attributes.get(name)) for name in names)
    return next((layout.inst_data for layout in layouts if layout and layout.inst_data), None)


def tile_layout(layout: Layout | None, squeezed_rank: int = 0) -> Layout | None:
    """The lane fields. A layout of `squeezed_rank` also loses its last dimension."""
    lanes = layout.without("inst_data") if layout else None
    if lanes and lanes.rank == squeezed_rank:
        return lanes.sliced((lanes.rank - 1,))._replace(parent=None, dropped=())
    return lanes


def tile_attribute(op: Operation, attribute: Attribute, squeezed_rank: int = 0) -> Attribute | None:
    layout = Layout.of(attribute)
    lanes = tile_layout(layout, squeezed_rank)
    return attribute if lanes == layout else lanes.attribute(op.form.dialects) if lanes else None


def tile_attributes(op: Operation, squeezed_rank: int = 0) -> dict[str, Attribute]:
    given = op.form.attributes.items()
    return {name: new for name, old in given if (new := tile_attribute(op, old, squeezed_rank))}
