"""C's loops and branches."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.nesting import children, value_of
from mlir_ir.dialects.shared.region_syntax import parse_induction_variable
from mlir_ir.dialects.shared.regions import ends_with, entry_arguments_match
from mlir_ir.dialects.shared.switches import each_case_has_its_own_value, parse_cases
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import RegionHeader
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import IntegerType, OpaqueType
from mlir_ir.ods.hooks import Context, parses, parses_directive, verifies, verifies_in_context
from mlir_ir.ods.parser.op import OpParser

parses_directive("emitc.SwitchCases")(parse_cases)
verifies("emitc.switch")(each_case_has_its_own_value)


@parses("emitc.for")
def parse_for(parser: OpParser) -> None:
    variable = parse_induction_variable(parser)
    for word, group in (("=", "lowerBound"), ("to", "upperBound"), ("step", "step")):
        parser.expect(word)
        parser.operands[group] = [parser.operand()]
    if parser.accept(":"):
        variable.type = parser.type()
    for bound in parser.operands.values():
        parser.resolve(bound, variable.type)
    parser.regions["region"] = [parser.region([variable])]
    parser.attr_dict()


@parses("emitc.if")
def parse_if(parser: OpParser) -> None:
    parser.operands["condition"] = [parser.operand()]
    parser.regions["thenRegion"] = [parser.region()]
    otherwise = parser.region() if parser.accept("else") else RegionHeader(None, parser.form.span)
    parser.regions["elseRegion"] = [otherwise]
    parser.attr_dict()


@parses("emitc.do")
def parse_do(parser: OpParser) -> None:
    parser.regions["bodyRegion"] = [parser.region()]
    parser.expect("while")
    parser.regions["conditionRegion"] = [parser.region()]
    parser.attr_dict_with_keyword()


@verifies_in_context("emitc.for")
def variable_has_the_type_of_the_bounds(op: Operation, _: Context) -> Iterator[Finding]:
    bound = op.form.operand("lowerBound").type
    yield from entry_arguments_match(op.regions[0], [bound], "the bounds give")


@verifies_in_context("emitc.switch")
def cases_spell_out_their_yield(op: Operation, _: Context) -> Iterator[Finding]:
    """Only the default region has an implicit terminator."""
    if not op.form.generic and "" in map(ends_with, op.regions[1:]):
        yield Finding("missing-terminator", None, "each case must end with emitc.yield")


@verifies_in_context("emitc.do")
def condition_is_one_expression(op: Operation, _: Context) -> Iterator[Finding]:
    body, condition = op.regions
    if end := ends_with(body):
        yield Finding("wrong-terminator", None, f"the body has no terminator, but ends with {end}")
    if (inside := children(condition)) is None:
        return
    if [each.name for each in inside] != ["emitc.expression", "emitc.yield"]:
        message = "the condition must be one emitc.expression, and then an emitc.yield"
        yield Finding("invalid-region", None, message)
        return
    test, given = inside[0].form.result.type, value_of(inside[1], "result")
    if not isinstance(test, OpaqueType) and not (isinstance(test, IntegerType) and test.width == 1):
        yield Finding("invalid-type", None, f"the condition is {test}, but must be i1")
    elif not inside[1].form.operands or (given and given.op is not inside[0]):
        yield Finding("invalid-region", None, "the condition must yield its expression")


@verifies_in_context("emitc.yield")
def yield_gives_what_its_parent_returns(op: Operation, _: Context) -> Iterator[Finding]:
    parent, count = op.parent, len(op.form.operands)
    if (
        parent
        and parent.form.valid
        and parent.name in ("emitc.for", "emitc.if", "emitc.switch")
        and count
    ):
        message = f"this yields {counted(count, 'value')}, but {parent.name} returns nothing"
        yield Finding("count-mismatch", None, message)
