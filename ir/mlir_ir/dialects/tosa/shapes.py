"""`!tosa.shape`, and the ops that work out its sizes at compile time."""

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.tensors import (
    disagreement,
    has_inputs,
)
from mlir_ir.dialects.tosa.values import (
    axis_is_in,
    constant,
    known_shape,
    length_of,
)
from mlir_ir.findings import Finding, counted, defined_at
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import (
    DialectType,
    ShapedType,
    type_name,
)
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context, verifies_term


@verifies_term("!tosa.shape")
def rank_is_not_negative(type_: DialectType) -> Findings:
    if type_.params["rank"] < 0:
        yield Finding("invalid-type", None, f"a shape cannot have {type_.params['rank']} sizes")


@verifies_in_context("tosa.TosaResolvableShapeOperands")
def shapes_are_known_at_compile_time(op: Operation, _: Context) -> Findings:
    for operand in op.form.operands:
        if type_name(operand.type) != "tosa.shape" or not (value := op.value(operand)):
            continue
        if differ(value.type, operand.type) or not value.type.exact:
            continue
        if not value.op or (
            value.op.form.definition and not value.op.form.has_trait("TosaShapeOperator")
        ):
            message = "a shape must come from one of tosa's shape ops, such as tosa.const_shape"
            yield Finding("invalid-operand", operand, message, related=defined_at(value))


@verifies("tosa.TosaShapeOperatorWithSameRanks")
@first_fault
def shapes_have_one_length(form: Form) -> Findings:
    for value in (*form.operands[1:], *form.results):
        if length_of(value) != length_of(form.operands[0]):
            yield disagreement(form, "rank-mismatch", value, form.operands[0], "rank")


def _result_holds(form: Form, count: int, why: str) -> Findings:
    if (length := length_of(form.result)) != count:
        message = f"the result holds {counted(length, 'size')}, but {why} {count}"
        yield Finding("rank-mismatch", form.result, message)


@verifies("tosa.const_shape")
@first_fault
def constant_lists_every_size(form: Form) -> Findings:
    given = type_of(form.attributes["values"])
    if not isinstance(given, ShapedType):
        return
    if given.rank != 1:
        yield Finding(
            "rank-mismatch", form.at("values"), f"the values are {given}, but must have rank 1"
        )
    # One value may stand for none.
    if (given.size, length_of(form.result)) != (1, 0):
        yield from _result_holds(form, given.size, "the values give")


@verifies("tosa.dim")
@first_fault
def dim_gives_one_size(form: Form) -> Findings:
    yield from _result_holds(form, 1, "a dimension has")
    if known_shape(form.operands[0]) is not None:
        yield from axis_is_in(form, form.operands[0])


@verifies("tosa.concat_shape")
@first_fault
def joined_shape_holds_every_size(form: Form) -> Findings:
    return _result_holds(form, sum(map(length_of, form.operands)), "the inputs hold")


@verifies("tosa.concat_shape", since="23")
@first_fault
def joined_shapes_are_not_empty(form: Form) -> Findings:
    yield from has_inputs(form, form.operands)
    for operand in form.operands:
        if not length_of(operand):
            yield Finding(
                "rank-mismatch", operand, "a shape that is joined needs at least one size"
            )


@verifies_in_context("tosa.slice_shape")
@first_fault
def slice_is_within_the_shape(op: Operation, _: Context) -> Findings:
    form, start, size = op.form, constant(op, "start"), constant(op, "size")
    for name, values, least in ("start", start, 0), ("size", size, 1):
        if values and values[0] < least:
            message = f"{name} is {values[0]}, but must be at least {least}"
            yield Finding("invalid-operand", form.operand(name), message)
    if size:
        yield from _result_holds(form, size[0], "size is")
    if start and size and (end := start[0] + size[0]) > (length := length_of(form.operands[0])):
        message = f"the slice ends at {end}, but the shape holds {counted(length, 'size')}"
        yield Finding("out-of-bounds", form.operand("size"), message)
