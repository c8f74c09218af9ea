"""The ops whose whole syntax is hand-written: constant, reduce and while."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.region_syntax import bind, parse_assignments, print_assignments
from mlir_ir.dialects.stablehlo.terms import parse_dims
from mlir_ir.findings import ParseError, misspelt
from mlir_ir.model.attributes import Attribute, DenseArrayAttr
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Argument, Operand, RegionHeader, Typed
from mlir_ir.model.types import I64, UNKNOWN, TensorType, element_of
from mlir_ir.ods.constraints.fields import constraint_of
from mlir_ir.ods.groups import ALL, ALL_RESULTS
from mlir_ir.ods.hooks import UnprintableError, parses, prints
from mlir_ir.ods.parser.generic import read_generic

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter


@parses("stablehlo.constant")
def parse_constant(parser: OpParser) -> None:
    # A quantized constant differs in type from its value, and is written much as in generic form.
    if parser.token == "(":
        read_generic(parser)
        return
    parser.attr_dict()
    parser.add_results("output", [type_of(parser.attribute_as("value")) or UNKNOWN])


@prints("stablehlo.constant")
def print_constant(printer: OpPrinter) -> None:
    value = printer.attr("value", Attribute)
    if value is None or [type_of(value)] != list(printer.draft.results):
        raise UnprintableError
    printer.attr_dict()
    printer.write(" ", value)


def _parse_input(parser: OpParser) -> tuple[Operand, Operand]:
    parser.expect("(")
    operand = parser.operand()
    parser.expect("init")
    parser.expect(":")
    initial = parser.operand()
    parser.expect(")")
    return operand, initial


def _parse_reducer(parser: OpParser) -> RegionHeader:
    """The arguments are written in pairs, but the block has every first before any second."""
    parser.expect("reducer")
    firsts: list[Argument] = []
    seconds: list[Argument] = []
    while parser.accept("("):
        firsts.append(parser.argument())
        parser.expect(",")
        seconds.append(parser.argument())
        parser.expect(")")
    return parser.region([*firsts, *seconds])


def _check_applied(parser: OpParser, applied: RegionHeader, inputs: list[Typed]) -> None:
    name, dialects = parser.text[slice(*applied.span)], parser.environment.dialects
    definition = dialects.op(name)
    if definition is None:
        message, known = f"there is no op {name}", dialects.op_names("stablehlo")
        raise ParseError(misspelt("unknown-op", applied.span, message, name, known))
    if "IsCommutative" not in definition.traits or not name.startswith("stablehlo."):
        message = f"only a commutative op of StableHLO can be applied, and {name} is not one"
        parser.fail("invalid-region", applied.span, message)
    if len(inputs) != 2:
        parser.fail("count-mismatch", applied.span, f"{name} can only be applied to one input")
    element = element_of(inputs[0].type)
    constraint = constraint_of(definition.operands[0].facts, dialects)
    if constraint and constraint.allows(TensorType((), element)) is False:
        parser.fail("invalid-type", applied.span, f"{name} cannot be applied to {element}")


@parses("stablehlo.reduce")
def parse_reduce(parser: OpParser) -> None:
    pairs = parser.separated(lambda: _parse_input(parser))
    parser.operands[ALL] = [pair[side] for side in (0, 1) for pair in pairs]
    applied = None
    if parser.accept("applies"):
        applied = RegionHeader(None, parser.span, opaque=True)
        parser.word("an op's name")
    for token in "across", "dimensions", "=":
        parser.expect(token)
    start = parser.start
    parser.set_attribute("dimensions", DenseArrayAttr(I64, parse_dims(parser)), parser.since(start))
    parser.attr_dict()
    parser.expect(":")
    inputs, parser.types[ALL_RESULTS] = parser.functional_type()
    parser.types[ALL] = inputs
    if applied:
        _check_applied(parser, applied, inputs)
    parser.regions["body"] = [applied or _parse_reducer(parser)]


@prints("stablehlo.reduce")
def print_reduce(printer: OpPrinter) -> None:
    operands, body = printer.all_operands(), printer.draft.regions[0]
    dimensions, count = printer.attr("dimensions", DenseArrayAttr), len(operands) // 2
    if dimensions is None or len(body.arguments) != len(operands):
        raise UnprintableError
    pairs = zip(operands[:count], operands[count:], strict=True)
    printer.write(f"({operand.name} init: {initial.name})" for operand, initial in pairs)
    printer.write(" across dimensions = [", dimensions.values, "]")
    printer.attr_dict()
    printer.write(" : ")
    printer.functional_type([each.type for each in operands], printer.draft.results)
    printer.write("\n reducer")
    for index in range(count):
        printer.write("(")
        printer.arguments(body.arguments[index::count])
        printer.write(") ")
    printer.region(body, label=False)


@parses("stablehlo.while")
def parse_while(parser: OpParser) -> None:
    arguments, operands = parse_assignments(parser)
    types: list[Typed] = []
    if operands:
        parser.expect(":")
        start, types = parser.start, parser.typed_list()
        bind(parser, arguments, operands, types, parser.since(start))
    parser.operands["operand"], parser.types[ALL_RESULTS] = operands, types
    parser.attr_dict_with_keyword()
    for keyword, region in ("cond", "cond"), ("do", "body"):
        parser.expect(keyword)
        parser.regions[region] = [parser.region(arguments)]


@prints("stablehlo.while")
def print_while(printer: OpPrinter) -> None:
    operands, (condition, body) = printer.all_operands(), printer.draft.regions
    types = [each.type for each in operands]
    # Custom syntax has one list of names and types for both regions and the results.
    same = list(condition.arguments) == list(body.arguments)
    if not same or not types == [it.type for it in body.arguments] == list(printer.draft.results):
        raise UnprintableError
    print_assignments(printer, body.arguments, operands)
    if types:
        printer.write(" : ", types)
    printer.attr_dict_with_keyword()
    printer.write("\n cond ")
    printer.region(condition, label=False)
    printer.write(" do ")
    printer.region(body, label=False)
