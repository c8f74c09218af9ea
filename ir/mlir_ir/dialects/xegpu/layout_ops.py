"""The rules on the layouts that ops give their values."""

from collections.abc import Iterator

from mlir_ir.dialects.xegpu.block_ops import moves_a_lanes_share
from mlir_ir.dialects.xegpu.distribution import ANCHORS, values_named
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.types import dims, shape_of
from mlir_ir.ods.hooks import verifies

# MLIR holds a layout against the first value that it describes, but for these.
_JUDGED_BY = {
    "xegpu.load_nd": ("TensorDesc",),
    "xegpu.store_nd": ("TensorDesc",),
    "xegpu.prefetch": ("offsets",),
}
_SCALES = ("layout_a_scale", "layout_b_scale")


@verifies("xegpu.convert_layout")
def both_layouts_are_properties(form: Form) -> Iterator[Finding]:
    after_operand = form.text[form.operand("source").span[1] :]
    if not form.generic and after_operand.lstrip().startswith("{"):
        message = "input_layout and target_layout are properties, so they go in `<{...}>`"
        yield Finding("missing-attribute", None, message)


@verifies("xegpu.convert_layout")
def both_layouts_are_of_one_level(form: Form) -> Iterator[Finding]:
    names = "input_layout", "target_layout"
    before, after = (Layout.of(form.attributes.get(name)) for name in names)
    if before and after and before.for_workgroup != after.for_workgroup:
        has, lacks = names if before.for_workgroup else names[::-1]
        message = f"{has} has sg_layout, but {lacks} has none; both or neither must have it"
        yield Finding("invalid-layout", form.at(lacks), message)


@verifies("xegpu.convert_layout", until="22")
def both_layouts_distribute_the_value(form: Form) -> Iterator[Finding]:
    for name in ("input_layout", "target_layout"):
        layout = Layout.of(form.attributes.get(name))
        if layout and (fault := layout.fault(shape_of(form.result.type))):
            yield Finding("invalid-layout", form.at(name), fault)


@verifies(*(name for name in ANCHORS if name != "xegpu.atomic_rmw"), since="23")
def layouts_distribute_their_values(form: Form) -> Iterator[Finding]:
    for name, fields in ANCHORS[form.name].items():
        layout = Layout.of(form.attributes.get(name))
        values = values_named(form, _JUDGED_BY.get(form.name, fields))
        if layout is None or not values or moves_a_lanes_share(form):
            continue
        shape = shape_of(values[0].type)
        if not shape or (name in _SCALES and len(shape) == 1):
            continue
        # MLIR ignores the dimensions that a layout has beyond the value's.
        if layout.rank < len(shape):
            message = f"{name} has rank {layout.rank}, but {dims(shape)} has rank {len(shape)}"
            yield Finding("invalid-layout", form.at(name), message)
        elif fault := layout.round_fault(shape):
            yield Finding("invalid-layout", form.at(name), fault)
