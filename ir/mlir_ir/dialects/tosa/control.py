"""Conditions, loops and variables."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.regions import entry_block, is_absent, on_parent, yielded
from mlir_ir.dialects.shared.symbols import declared_here, resolved
from mlir_ir.dialects.shared.tensors import (
    same_shape,
)
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import (
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
)
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Typed
from mlir_ir.model.operation import Operation, Region, Value
from mlir_ir.model.term import may_equal
from mlir_ir.model.types import (
    DYNAMIC,
    TensorType,
    bit_width,
    element_of,
)
from mlir_ir.ods.hooks import Context, verifies_in_context


def _agree(
    given: Sequence[Typed | Value], wanted: Sequence[Typed], noun: str, authority: str
) -> Findings:
    """As `types_match`, but a size or a rank may be left open on either side."""
    types = [each.type for each in wanted]
    for index, (value, type_) in enumerate(zip(given, types, strict=False)):
        if same_shape(value.type, type_) and may_equal(element_of(value.type), element_of(type_)):
            types[index] = value.type
    return types_match(given, types, noun, authority)


def _takes_the_inputs(op: Operation, region: Region) -> Findings:
    if block := entry_block(region):
        yield from _agree(
            block.arguments, op.form.group("input_list"), "block argument", f"{op.name} passes"
        )


def _yields(region: Region, wanted: Sequence[Typed], authority: str) -> Findings:
    if end := yielded(region, "tosa.yield"):
        for finding in _agree(end.operands, wanted, "yielded value", authority):
            yield on_parent(finding, end.op)


def _is_one_truth(value: Typed) -> Findings:
    type_ = value.type
    if isinstance(type_, TensorType) and type_.element.exact:
        several = type_.ranked and type_.static and type_.size != 1
        if several or bit_width(type_.element) != 1:
            yield Finding("invalid-type", value, f"the condition is {type_}, but must hold one i1")


@verifies_in_context("tosa.cond_if")
@first_fault
def branches_take_the_inputs_and_yield_the_results(op: Operation, _: Context) -> Findings:
    yield from _is_one_truth(op.form.operand("condition"))
    if is_absent(op.regions[1]):
        yield Finding("invalid-region", None, "tosa.cond_if needs an else that yields")
    for region in op.regions:
        yield from _takes_the_inputs(op, region)
        yield from _yields(region, op.form.results, "tosa.cond_if returns")


@verifies_in_context("tosa.while_loop")
@first_fault
def loop_carries_its_inputs(op: Operation, _: Context) -> Findings:
    condition, body = op.regions
    yield from _agree(op.form.results, op.form.operands, "result", "the loop carries")
    for region in op.regions:
        yield from _takes_the_inputs(op, region)
    yield from _yields(body, op.form.operands, "the loop carries")
    if end := yielded(condition, "tosa.yield"):
        if len(end.operands) != 1:
            message = (
                f"the condition yields {counted(len(end.operands), 'value')}, but must yield 1"
            )
            yield on_parent(Finding("count-mismatch", None, message), end.op)
        for finding in _is_one_truth(end.operands[0]):
            yield on_parent(finding, end.op)


@verifies_in_context("tosa.variable_read", "tosa.variable_write")
@first_fault
def value_fits_the_variable(op: Operation, context: Context) -> Findings:
    form, name = op.form, op.form.attr("name", StringAttr)
    reference = SymbolRefAttr(name.value) if name else None
    variable = resolved(op, context, reference, form.at("name"), ["tosa.variable"])
    if isinstance(variable, Finding):
        yield variable
    elif variable and variable.form.valid:
        sizes, element = (
            variable.form.attr("var_shape", DenseElementsAttr),
            variable.form.attr("type", TypeAttr),
        )
        if sizes and element:
            shape = [DYNAMIC if size == -1 else size for size in sizes.expanded()]
            held = Typed(TensorType(shape, element.value), form.span)
            for finding in _agree(
                [*form.operands, *form.results], [held], "value", f"{reference} holds"
            ):
                yield finding._replace(related=declared_here(variable))
