"""Finds the layouts of a dpas's matrices, which may be written on it or on the ops before it."""

from collections.abc import Iterator
from typing import NamedTuple

from mlir_ir.dialects.xegpu.distribution import layout_of, stated_layout
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.findings import Span
from mlir_ir.model.form import Typed
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context

_ROLES = {
    "lhs": "A",
    "a": "A",
    "rhs": "B",
    "b": "B",
    "acc": "the accumulator",
    "scale_a": "A's scale",
    "scale_b": "B's scale",
}


class Matrix(NamedTuple):
    """`at` is the attribute that gives the layout, or the operand if that is `inherited`."""

    role: str
    value: Typed
    layout: Layout
    at: Span
    inherited: bool = False


def matrices(op: Operation, context: Context) -> Iterator[Matrix]:
    """The operands and the result whose layouts are known."""
    form = op.form
    for name, role in _ROLES.items():
        for operand in form.group(name):
            if found := stated_layout(form, operand):
                yield Matrix(role, operand, found.layout, form.at(found.attribute) or form.span)
            elif (value := op.value(operand)) and (found := layout_of(value, context.definition)):
                yield Matrix(role, operand, found.layout, operand.span, inherited=True)
    if found := stated_layout(form, form.result):
        yield Matrix("the result", form.result, found.layout, form.at(found.attribute) or form.span)
