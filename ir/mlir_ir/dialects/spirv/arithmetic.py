"""Arithmetic, logical and extended-instruction ops."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.spirv.tokens import parse_colon_type
from mlir_ir.dialects.spirv.types import is_known, lane_count, lane_type, members_of, total_width
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.form import Form, Operand, Typed
from mlir_ir.model.term import differ, may_be_among
from mlir_ir.model.types import IntegerType, VectorType, element_of
from mlir_ir.ods.hooks import parses, prints, verifies

if TYPE_CHECKING:
    from collections.abc import Sequence

    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

_EXTENDED = ("spirv.IAddCarry", "spirv.ISubBorrow", "spirv.SMulExtended", "spirv.UMulExtended")
_TERNARY = [
    f"spirv.GL.{name}" for name in ("FClamp", "NClamp", "SClamp", "UClamp", "Fma", "SmoothStep")
]
_INTEGER_DOTS = [
    f"spirv.{signs}Dot{suffix}" for signs in ("S", "U", "SU") for suffix in ("", "AccSat")
]


def _add_each(parser: OpParser, groups: Sequence[str], operands: Sequence[Operand]) -> None:
    if len(operands) != len(groups):
        message = f"{parser.form.name} takes {len(groups)} operands, but has {len(operands)}"
        parser.fail("count-mismatch", None, message)
    for group, operand in zip(groups, operands, strict=True):
        parser.add_operands(group, [operand], None)


@parses(*_EXTENDED)
def parse_extended(parser: OpParser) -> None:
    parser.attr_dict()
    operands = parser.operand_list()
    result = parse_colon_type(parser)
    if not is_known(result.type):
        raise UnreadableError
    members = members_of(result.type) or ()
    if len(members) != 2:
        message = f"the result must be a !spirv.struct of two members, but is {result.type}"
        parser.fail("invalid-type", result.span, message)
    parser.resolve(operands, [Typed(members[0], result.span)] * len(operands))
    _add_each(parser, ("operand1", "operand2"), operands)
    parser.add_results("result", [result])


@prints(*_EXTENDED)
def print_extended(printer: OpPrinter) -> None:
    printer.attr_dict()
    printer.write(" ", printer.all_operands(), " : ", printer.draft.results)


@verifies(*_EXTENDED)
def both_halves_have_the_operands_type(form: Form) -> Iterator[Finding]:
    first, second = form.operands
    if differ(first.type, second.type):
        message = f"the second operand is {second.type}, but the first is {first.type}"
        yield Finding("type-mismatch", second, message)
    elif not may_be_among(members_of(form.result.type), (None, (first.type, first.type))):
        message = f"the result must have two members of type {first.type}"
        yield Finding("type-mismatch", form.result, f"{message}, but is {form.result.type}")


@parses(*_TERNARY)
def parse_ternary(parser: OpParser) -> None:
    if parser.token == "(":
        operands = parser.delimited("()", parser.operand)
        parser.attr_dict()
        parser.expect(":")
        inputs, results = parser.functional_type()
        if len(results) != 1:
            message = f"{parser.form.name} has one result, not {len(results)}"
            parser.fail("count-mismatch", None, message)
    else:
        operands = parser.operand_list()
        parser.attr_dict()
        results = [parse_colon_type(parser)]
        inputs = results * len(operands)
    parser.resolve(operands, inputs)
    _add_each(parser, "xyz", operands)
    parser.add_results("result", results)


@prints(*_TERNARY)
def print_ternary(printer: OpPrinter) -> None:
    operands, results = printer.all_operands(), printer.draft.results
    uniform = all(operand.type == results[0] for operand in operands)
    printer.write(*((" ", operands) if uniform else ("(", operands, ")")))
    printer.attr_dict()
    printer.write(" : ")
    if uniform:
        printer.write(results)
    else:
        printer.functional_type((operand.type for operand in operands), results)


@verifies("spirv.SameTypeOperands")
def tested_vectors_are_flat(form: Form) -> Iterator[Finding]:
    # In SPIR-V the trait marks the comparisons and the logical ops.
    tested = form.operands[0]
    if isinstance(tested.type, VectorType) and tested.type.rank != 1:
        message = f"{form.name} takes vectors of one dimension, but this is {tested.type}"
        yield Finding("rank-mismatch", tested, message)


@verifies("spirv.Select")
def vector_condition_has_a_lane_for_each_result(form: Form) -> Iterator[Finding]:
    condition, result = form.operand("condition"), form.result.type
    if isinstance(condition.type, VectorType) and condition.type.size != lane_count(result):
        message = f"the condition has {condition.type.size} lanes, but the result is {result}"
        yield Finding("shape-mismatch", condition, message)


@verifies("spirv.VectorTimesScalar")
def scaling_keeps_the_vectors_type(form: Form) -> Iterator[Finding]:
    vector, scalar = form.operands
    if differ(form.result.type, vector.type):
        message = f"the result is {form.result.type}, but the vector is {vector.type}"
        yield Finding("type-mismatch", form.result, message)
    elif differ(scalar.type, element_of(vector.type)):
        message = f"the scalar is {scalar.type}, but the vector holds {element_of(vector.type)}"
        yield Finding("element-type-mismatch", scalar, message)


@verifies("spirv.GL.Ldexp", "spirv.CL.ldexp", "spirv.CL.pown", "spirv.CL.rootn")
def one_exponent_for_each_lane(form: Form) -> Iterator[Finding]:
    value, exponent = form.operands
    if lane_count(value.type) != lane_count(exponent.type):
        lanes = counted(lane_count(value.type), "lane")
        message = f"the exponent is {exponent.type}, but the value has {lanes}"
        yield Finding("shape-mismatch", exponent, message)


@verifies("spirv.GL.FrexpStruct")
def result_is_significand_and_exponent(form: Form) -> Iterator[Finding]:
    result, operand = form.result, form.operands[0].type
    members = members_of(result.type)
    if members is None or not all(map(is_known, members)):
        return
    if len(members) != 2:
        message = f"the result has {counted(len(members), 'member')}, but must have 2"
        yield Finding("count-mismatch", result, message)
        return
    significand, exponent = members
    lane = lane_type(exponent)
    if differ(significand, operand):
        message = f"the significand is {significand}, but the operand is {operand}"
        yield Finding("type-mismatch", result, message)
    elif not isinstance(lane, IntegerType) or lane.width != 32:
        message = f"the exponent must be of 32-bit integers, but is {exponent}"
        yield Finding("invalid-type", result, message)
    elif (lane_count(exponent), lane is exponent) != (
        lane_count(operand),
        lane_count(operand) == 1,
    ):
        message = f"the exponent is {exponent}, but the operand is {operand}"
        yield Finding("shape-mismatch", result, message)


@verifies(*_INTEGER_DOTS)
def only_packed_factors_have_a_format(form: Form) -> Iterator[Finding]:
    factor, has_format = form.operands[0], "format" in form.attributes
    if not isinstance(factor.type, IntegerType):
        if has_format:
            message = f"a format is for factors packed in an integer, but these are {factor.type}"
            yield Finding("invalid-attribute", form.at("format"), message)
    elif not has_format:
        message = f"factors packed in {factor.type} need a format: <PackedVectorFormat4x8Bit>"
        yield Finding("missing-attribute", None, message)
    elif factor.type.width != 32:
        message = f"four packed bytes take 32 bits, but the factors are {factor.type}"
        yield Finding("invalid-type", factor, message)


@verifies(*_INTEGER_DOTS)
def product_is_as_wide_as_a_whole_factor(form: Form) -> Iterator[Finding]:
    factor, result = form.operands[0].type, form.result
    if total_width(result.type) < total_width(factor):
        message = f"the result is {result.type}, but {factor} needs {total_width(factor)} bits"
        yield Finding("invalid-type", result, message)
