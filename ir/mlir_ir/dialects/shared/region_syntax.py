"""The syntax that loops and ifs share: induction variables, assignment lists and branches."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mlir_ir.findings import Span, counted
from mlir_ir.model.form import Argument, Operand, RegionHeader, Typed
from mlir_ir.model.types import INDEX

if TYPE_CHECKING:
    from mlir_ir.model.draft import Ref
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter


def parse_assignments(parser: OpParser) -> tuple[list[Argument], list[Operand]]:
    """`(%argument = %initial, ...)`. The caller gives both their types, as `bind` does."""

    def assignment() -> tuple[Argument, Operand]:
        argument = parser.argument_name()
        parser.expect("=")
        return argument, parser.operand()

    pairs = parser.delimited("()", assignment)
    return [argument for argument, _ in pairs], [operand for _, operand in pairs]


def bind(
    parser: OpParser,
    arguments: Sequence[Argument],
    operands: Sequence[Operand],
    types: Sequence[Typed],
    at: Span | None = None,
) -> None:
    """Gives each assignment its type."""
    if len(operands) != len(types):
        values, listed = counted(len(operands), "initial value"), counted(len(types), "type")
        parser.fail("count-mismatch", at, f"this has {values}, but lists {listed} for them")
    parser.resolve(operands, types)
    for argument, typed in zip(arguments, types, strict=True):
        argument.type = typed.type


def parse_while(parser: OpParser) -> None:
    """`(%argument = %initial, ...) : (types) -> types {...} do {...}`."""
    definition = parser.form.definition
    assert definition
    before, after = definition.regions
    arguments, inits = parse_assignments(parser) if parser.token == "(" else ([], [])
    parser.expect(":")
    start = parser.start
    inputs, results = parser.functional_type()
    bind(parser, arguments, inits, inputs, parser.since(start))
    parser.operands[definition.operands[0].name] = inits
    parser.add_results(definition.results[0].name, results)
    parser.regions[before.name] = [parser.region(arguments)]
    parser.expect("do")
    parser.regions[after.name] = [parser.region()]
    parser.attr_dict_with_keyword()


def print_assignments(printer: OpPrinter, arguments: Sequence[Ref], values: Sequence[Ref]) -> None:
    pairs = zip(arguments, values, strict=True)
    printer.write("(", (f"{argument.name} = {value.name}" for argument, value in pairs), ")")


def parse_induction_variable(parser: OpParser) -> Argument:
    """`%i`, of type index."""
    argument = parser.argument_name()
    argument.type = INDEX
    parser.locate(argument)
    return argument


def parse_induction_variables(parser: OpParser) -> list[Argument]:
    return parser.delimited("()", lambda: parse_induction_variable(parser))


def parse_iter_args(parser: OpParser, group: str) -> list[Argument]:
    """An optional `iter_args(...) -> types`, which sets an operand group and the results."""
    if not parser.at_word():
        return []
    parser.expect("iter_args")
    arguments, inits = parse_assignments(parser)
    parser.expect("->")
    start = parser.start
    results = parser.result_types()
    bind(parser, arguments, inits, results, parser.since(start))
    parser.operands[group] = inits
    parser.add_results("results", results)
    return arguments


def print_iter_args(printer: OpPrinter, group: str) -> None:
    if inits := printer.operands(group):
        printer.write(" iter_args")
        print_assignments(printer, printer.draft.regions[0].arguments[1:], inits)
        printer.write(" -> (", printer.draft.results, ")")


def parse_branches(parser: OpParser) -> None:
    """What follows the condition of an if: `-> results {...} else {...} {attributes}`."""
    parser.add_results("results", parser.optional_arrow_types())
    parser.regions["thenRegion"] = [parser.region()]
    otherwise = parser.region() if parser.accept("else") else RegionHeader(None, parser.form.span)
    parser.regions["elseRegion"] = [otherwise]
    parser.attr_dict()


def print_branches(printer: OpPrinter) -> None:
    then, *otherwise = printer.draft.regions
    if printer.draft.results:
        printer.write(" -> (", printer.draft.results, ")")
    printer.write(" ")
    printer.region(then)
    if otherwise and (otherwise[0].lines or otherwise[0].implied):
        printer.write(" else ")
        printer.region(otherwise[0])
    printer.attr_dict()
