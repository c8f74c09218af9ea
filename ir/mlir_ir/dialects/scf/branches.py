"""scf.if, scf.index_switch and scf.execute_region: regions that yield their op's results."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.shared.region_syntax import parse_branches, print_branches
from mlir_ir.dialects.shared.regions import (
    branches_yield_the_results,
    ends_with,
    entry_block,
    is_absent,
    on_parent,
    results_are_yielded,
)
from mlir_ir.dialects.shared.switches import each_case_has_its_own_value, parse_cases
from mlir_ir.dialects.shared.type_lists import mismatch, types_of
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.attributes import UNIT, UnitAttr, integers
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I1
from mlir_ir.ods.groups import ALL_RESULTS
from mlir_ir.ods.hooks import (
    Context,
    parses,
    parses_directive,
    prints,
    prints_directive,
    verifies,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter


@parses("scf.if")
def parse_if(parser: OpParser) -> None:
    parser.add_operands("condition", [parser.operand()], I1)
    parse_branches(parser)


@prints("scf.if")
def print_if(printer: OpPrinter) -> None:
    printer.write(" ", printer.operand("condition"))
    print_branches(printer)


@verifies_in_context("scf.if")
def both_branches_yield_the_results(op: Operation, _: Context) -> Iterator[Finding]:
    yield from branches_yield_the_results(op, "scf.yield")


@verifies_in_context("scf.index_switch")
def every_case_yields_the_results(op: Operation, _: Context) -> Iterator[Finding]:
    yield from results_are_yielded(op, "scf.yield")


parses_directive("scf.SwitchCases")(parse_cases)
verifies("scf.index_switch")(each_case_has_its_own_value)


@prints_directive("scf.SwitchCases")
def print_cases(printer: OpPrinter, cases: Variable, regions: Variable) -> None:
    for value, body in zip(integers(printer.get(cases)) or (), printer.get(regions), strict=True):
        printer.write("\ncase ", value, " ")
        printer.region(body)


@verifies_in_context("scf.index_switch")
def cases_spell_out_their_yield(op: Operation, _: Context) -> Iterator[Finding]:
    """Only the default region has an implicit terminator."""
    if op.form.generic:
        return
    for value, region in zip(static_list(op.form, "cases"), op.regions[1:], strict=True):
        if ends_with(region) == "":
            yield Finding("missing-terminator", None, f"case {value} must end with scf.yield")


@parses("scf.execute_region")
def parse_execute_region(parser: OpParser) -> None:
    parser.add_results(ALL_RESULTS, parser.optional_arrow_types())
    if parser.accept("no_inline"):
        parser.set_attribute("no_inline", UNIT)
    parser.regions["region"] = [parser.region()]
    parser.attr_dict()


@prints("scf.execute_region")
def print_execute_region(printer: OpPrinter) -> None:
    printer.optional_arrow_types(printer.draft.results)
    printer.write(" no_inline " if printer.attr("no_inline", UnitAttr) else " ")
    printer.region(printer.draft.regions[0])
    printer.attr_dict()


@verifies_in_context("scf.execute_region")
def executed_region_takes_nothing_and_yields_the_results(
    op: Operation, _: Context
) -> Iterator[Finding]:
    region = op.regions[0]
    if is_absent(region):
        yield Finding("invalid-region", None, "the region is empty, but needs at least one block")
    elif (entry := entry_block(region)) and entry.arguments:
        message = f"the region has {counted(len(entry.arguments), 'argument')}, but is passed none"
        related = Related(entry.arguments[0], "declared here")
        yield Finding("invalid-region", None, message, related=related)
    results = types_of(op.form.results)
    for block in region.blocks:
        last = block.terminator
        if not last or last.name != "scf.yield" or not last.form.valid:
            continue
        if fault := mismatch(last.form.operands, results, "yielded value", f"{op.name} returns"):
            yield on_parent(fault, last)
            return
