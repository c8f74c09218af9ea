"""The pdl_interp dialect."""

from collections.abc import Iterator

from mlir_ir.dialects.pdl.rules import element_type
from mlir_ir.dialects.pdl.syntax import range_of
from mlir_ir.dialects.shared.functions import parse_function, print_function
from mlir_ir.dialects.shared.regions import entry_arguments_match
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import UNIT, ArrayAttr
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import (
    Context,
    parses,
    parses_directive,
    prints,
    verifies,
    verifies_in_context,
)
from mlir_ir.ods.parser.op import OpParser, Variable

_SWITCHED = ("attribute", "operand_count", "operation_name", "result_count", "type", "types")

parses("pdl_interp.func")(parse_function)
prints("pdl_interp.func")(print_function)


@parses("pdl_interp.foreach")
def parse_foreach(parser: OpParser) -> None:
    variable = parser.argument()
    parser.expect("in")
    parser.add_operands("values", [parser.operand()], range_of(parser, variable.type))
    parser.regions["region"] = [parser.region([variable])]
    parser.attr_dict()
    parser.expect("->")
    parser.successors["successor"] = [parser.successor()]


@parses_directive("pdl_interp.CreateOperationOpResults")
def parse_result_types(
    parser: OpParser, operands: Variable, types: Variable, inferred: Variable
) -> None:
    if not parser.accept("->"):
        return
    if parser.accept("<"):
        parser.expect("inferred")
        parser.expect(">")
        parser.set(inferred, UNIT)
        return
    parser.expect("(")
    parser.set(operands, parser.operand_list())
    parser.expect(":")
    parser.set(types, parser.typed_list())
    parser.expect(")")


@verifies(*(f"pdl_interp.switch_{name}" for name in _SWITCHED))
def each_case_has_a_block(form: Form) -> Iterator[Finding]:
    values, blocks = form.attributes["caseValues"], len(form.successors) - 1
    if isinstance(values, (ArrayAttr, DenseElementsAttr)):
        cases = len(values.values) if isinstance(values, ArrayAttr) else values.type.size
        if cases != blocks:
            message = f"this has {counted(cases, 'case')}, but {counted(blocks, 'block')} for them"
            yield Finding("count-mismatch", form.at("caseValues"), message)


@verifies("pdl_interp.create_operation")
def inferred_results_have_no_types(form: Form) -> Iterator[Finding]:
    if "inferredResultTypes" in form.attributes and (types := form.group("inputResultTypes")):
        yield Finding("count-mismatch", types[0], "inferred results cannot be given types")


@verifies_in_context("pdl_interp.foreach")
def body_takes_one_element(op: Operation, _: Context) -> Iterator[Finding]:
    element = element_type(op.form.operands[0].type)
    yield from entry_arguments_match(op.regions[0], [element], "the loop passes")
