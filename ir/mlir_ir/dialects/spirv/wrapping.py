"""spirv.SpecConstantOperation, which computes one op when a module is specialized.

In custom syntax the wrapped op is part of the wrapper's text. Its operands then count as the
wrapper's, and the region is opaque.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.spirv.constants import CONSTANT, REFERENCE, origin_fault
from mlir_ir.findings import Finding, ParseError, counted
from mlir_ir.model.form import Form, RegionHeader
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, parses, verifies_in_context
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.reader import read_form

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

_WRAPPER = "spirv.SpecConstantOperation"


def _usability_fault(wrapped: Form) -> str | None:
    if wrapped.definition and not wrapped.has_trait("UsableInSpecConstantOp"):
        return f"{wrapped.name} cannot be computed in a {_WRAPPER}"
    return None


def _check_wrapped(parser: OpParser, start: int) -> None:
    outer = parser.environment
    # The padding keeps the wrapped op's spans at their offsets in the wrapper's text.
    text = " " * start + parser.text[start : parser.last_end]
    wrapped = read_form(text, Environment(outer.dialects, outer.aliases, outer.partial))
    if error := next((it for it in wrapped.findings if it.severity == "error"), None):
        raise ParseError(error._replace(at=error.at or wrapped.span))
    if fault := _usability_fault(wrapped):
        parser.fail("invalid-region", wrapped.span, fault)


@parses(_WRAPPER)
def parse_wrapper(parser: OpParser) -> None:
    parser.expect("wraps")
    start = parser.start
    if not parser.at_string():
        parser.expected("an op in generic form")
    parser.advance()
    operands = parser.delimited("()", parser.operand)
    if parser.accept("<"):
        parser.dictionary()
        parser.expect(">")
    if parser.token == "{":
        parser.dictionary()
    parser.expect(":")
    inputs, results = parser.functional_type()
    _check_wrapped(parser, start)
    parser.resolve(operands, inputs)
    parser.form.operands = operands
    parser.add_results("result", results[:1])
    parser.regions["body"] = [RegionHeader(None, parser.since(start), opaque=True)]
    parser.optional_location()
    parser.attr_dict()


@verifies_in_context(_WRAPPER)
def wrapper_computes_one_op_on_constants(op: Operation, _: Context) -> Iterator[Finding]:
    user = op
    if not op.form.regions[0].opaque:
        ops = [inner for block in op.regions[0].blocks for inner in block.operations]
        if not ops or not all(inner.form.valid for inner in ops):
            return
        user = ops[0]
        if len(ops) != 2:
            message = f"the region holds one op and a yield, but this has {counted(len(ops), 'op')}"
            yield Finding("invalid-region", None, message)
            return
        if refusal := _usability_fault(user.form):
            yield Finding("invalid-region", None, refusal)
            return
    for operand in user.form.operands:
        if fault := origin_fault(user, operand, "an operand", (CONSTANT, REFERENCE, _WRAPPER)):
            yield fault if user is op else fault._replace(at=None)
            return
