"""The TOSA ops that slide a window over their input, and the lists of sizes that they take."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mlir_ir.dialects.shared.dimensions import shaped
from mlir_ir.dialects.spirv.tokens import parse_word32
from mlir_ir.dialects.spirv.types import arm_tensor_type
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import integer_value
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.term import listed
from mlir_ir.model.types import DYNAMIC, I32
from mlir_ir.ods.hooks import parses_directive, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable

_POOLS = ("spirv.Tosa.AvgPool2D", "spirv.Tosa.MaxPool2D")
_DEPTHWISE = "spirv.Tosa.DepthwiseConv2D"
_TRANSPOSED = "spirv.Tosa.TransposeConv2D"
_CONVOLUTIONS = ("spirv.Tosa.Conv2D", "spirv.Tosa.Conv3D", _DEPTHWISE)
# The least that each list's numbers may be.
_LEAST = {"kernel": 1, "stride": 1, "dilation": 1, "pad": 0}


class _Axis(NamedTuple):
    """One spatial dimension. `number` is its place in the input and the output."""

    number: int
    size: int
    kernel: int
    stride: int
    dilation: int
    pads: Sequence[int]


@parses_directive("spirv.SPIRV_I32_1DArmTensor")
def parse_sizes(parser: OpParser, variable: Variable) -> None:
    start = parser.start
    numbers = parser.delimited("[]", lambda: integer_value(parse_word32(parser), I32))
    value = DenseElementsAttr(arm_tensor_type(I32, [len(numbers)]), f"[{listed(numbers)}]")
    parser.set(variable, value, parser.since(start))


def _numbers(form: Form, name: str) -> Sequence[int]:
    """Empty if the op has no such list, or if it cannot be read."""
    value = form.attr(name, DenseElementsAttr)
    return value.expanded() if value else ()


def _axes(form: Form) -> Iterator[_Axis]:
    sizes, strides = shaped(form.operand("input")).shape[1:-1], _numbers(form, "stride")
    pads = _numbers(form, "pad") or _numbers(form, "out_pad")
    dilations = _numbers(form, "dilation") if "dilation" in form.attributes else [1] * len(sizes)
    if form.name in _POOLS:
        kernels = _numbers(form, "kernel")
    else:
        weight = shaped(form.operand("weight")).shape
        kernels = weight[:2] if form.name == _DEPTHWISE else weight[1:-1]
    for index, facts in enumerate(zip(sizes, kernels, strides, dilations, strict=False)):
        if pads:
            yield _Axis(index + 1, *facts, pads[2 * index : 2 * index + 2])


def _padding_fault(form: Form, axis: _Axis) -> Finding | None:
    if form.name in _POOLS and max(axis.pads) >= axis.kernel:
        message = f"a pad of {max(axis.pads)} must be less than the kernel's size, {axis.kernel}"
        return Finding("invalid-attribute", form.at("pad"), message)
    if form.name == _TRANSPOSED and axis.kernel != DYNAMIC and min(axis.pads) <= -axis.kernel:
        message = f"a pad of {min(axis.pads)} takes away a whole kernel, of size {axis.kernel}"
        return Finding("invalid-attribute", form.at("out_pad"), message)
    return None


def _size_fault(form: Form, axis: _Axis) -> Finding | None:
    if DYNAMIC in (axis.size, axis.kernel):
        return None
    if form.name == _TRANSPOSED:
        wanted = (axis.size - 1) * axis.stride + sum(axis.pads) + axis.kernel
    else:
        travel = axis.size - 1 + sum(axis.pads) - (axis.kernel - 1) * axis.dilation
        if travel % axis.stride:
            message = f"the window moves {travel} along dimension #{axis.number}"
            message += f", which is not a multiple of the stride, {axis.stride}"
            return Finding("shape-mismatch", form.at("stride"), message)
        wanted = travel // axis.stride + 1
    actual = shaped(form.result).shape[axis.number]
    if actual in (DYNAMIC, wanted):
        return None
    message = f"size #{axis.number} is {actual}, but the input and the window give {wanted}"
    return Finding("shape-mismatch", form.result, message)


@verifies(*_POOLS, *_CONVOLUTIONS, _TRANSPOSED)
def window_gives_the_outputs_sizes(form: Form) -> Iterator[Finding]:
    for name, least in _LEAST.items():
        if (smallest := min(_numbers(form, name), default=least)) < least:
            message = f"{name} holds {smallest}, but each must be at least {least}"
            yield Finding("invalid-attribute", form.at(name), message)
            return
    for axis in _axes(form):
        if fault := _padding_fault(form, axis) or _size_fault(form, axis):
            yield fault
            return
