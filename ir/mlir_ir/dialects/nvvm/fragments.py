"""The share of a matrix that one thread holds: a number of registers of one type."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from mlir_ir.dialects.llvm.types import struct
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    is_typed,
    span_over,
)
from mlir_ir.findings import Finding, either
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.term import listed
from mlir_ir.model.types import (
    F16,
    Type,
    VectorType,
    dims,
)

F16X2 = VectorType([2], F16)


class Fragment(NamedTuple):
    registers: int
    type: Type

    def __str__(self) -> str:
        return f"{self.registers} of {self.type}"


def shape_attribute(form: Form) -> tuple[int, ...]:
    """M, N and, if the op has it, K."""
    shape = form.attr("shape", DialectAttr)
    return tuple(shape.params[it] for it in "mnk" if it in shape.params) if shape else ()


def shape_is_one_of(form: Form, variant: str, shapes: Collection[tuple[int, ...]]) -> Findings:
    if (shape := shape_attribute(form)) not in shapes:
        message = f"for {variant}, the shape must be {either(map(dims, shapes))}"
        yield Finding("shape-mismatch", form.at("shape"), f"{message}, but is {dims(shape)}")


def holds_one_of(operands: Sequence[Operand], matrix: str, *fragments: Fragment) -> Findings:
    types = [it.type.text for it in operands]
    if any(types == [it.type.text] * it.registers for it in fragments):
        return
    given = f"{len(types)} of {types[0]}" if len(set(types)) == 1 else listed(types) or "none"
    message = f"the registers of {matrix} must be {either(fragments)}, but are {given}"
    if any(len(types) == it.registers for it in fragments):
        yield Finding("invalid-type", span_over(operands), message)
    else:
        yield Finding("count-mismatch", span_over(operands), message)


def result_is_one_of(form: Form, *fragments: Fragment) -> Findings:
    structs = (struct([it.type] * it.registers) for it in fragments)
    return is_typed(form.result, "the result", *structs)
