"""Finds the layouts of a dpas's matrices, which may be written on it or on the ops before it."""

from collections.abc import Iterator
from typing import NamedTuple

from mlir_ir.dialects.xegpu.descriptors import TensorDesc
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.findings import Span
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation, Value

_OPERANDS = (("A", "layout_a"), ("B", "layout_b"), ("the accumulator", "layout_cd"))


class Matrix(NamedTuple):
    """`at` is the attribute that gives the layout, or the operand if that is `inherited`."""

    role: str
    value: Typed
    layout: Layout
    at: Span
    inherited: bool = False


def matrices(op: Operation) -> Iterator[Matrix]:
    """Those of A, B, the accumulator and the result whose layouts are known."""
    form = op.form
    for index, (operand, value) in enumerate(zip(form.operands, op.operands, strict=True)):
        role, name = _OPERANDS[index]
        if found := _written(form, name, f"layout_operand_{index}"):
            yield Matrix(role, operand, *found)
        elif value and (layout := _layout_of(value)):
            yield Matrix(role, operand, layout, operand.span, inherited=True)
    if found := _written(form, "layout_cd", "layout_result_0"):
        yield Matrix("the result", form.result, *found)


def _written(form: Form, *names: str) -> tuple[Layout, Span] | None:
    for name in names:
        if layout := Layout.of(form.attributes.get(name)):
            return layout, form.at(name) or form.span
    return None


def _layout_of(value: Value) -> Layout | None:
    if value.op is None or not (form := value.op.form).valid:
        return None
    own = ("target_layout", "layout_cd", "layout") if form.name.startswith("xegpu.") else ()
    if found := _written(form, *own, f"layout_result_{value.index}"):
        return found[0]
    desc = TensorDesc.of(form.operands[0].type) if form.name == "xegpu.load_nd" else None
    return desc.layout if desc else None
