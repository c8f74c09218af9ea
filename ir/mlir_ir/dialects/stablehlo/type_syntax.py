"""The directives that write an op's types in short where one type implies the others."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mlir_ir.findings import UnreadableError, counted
from mlir_ir.model.form import Typed
from mlir_ir.model.types import (
    UNKNOWN,
    ComplexType,
    FunctionType,
    TupleType,
    Type,
    element_of,
    with_element,
)
from mlir_ir.ods.hooks import UnprintableError, parses_directive, prints_directive

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter


def _parse_short(parser: OpParser, variables: Sequence[Variable]) -> Typed | None:
    """One type; or None after a whole signature, which sets the operands' and the result's."""
    start = parser.start
    if parser.token != "(":
        typed = parser.typed()
        if not isinstance(typed.type, FunctionType):
            return typed
        parser.seek(start)
    inputs, results = parser.functional_type()
    *operands, result = variables
    variadic = len(operands) == 1 and len(parser.operands.get(operands[0].name, ())) != 1
    if not variadic and len(inputs) != len(operands):
        takes, has = counted(len(operands), "operand"), counted(len(inputs), "input")
        message = f"{parser.form.name} takes {takes}, but its type has {has}"
        parser.fail("count-mismatch", parser.since(start), message)
    if len(results) != 1:
        message = f"{parser.form.name} has 1 result, but its type has {len(results)}"
        parser.fail("count-mismatch", parser.since(start), message)
    for index, variable in enumerate(operands):
        parser.set(variable, inputs if variadic else [inputs[index]])
    parser.set(result, results)
    return None


def _set_all(parser: OpParser, variables: Sequence[Variable], type_: Type, at: Typed) -> None:
    for variable in variables:
        count = len(parser.operands[variable.name]) if variable.name in parser.operands else 1
        parser.set(variable, [Typed(type_, at.span) for _ in range(count)])


def _print_short(printer: OpPrinter, variables: Sequence[Variable], implied: Type) -> None:
    """The result's type alone, if every operand has the type that it implies."""
    inputs = [each for variable in variables[:-1] for each in printer.get(variable)]
    results = printer.get(variables[-1])
    if all(each.text == implied.text for each in inputs):
        printer.write(results)
    else:
        printer.functional_type(inputs, results)


@parses_directive("stablehlo.SameOperandsAndResultType")
def parse_one_type(parser: OpParser, *variables: Variable) -> None:
    if typed := _parse_short(parser, variables):
        _set_all(parser, variables, typed.type, typed)


@prints_directive("stablehlo.SameOperandsAndResultType")
def print_one_type(printer: OpPrinter, *variables: Variable) -> None:
    _print_short(printer, variables, printer.get(variables[-1])[0])


@parses_directive("stablehlo.VariadicSameOperandsAndResultType")
def parse_one_type_of_many(parser: OpParser, _: Variable, *variables: Variable) -> None:
    parse_one_type(parser, *variables)


@prints_directive("stablehlo.VariadicSameOperandsAndResultType")
def print_one_type_of_many(printer: OpPrinter, _: Variable, *variables: Variable) -> None:
    print_one_type(printer, *variables)


def real_type(type_: Type) -> Type:
    """The type of the real parts of a tensor."""
    element = element_of(type_)
    return with_element(type_, element.element) if isinstance(element, ComplexType) else type_


@parses_directive("stablehlo.ComplexOpType")
def parse_complex_type(parser: OpParser, *variables: Variable) -> None:
    if typed := _parse_short(parser, variables):
        _set_all(parser, variables[:-1], real_type(typed.type), typed)
        parser.set(variables[-1], [typed])


@prints_directive("stablehlo.ComplexOpType")
def print_complex_type(printer: OpPrinter, *variables: Variable) -> None:
    _print_short(printer, variables, real_type(printer.get(variables[-1])[0]))


@parses_directive("stablehlo.SelectOpType")
def parse_select_type(parser: OpParser, *variables: Variable) -> None:
    if condition := _parse_short(parser, variables):
        parser.expect(",")
        typed = parser.typed()
        parser.set(variables[0], [condition])
        _set_all(parser, variables[1:], typed.type, typed)


@prints_directive("stablehlo.SelectOpType")
def print_select_type(printer: OpPrinter, *variables: Variable) -> None:
    *inputs, result = (printer.get(variable)[0] for variable in variables)
    if inputs[1].text == inputs[2].text == result.text:
        printer.write([inputs[0], result])
    else:
        printer.functional_type(inputs, [result])


@parses_directive("stablehlo.PairwiseOpType")
def parse_pairwise_types(parser: OpParser, operands: Variable, results: Variable) -> None:
    types = parser.typed_list()
    parser.set(operands, types)
    parser.set(results, types)


@prints_directive("stablehlo.PairwiseOpType")
def print_pairwise_types(printer: OpPrinter, operands: Variable, results: Variable) -> None:
    if list(printer.get(operands)) != list(printer.get(results)):
        raise UnprintableError
    printer.write(printer.get(results))


@parses_directive("stablehlo.TupleOpType")
def parse_tuple_type(parser: OpParser, operands: Variable, result: Variable) -> None:
    typed = parser.typed()
    if typed.type is UNKNOWN:
        raise UnreadableError
    if not isinstance(typed.type, TupleType):
        parser.fail("invalid-type", typed.span, f"expected a tuple type, but found {typed.type}")
    parser.set(operands, [Typed(each, typed.span) for each in typed.type.elements])
    parser.set(result, [typed])


@prints_directive("stablehlo.TupleOpType")
def print_tuple_type(printer: OpPrinter, operands: Variable, result: Variable) -> None:
    if TupleType(printer.get(operands)) != printer.get(result)[0]:
        raise UnprintableError
    printer.write(printer.get(result))
