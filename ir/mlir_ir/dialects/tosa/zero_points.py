"""The zero points that go with an op's inputs and its output."""

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.tensors import (
    disagreement,
)
from mlir_ir.dialects.tosa.values import (
    constant,
    named,
    same_storage,
    stored,
)
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import (
    IntegerType,
    bit_width,
    element_of,
    type_name,
)
from mlir_ir.ods.constraints.places import role
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_CONVOLUTIONS = named("conv2d", "conv3d", "depthwise_conv2d", "transpose_conv2d")
_OTHERS = named("avg_pool2d", "avg_pool2d_adaptive", "matmul", "matmul_t", "negate")


def _pairs(form: Form) -> list[tuple[str, Typed]]:
    """The name of each zero point, and the value that it belongs to."""
    return [
        (name, form.result if name == "output_zp" else form.operand(name.removesuffix("_zp")))
        for name in form.operand_groups
        if name.endswith("_zp")
    ]


@verifies(*_CONVOLUTIONS, *_OTHERS)
@first_fault
def zero_points_have_their_values_type(form: Form) -> Findings:
    for name, value in _pairs(form):
        if type_name(element_of(value.type)) != "tosa.block_scaled":
            yield from same_storage(form, value, form.operand(name))


@verifies("tosa.rescale")
@first_fault
def zero_points_are_integers_as_wide_as_their_values(form: Form) -> Findings:
    for name, value in _pairs(form):
        point = form.operand(name)
        for each in value, point:
            if not isinstance(stored(each.type), IntegerType):
                message = f"{role(form, each)} is {each.type}, but must hold integers"
                yield Finding("element-type-mismatch", type_span(each), message)
        if bit_width(stored(value.type)) != bit_width(stored(point.type)):
            yield disagreement(form, "element-type-mismatch", point, value, "element width")


@verifies_in_context(*_CONVOLUTIONS, *_OTHERS)
@verifies_in_context("tosa.rescale", until="23")
@first_fault
def only_bytes_have_a_zero_point(op: Operation, _: Context) -> Findings:
    for name, _value in _pairs(op.form):
        point = op.form.operand(name)
        element = stored(point.type)
        width = element.width if isinstance(element, IntegerType) else None
        if width == 8 or not (values := constant(op, name)) or float(values[0]) == 0:
            continue
        halved = width == 16 and number(op.form, name.replace("_zp", "_unsigned"))
        if not halved or abs(values[0]) != 32768:
            allowed = "0 or 32768" if halved else "0"
            message = f"{name} is {float(values[0]):g}, but for {element} it must be {allowed}"
            yield Finding("invalid-operand", point, message)
