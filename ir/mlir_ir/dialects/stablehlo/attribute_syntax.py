"""The directives that write an op's attributes in its custom syntax."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.index_lists import parse_int64
from mlir_ir.dialects.stablehlo.numbers import integers_in
from mlir_ir.dialects.stablehlo.terms import Dims, parse_dims, struct
from mlir_ir.model.attributes import ArrayAttr, DenseArrayAttr, DialectAttr, IntegerAttr
from mlir_ir.model.types import I32, I64
from mlir_ir.ods.hooks import UnprintableError, parses_directive, prints_directive

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

_FORMAT = re.compile(r"e(\d{1,9})m(\d{1,9})")


def printed_integers(printer: OpPrinter, variable: Variable) -> Dims:
    values = integers_in(printer.get(variable))
    if values is None:
        raise UnprintableError
    return values


def accept_clause(parser: OpParser, keyword: str) -> bool:
    """Reads `, keyword =` if it is there."""
    if parser.token != "," or parser.peek() != keyword:
        return False
    parser.advance()
    parser.advance()
    parser.expect("=")
    return True


@parses_directive("stablehlo.VariadicOperandWithAttribute")
def parse_leading_operands(parser: OpParser, variable: Variable) -> None:
    operands = []
    while parser.token == "%":
        operands.append(parser.operand())
        parser.expect(",")
    parser.set(variable, operands)


@prints_directive("stablehlo.VariadicOperandWithAttribute")
def print_leading_operands(printer: OpPrinter, variable: Variable) -> None:
    if operands := printer.get(variable):
        printer.write(operands, ",")


@parses_directive("stablehlo.CustomCallTarget")
def parse_target(parser: OpParser, variable: Variable) -> None:
    parser.symbol_name(variable.name)


@prints_directive("stablehlo.CustomCallTarget")
def print_target(printer: OpPrinter, variable: Variable) -> None:
    printer.symbol_name(variable.name)


@parses_directive("stablehlo.ExponentMantissa")
def parse_float_format(parser: OpParser, *variables: Variable) -> None:
    match = _FORMAT.fullmatch(parser.token)
    if not match:
        parser.expected("a format such as `e5m10`")
    for variable, bits in zip(variables, match.groups(), strict=True):
        parser.set(variable, IntegerAttr(int(bits), I32), parser.span)
    parser.advance()


@prints_directive("stablehlo.ExponentMantissa")
def print_float_format(printer: OpPrinter, *variables: Variable) -> None:
    exponent, mantissa = (printed_integers(printer, variable) for variable in variables)
    printer.write("e", exponent, "m", mantissa)


@parses_directive("stablehlo.SliceRanges")
def parse_ranges(parser: OpParser, *variables: Variable) -> None:
    def one_range() -> tuple[int, int, int]:
        first = parse_int64(parser)
        parser.expect(":")
        return first, parse_int64(parser), parse_int64(parser) if parser.accept(":") else 1

    start = parser.start
    ranges = parser.delimited("[]", one_range)
    for index, variable in enumerate(variables):
        values = DenseArrayAttr(I64, [each[index] for each in ranges])
        parser.set(variable, values, parser.since(start))


@prints_directive("stablehlo.SliceRanges")
def print_ranges(printer: OpPrinter, *variables: Variable) -> None:
    lists = [printed_integers(printer, variable) for variable in variables]
    if len(set(map(len, lists))) > 1:
        raise UnprintableError
    ranges = zip(*lists, strict=True)
    spelt = (f"{a}:{b}" if step == 1 else f"{a}:{b}:{step}" for a, b, step in ranges)
    printer.write("[", spelt, "]")


@parses_directive("stablehlo.DotDimensionNumbers")
def parse_dot_dimensions(parser: OpParser, variable: Variable) -> None:
    start, fields = parser.start, {}

    def pair(role: str) -> None:
        parser.expect(f"{role}_dims")
        parser.expect("=")
        fields[f"lhs_{role}_dimensions"] = parse_dims(parser)
        parser.expect("x")
        fields[f"rhs_{role}_dimensions"] = parse_dims(parser)

    if parser.token == "batching_dims":
        pair("batching")
        parser.expect(",")
    pair("contracting")
    parser.set(variable, struct("stablehlo.dot", fields), parser.since(start))


@prints_directive("stablehlo.DotDimensionNumbers")
def print_dot_dimensions(printer: OpPrinter, variable: Variable) -> None:
    attribute = printer.attr(variable.name, DialectAttr)
    if attribute is None:
        raise UnprintableError
    lhs_batch, rhs_batch, lhs, rhs = attribute.params.values()
    if lhs_batch or rhs_batch:
        printer.write("batching_dims = [", lhs_batch, "] x [", rhs_batch, "], ")
    printer.write("contracting_dims = [", lhs, "] x [", rhs, "]")


@parses_directive("stablehlo.PrecisionConfig", "stablehlo.PrecisionConfigAndAlgorithm")
def parse_precision(
    parser: OpParser, precision: Variable, algorithm: Variable | None = None
) -> None:
    if accept_clause(parser, "precision"):
        start = parser.start
        cases = parser.delimited("[]", lambda: parser.stripped_attribute("stablehlo.precision"))
        parser.set(precision, ArrayAttr(cases), parser.since(start))
    if algorithm and accept_clause(parser, "algorithm"):
        start = parser.start
        value = parser.stripped_attribute("stablehlo.dot_algorithm")
        parser.set(algorithm, value, parser.since(start))


@prints_directive("stablehlo.PrecisionConfig", "stablehlo.PrecisionConfigAndAlgorithm")
def print_precision(
    printer: OpPrinter, precision: Variable, algorithm: Variable | None = None
) -> None:
    if cases := printer.attr(precision.name, ArrayAttr):
        printer.write(", precision = [")
        for index, case in enumerate(cases.values):
            printer.write(", " if index else "")
            printer.stripped(case)
        printer.write("]")
    if algorithm and (value := printer.get(algorithm)):
        printer.write(", algorithm = ")
        printer.stripped(value)
