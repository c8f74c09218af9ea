"""The smt dialect."""

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.regions import (
    entry_arguments_match,
    entry_block,
    results_are_yielded,
    yielded,
    yields_match,
)
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.attributes import ArrayAttr, IntegerAttr
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DialectType, IntegerType, type_name
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context, verifies_term
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.spelling import type_from

_BOOL = DialectType("smt.bool", "!smt.bool", {})
_QUANTIFIERS = ("smt.forall", "smt.exists")


def _width(typed: Typed) -> int:
    if not isinstance(typed.type, DialectType) or typed.type.name != "smt.bv":
        raise UnreadableError
    return int(typed.type.params["width"])


@verifies_term("!smt.bv")
def vector_has_bits(type_: DialectType) -> Findings:
    if (width := type_.params["width"]) <= 0:
        yield Finding("invalid-type", None, f"a bit-vector needs at least 1 bit, not {width}")


@parses("smt.eq", "smt.distinct")
def parse_comparison(parser: OpParser) -> None:
    operands = parser.operand_list()
    parser.attr_dict()
    parser.expect(":")
    parser.add_operands("inputs", operands, [parser.typed()] * len(operands))
    parser.add_results("result", [_BOOL])


@parses("smt.int.constant")
def parse_constant(parser: OpParser) -> None:
    start, value = parser.start, parser.integer()
    attribute = IntegerAttr(value, IntegerType(value.bit_length() + 1, "si"))
    parser.set_attribute("value", attribute, parser.since(start))
    parser.attr_dict()
    parser.add_results("result", [type_from("!smt.int", parser.environment.dialects)])


@parses("smt.bv.repeat")
def parse_repeat(parser: OpParser) -> None:
    start, count = parser.start, parser.integer()
    if count <= 0:
        parser.fail("invalid-attribute", parser.since(start), f"this cannot repeat {count} times")
    parser.expect("times")
    operand = parser.operand()
    parser.attr_dict()
    parser.expect(":")
    typed = parser.typed()
    parser.add_operands("input", [operand], [typed])
    result = type_from(f"!smt.bv<{count * _width(typed)}>", parser.environment.dialects)
    parser.add_results("result", [result])


@verifies("smt.eq", "smt.distinct")
def comparison_has_two_sides(form: Form) -> Findings:
    if len(form.operands) < 2:
        message = f"{form.name} needs at least 2 operands, but has {len(form.operands)}"
        yield Finding("count-mismatch", None, message)


@verifies("smt.bv.repeat")
@first_fault
def result_is_whole_copies(form: Form) -> Findings:
    if (source := _width(form.operands[0])) and (result := _width(form.result)) % source:
        yield Finding("type-mismatch", form.result, f"{result} bits are not copies of {source}")


@verifies("smt.bv.extract")
@first_fault
def extracted_bits_exist(form: Form) -> Findings:
    low, source = number(form, "lowBit"), _width(form.operands[0])
    if (end := low + _width(form.result)) > source:
        message = f"this takes bits {low} to {end - 1}, but the input has {source}"
        yield Finding("out-of-bounds", form.at("lowBit"), message)


@verifies_in_context("smt.solver", "smt.check")
@first_fault
def regions_take_the_inputs_and_yield_the_results(op: Operation, _: Context) -> Findings:
    if op.name == "smt.solver":
        yield from entry_arguments_match(
            op.regions[0], types_of(op.form.operands), "the solver passes"
        )
    yield from results_are_yielded(op, "smt.yield")


@verifies_in_context(*_QUANTIFIERS)
@first_fault
def quantifier_states_a_formula_of_its_variables(op: Operation, _: Context) -> Findings:
    form, (body, *patterns) = op.form, op.regions
    if not (block := entry_block(body)):
        return
    variables, names = types_of(block.arguments), form.attr("boundVarNames", ArrayAttr)
    if names and len(names.values) != len(variables):
        message = f"this has {counted(len(variables), 'variable')}, but names {len(names.values)}"
        yield Finding("count-mismatch", form.at("boundVarNames"), message)
    for type_ in variables:
        if type_.exact and not type_name(type_).startswith("smt."):
            yield Finding("invalid-type", None, f"a variable needs an smt type, not {type_}")
    yield from yields_match(body, "smt.yield", [_BOOL], "a formula gives")
    if patterns and "noPattern" in form.attributes:
        yield Finding("invalid-attribute", None, "this has patterns, and so cannot be no_pattern")
    for pattern in patterns:
        yield from entry_arguments_match(pattern, variables, "the body has")
        if (end := yielded(pattern, "smt.yield")) and not end.operands:
            yield Finding("count-mismatch", None, "a pattern must yield at least one value")
        for inner in pattern.walk():
            if inner.name in _QUANTIFIERS or not inner.name.startswith("smt."):
                message = f"{inner.name} cannot be part of a pattern"
                yield Finding("wrong-parent", None, message, owner=inner)
