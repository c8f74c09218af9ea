"""The rules that the tosa dialect and SPIR-V's TOSA ops have in common."""

from collections.abc import Mapping, Sequence
from math import isnan

from mlir_ir.dialects.shared.dimensions import number, shaped
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.findings import Finding, Span
from mlir_ir.model.attributes import FloatAttr, IntegerAttr
from mlir_ir.model.form import Form
from mlir_ir.model.types import DYNAMIC, bit_width, shape_of

# The least that each list's numbers may be.
_LEAST = {"kernel": 1, "stride": 1, "dilation": 1, "pad": 0}
LISTS = (*_LEAST, "out_pad")


def _place(form: Form, name: str) -> Span | None:
    operand = form.optional_operand(name)
    return operand.span if operand else form.at(name)


def window_fits(
    form: Form,
    lists: Mapping[str, Sequence[int]],
    sizes: Sequence[int],
    weight: Sequence[int] | None,
) -> Findings:
    """The steps of a rule on an op that slides a window over spatial dimensions of these `sizes`.

    `lists` has those of `LISTS` that the op takes, each empty if it is not known. `weight` is a
    convolution's kernel; a pool's is in `lists`.
    """
    for name, least in _LEAST.items():
        if (smallest := min(lists.get(name, ()), default=least)) < least:
            message = f"{name} holds {smallest}, but each must be at least {least}"
            yield Finding("invalid-attribute", _place(form, name), message)
    transposed = "out_pad" in lists
    padding = lists["out_pad" if transposed else "pad"]
    kernels = lists["kernel"] if weight is None else weight
    dilations = lists.get("dilation", [1] * len(sizes))
    axes = zip(sizes, kernels, lists["stride"], dilations, strict=False)
    for axis, (size, kernel, stride, dilation) in enumerate(axes, 1):
        pads = padding[2 * axis - 2 : 2 * axis]
        if not pads or kernel == DYNAMIC:
            continue
        if weight is None and max(pads) >= kernel:
            message = f"a pad of {max(pads)} must be less than the kernel's size, {kernel}"
            yield Finding("invalid-attribute", _place(form, "pad"), message)
        if transposed and min(pads) <= -kernel:
            message = f"a pad of {min(pads)} takes away a whole kernel, of size {kernel}"
            yield Finding("invalid-attribute", form.at("out_pad"), message)
        if size == DYNAMIC or not shape_of(form.result.type):
            continue
        if transposed:
            yield from _size_is(form, axis, (size - 1) * stride + sum(pads) + kernel)
        else:
            travel = size - 1 + sum(pads) - (kernel - 1) * dilation
            yield from strides_give_the_size(form, axis, travel, stride, _place(form, "stride"))


def strides_give_the_size(
    form: Form, axis: int, travel: int, stride: int, at: Span | None
) -> Findings:
    if travel % stride:
        message = f"the window moves {travel} along dimension #{axis}"
        yield Finding(
            "shape-mismatch", at, f"{message}, which is not a multiple of the stride, {stride}"
        )
    yield from _size_is(form, axis, travel // stride + 1)


def _size_is(form: Form, axis: int, wanted: int) -> Findings:
    if (actual := shaped(form.result).shape[axis]) not in (DYNAMIC, wanted):
        message = f"size #{axis} is {actual}, but the input and the window give {wanted}"
        yield Finding("shape-mismatch", form.result, message)


def bounds_are_ordered_numbers(form: Form) -> Findings:
    low, high = form.attributes["min_val"], form.attributes["max_val"]
    if not isinstance(low, (IntegerAttr, FloatAttr)) or not isinstance(
        high, (IntegerAttr, FloatAttr)
    ):
        return
    for name, bound in ("min_val", low), ("max_val", high):
        if isnan(float(bound.value)):
            yield Finding("invalid-attribute", form.at(name), f"{name} cannot be NaN")
            return
    if float(low.value) > float(high.value):
        message = f"min_val is {low}, which is more than max_val, {high}"
        yield Finding("invalid-attribute", form.at("min_val"), message)


def multiplier_is_as_wide_as_the_scale(form: Form) -> Findings:
    multiplier, bits = form.operand("multiplier"), 32 if number(form, "scale32") else 16
    if bit_width(element := shaped(multiplier).element) != bits:
        message = f"the multiplier holds {element}, but this scale32 needs i{bits}"
        yield Finding("element-type-mismatch", multiplier, message)
