"""affine.for, affine.if and affine.yield."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.affine.maps import (
    inputs_are_given,
    parse_inputs,
    parse_map_attribute,
    print_inputs,
)
from mlir_ir.dialects.shared.region_syntax import (
    parse_branches,
    parse_induction_variable,
    parse_iter_args,
    print_branches,
    print_iter_args,
)
from mlir_ir.dialects.shared.regions import (
    branches_yield_the_results,
    initial_values_match,
    loop_carries_its_results,
    results_are_yielded,
)
from mlir_ir.findings import Finding, Fix, ParseError, Related, counted
from mlir_ir.model.affine import AffineMapAttr, IntegerSetAttr, constant, symbol
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import INDEX
from mlir_ir.ods.hooks import Context, parses, prints, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

_ONE_SYMBOL = AffineMapAttr(0, 1, [symbol(0)])
_YIELD_PARENTS = ("affine.for", "affine.if", "affine.parallel")


def _parse_integer(parser: OpParser) -> IntegerAttr:
    start = parser.start
    found = parser.attribute(INDEX) if parser.at_attribute() else parser.expected("an integer")
    if not isinstance(found, IntegerAttr):
        parser.fail(
            "invalid-attribute", parser.since(start), f"expected an integer, but found {found}"
        )
    return found


def _parse_bound(parser: OpParser, side: str, combiner: str) -> None:
    combined, start = parser.accept(combiner), parser.start
    attribute, group = f"{side}BoundMap", f"{side}BoundOperands"
    if parser.token == "%":
        parser.add_operands(group, [parser.operand()], INDEX)
        parser.set_attribute(attribute, _ONE_SYMBOL, parser.since(start))
    elif parser.at_number() or parser.token in ("true", "false") or _at_integer_alias(parser):
        map_ = AffineMapAttr(0, 0, [constant(_parse_integer(parser).value)])
        parser.set_attribute(attribute, map_, parser.since(start))
    elif not parser.at_attribute():
        parser.expected(f"the {side} bound: an integer, a value or an affine map")
    else:
        map_ = parse_map_attribute(parser, attribute, AffineMapAttr)
        if len(map_.results) > 1 and not combined:
            message = (
                f"a bound with {counted(len(map_.results), 'result')} needs `{combiner}` before it"
            )
            fix = Fix(f"Add {combiner}", f"{combiner} ", (start, start))
            raise ParseError(Finding("syntax-error", parser.since(start), message, fix=fix))
        parser.operands[group] = parse_inputs(parser, map_)


def _at_integer_alias(parser: OpParser) -> bool:
    return isinstance(parser.environment.aliases.get(parser.token), IntegerAttr)


@parses("affine.for")
def parse_for(parser: OpParser) -> None:
    variable = parse_induction_variable(parser)
    parser.expect("=")
    _parse_bound(parser, "lower", "max")
    parser.expect("to")
    _parse_bound(parser, "upper", "min")
    step, at = IntegerAttr(1, INDEX), None
    if parser.accept("step"):
        start = parser.start
        step, at = _parse_integer(parser), parser.since(start)
        if step.value < 0:
            parser.fail("out-of-bounds", at, f"the step cannot be negative, but is {step.value}")
    parser.set_attribute("step", step, at)
    carried = parse_iter_args(parser, "inits")
    parser.regions["region"] = [parser.region([variable, *carried])]
    parser.attr_dict()


@verifies("affine.for", since="23")
def step_is_positive(form: Form) -> Iterator[Finding]:
    if (step := form.attr("step", IntegerAttr)) and step.value <= 0:
        message = f"the step must be positive, but is {step.value}"
        yield Finding("out-of-bounds", form.at("step"), message)


def _print_bound(printer: OpPrinter, side: str, combiner: str) -> None:
    attribute, group = f"{side}BoundMap", f"{side}BoundOperands"
    map_ = printer.attr(attribute, AffineMapAttr)
    if map_ == _ONE_SYMBOL:
        printer.write(printer.operands(group))
    elif map_ and not map_.inputs and [it.kind for it in map_.results] == ["constant"]:
        printer.write(map_.results[0].value)
    else:
        printer.write(f"{combiner} " if map_ and len(map_.results) > 1 else "")
        print_inputs(printer, attribute, group)


@prints("affine.for")
def print_for(printer: OpPrinter) -> None:
    body = printer.draft.regions[0]
    printer.write(" ", body.arguments[0], " = ")
    _print_bound(printer, "lower", "max")
    printer.write(" to ")
    _print_bound(printer, "upper", "min")
    if (step := printer.attr("step", IntegerAttr)) and step.value != 1:
        printer.write(" step ", step.value)
    print_iter_args(printer, "inits")
    printer.write(" ")
    printer.region(body, label=False)
    printer.attr_dict()


@verifies("affine.for")
def bounds_have_a_result(form: Form) -> Iterator[Finding]:
    for side in ("lower", "upper"):
        attribute = f"{side}BoundMap"
        if (map_ := form.attr(attribute, AffineMapAttr)) and not map_.results:
            message = f"the map of the {side} bound needs at least one result"
            yield Finding("count-mismatch", form.at(attribute), message)


@verifies("affine.for")
def initial_values_have_the_result_types(form: Form) -> Iterator[Finding]:
    yield from initial_values_match(form, "inits")


@verifies_in_context("affine.for")
def body_carries_the_results(op: Operation, _: Context) -> Iterator[Finding]:
    yield from loop_carries_its_results(op, INDEX, "affine.yield", blame=True)


@parses("affine.if")
def parse_if(parser: OpParser) -> None:
    condition = parse_map_attribute(parser, "condition", IntegerSetAttr)
    parser.operands["#0"] = parse_inputs(parser, condition)
    parse_branches(parser)


@prints("affine.if")
def print_if(printer: OpPrinter) -> None:
    printer.write(" ")
    print_inputs(printer, "condition", "#0")
    print_branches(printer)


@verifies("affine.if")
def condition_has_its_inputs(form: Form) -> Iterator[Finding]:
    yield from inputs_are_given(form, "condition", form.operands)


@verifies_in_context("affine.if")
def both_branches_yield_the_results(op: Operation, _: Context) -> Iterator[Finding]:
    yield from branches_yield_the_results(op, "affine.yield", blame=True)


@verifies_in_context("affine.parallel")
def parallel_body_yields_the_results(op: Operation, _: Context) -> Iterator[Finding]:
    yield from results_are_yielded(op, "affine.yield", blame=True)


@verifies_in_context("affine.yield")
def yield_ends_an_affine_region(op: Operation, _: Context) -> Iterator[Finding]:
    parent = op.parent
    if (
        parent is None
        or parent.name in _YIELD_PARENTS
        or not (definition := parent.form.definition)
    ):
        return
    # A parent that names its terminator is told of the wrong one by the analysis.
    if not definition.implicit_terminator:
        message = f"affine.yield must be directly in an affine loop or if, not in {parent.name}"
        yield Finding("wrong-parent", None, message, related=Related(parent, "the enclosing op"))
