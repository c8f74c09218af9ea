"""A window that slides over a tensor, as in convolutions and pooling."""

from typing import NamedTuple

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.stablehlo.numbers import numbers
from mlir_ir.dialects.stablehlo.terms import Dims
from mlir_ir.findings import Finding
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form
from mlir_ir.model.types import DYNAMIC, dims, shape_of


class Window(NamedTuple):
    """Along one dimension. `spread` dilates the input, and `dilation` the window."""

    size: int
    stride: int
    low: int
    high: int
    spread: int
    dilation: int

    def places(self, extent: int) -> int:
        """How many times it fits along an input of that size."""
        if DYNAMIC in (extent, self.size):
            return DYNAMIC
        padded = self.low + _dilated(extent, self.spread) + self.high
        reach = _dilated(self.size, self.dilation)
        return 0 if padded <= 0 or reach > padded else (padded - reach) // self.stride + 1


def _dilated(size: int, dilation: int) -> int:
    return size and (size - 1) * dilation + 1


def _dilations(form: Form) -> tuple[str, str]:
    convolves = "feature_group_count" in form.attributes
    return ("lhs_dilation", "rhs_dilation") if convolves else ("base_dilations", "window_dilations")


def window_is_possible(form: Form, count: int) -> Findings:
    """An empty list stands for its default, as an absent one does."""
    for name in "window_strides", *_dilations(form), "window_reversal":
        if (listed := numbers(form, name)).values:
            yield from listed.one_for_each(count, "dimension", "the window")
            yield from listed.at_least(0 if name == "window_reversal" else 1)
    padding = type_of(form.attributes.get("padding"))
    if padding and shape_of(padding) not in ((count, 2), (0, 2)):
        need = f"padding must be {count}x2, a low and a high size for each dimension of the window"
        yield Finding(
            "shape-mismatch", form.at("padding"), f"{need}, not {dims(shape_of(padding))}"
        )


def windows(form: Form, sizes: Dims) -> list[Window]:
    ones = (1,) * len(sizes)
    strides, spreads, dilations = (
        numbers(form, name).values or ones for name in ("window_strides", *_dilations(form))
    )
    padding = numbers(form, "padding").values or (0, 0) * len(sizes)
    return list(map(Window, sizes, strides, padding[::2], padding[1::2], spreads, dilations))
