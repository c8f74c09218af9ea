"""The hand-written syntax of the pdl dialect, some of which pdl_interp shares."""

from mlir_ir.findings import UnreadableError
from mlir_ir.model.attributes import ArrayAttr, Attribute, StringAttr
from mlir_ir.model.form import Operand, Typed
from mlir_ir.model.types import UNKNOWN, DialectType, Type, type_name
from mlir_ir.ods.hooks import parses_directive, parses_type
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.parser.terms import TermParser
from mlir_ir.ods.spelling import type_from


@parses_type("pdl.range")
def parse_range(parser: TermParser) -> Type:
    parser.expect("<")
    # Inference spells this for an op whose result is wrongly a range, and must not fail.
    if parser.token == "range":
        raise UnreadableError
    name = parser.keyword(("attribute", "operation", "type", "value"))
    parser.expect(">")
    element = type_from(f"!pdl.{name}", parser.environment.dialects)
    return DialectType("pdl.range", f"!pdl.range<{name}>", {"elementType": element})


def range_of(parser: OpParser, element: Type) -> Type:
    """A range is its own range."""
    dialect, _, name = type_name(element).partition(".")
    if dialect != "pdl":
        return UNKNOWN
    return (
        element
        if name == "range"
        else type_from(f"!pdl.range<{name}>", parser.environment.dialects)
    )


@parses_directive("pdl.OperationOpAttributes", "pdl_interp.CreateOperationOpAttributes")
def parse_named_attributes(parser: OpParser, values: Variable, names: Variable) -> None:
    def entry() -> tuple[Attribute, Operand]:
        name = StringAttr(parser.string())
        parser.expect("=")
        return name, parser.operand()

    entries = parser.delimited("{}", entry) if parser.token == "{" else []
    parser.set(names, ArrayAttr([name for name, _ in entries]))
    parser.set(values, [value for _, value in entries])


@parses_directive("pdl.RangeType", "pdl_interp.RangeType")
def parse_range_type(parser: OpParser, elements: Variable, result: Variable) -> None:
    if types := parser.get(elements):
        parser.set(result, [Typed(range_of(parser, types[0].type), parser.form.span)])
    else:
        parser.expect(":")
        parser.set(result, [parser.typed()])


@parses_directive("pdl.ResultsValueType")
def parse_results_type(parser: OpParser, index: Variable, result: Variable) -> None:
    if parser.get(index):
        parser.expect("->")
        parser.set(result, [parser.typed()])
    else:
        every = type_from("!pdl.range<value>", parser.environment.dialects)
        parser.set(result, [Typed(every, parser.form.span)])
