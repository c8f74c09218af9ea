"""scf.for and scf.while."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.region_syntax import (
    parse_iter_args,
    parse_while,
    print_assignments,
    print_iter_args,
)
from mlir_ir.dialects.shared.regions import (
    ends_with,
    entry_arguments_match,
    initial_values_match,
    loop_carries_its_results,
    on_parent,
    yielded,
    yields_match,
)
from mlir_ir.dialects.shared.type_lists import mismatch, types_of
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import UNIT, UnitAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import INDEX
from mlir_ir.ods.hooks import Context, parses, prints, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

_BOUNDS = (("=", "lowerBound"), ("to", "upperBound"), ("step", "step"))


@parses("scf.for")
def parse_for(parser: OpParser) -> None:
    if parser.accept("unsigned"):
        parser.set_attribute("unsignedCmp", UNIT)
    variable = parser.argument_name()
    for before, group in _BOUNDS:
        parser.expect(before)
        parser.operands[group] = [parser.operand()]
    carried = parse_iter_args(parser, "initArgs")
    written = parser.typed() if parser.accept(":") else None
    variable.type = written.type if written else INDEX
    for _, group in _BOUNDS:
        parser.resolve(parser.operands[group], [written or INDEX])
    parser.regions["region"] = [parser.region([variable, *carried])]
    parser.attr_dict()


@prints("scf.for")
def print_for(printer: OpPrinter) -> None:
    body = printer.draft.regions[0]
    variable = body.arguments[0]
    printer.write(" unsigned " if printer.attr("unsignedCmp", UnitAttr) else " ", variable)
    for before, group in _BOUNDS:
        printer.write(f" {before} ", printer.operand(group))
    print_iter_args(printer, "initArgs")
    if variable.type.text != "index":
        printer.write(" : ", variable.type)
    printer.write(" ")
    printer.region(body, label=False)
    printer.attr_dict()


@verifies("scf.for")
def initial_values_have_the_result_types(form: Form) -> Iterator[Finding]:
    yield from initial_values_match(form, "initArgs")


@verifies_in_context("scf.for")
def body_carries_the_results(op: Operation, _: Context) -> Iterator[Finding]:
    yield from loop_carries_its_results(op, op.form.operand("lowerBound").type, "scf.yield")


parses("scf.while")(parse_while)


@prints("scf.while")
def print_while(printer: OpPrinter) -> None:
    before, after = printer.draft.regions
    if inits := printer.operands("inits"):
        printer.write(" ")
        print_assignments(printer, before.arguments, inits)
    printer.write(" : ")
    printer.functional_type(printer.types("inits"), printer.draft.results)
    printer.write(" ")
    printer.region(before, label=False)
    printer.write(" do ")
    printer.region(after)
    printer.attr_dict_with_keyword()


@verifies_in_context("scf.while")
def while_regions_end_with_condition_and_yield(op: Operation, _: Context) -> Iterator[Finding]:
    needs = ("first", "scf.condition"), ("second", "scf.yield")
    for region, (which, needed) in zip(op.regions, needs, strict=True):
        # A missing terminator is reported by the analysis.
        if (found := ends_with(region)) and found != needed:
            message = f"the {which} region must end with {needed}, not {found}"
            related = Related(region.blocks[0].terminator, "the region ends here")
            yield Finding("wrong-terminator", None, message, related=related)


@verifies_in_context("scf.while")
def while_passes_values_of_the_declared_types(op: Operation, _: Context) -> Iterator[Finding]:
    before, after = op.regions
    inputs, results = types_of(op.form.operands), types_of(op.form.results)
    yield from islice(
        chain(
            entry_arguments_match(before, inputs, "the loop takes"),
            yields_match(after, "scf.yield", inputs, "the loop takes"),
        ),
        1,
    )
    end = yielded(before, "scf.condition")
    if end and (fault := mismatch(end.operands[1:], results, "passed value", "the loop returns")):
        yield on_parent(fault, end.op)
    else:
        yield from entry_arguments_match(after, results, "the loop returns")
