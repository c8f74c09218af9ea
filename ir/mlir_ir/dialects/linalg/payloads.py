"""The short form of map and reduce, in which `{ arith.addf }` stands for the whole body."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from mlir_ir.findings import ParseError, Span
from mlir_ir.model.form import Operand
from mlir_ir.model.types import FunctionType, element_of

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser


class Payload(NamedTuple):
    name: str
    span: Span
    attributes: str


def parse_payload(parser: OpParser) -> Payload | None:
    if not parser.accept("{"):
        return None
    span, name = parser.span, parser.word("the name of an op")
    attributes = parser.dictionary().text if parser.token == "{" else ""
    parser.expect("}")
    return Payload(name, span, attributes)


def check_payload(
    parser: OpParser, payload: Payload, operands: Sequence[Operand], output: Operand
) -> None:
    """Verifies the op as it would stand in the body, applied to one element of each operand."""
    from mlir_ir.ods.reader import read_form  # The reader loads the dialects.

    types = FunctionType([element_of(each.type) for each in operands], [element_of(output.type)])
    if not types.exact or "." not in payload.name:
        return
    text = f'% = "{payload.name}"({", ".join("%" * len(operands))}) {payload.attributes} : {types}'
    for finding in read_form(text, parser.environment).findings:
        if finding.severity == "error":
            message = f"{payload.name} cannot be applied as {types}: {finding.message}"
            raise ParseError(finding._replace(at=payload.span, message=message, fix=None))
