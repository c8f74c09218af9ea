"""The hand-written syntax of the pdl_interp dialect."""

from mlir_ir.dialects.pdl import range_of
from mlir_ir.dialects.shared.functions import parse_function, print_function
from mlir_ir.model.attributes import UNIT
from mlir_ir.ods.hooks import parses, parses_directive, prints
from mlir_ir.ods.parser.op import OpParser, Variable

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
