"""`async [%token, ...]`, with which ops wait for each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_ir.model.form import Operand, Typed
from mlir_ir.model.types import DialectType
from mlir_ir.ods.hooks import parses_directive, prints_directive

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

TOKEN = DialectType("gpu.async.token", "!gpu.async.token", {})


def parse_async(parser: OpParser) -> tuple[list[Typed], list[Operand]]:
    """The token that the op gives, if any, and those that it waits for."""
    span = parser.span
    given = [Typed(TOKEN, span)] if parser.accept("async") else []
    if given and not parser.result_count:
        message = "an async op gives a token, which needs a name, as in `%token = ...`"
        parser.fail("count-mismatch", span, message)
    return given, parser.delimited("[]", parser.operand) if parser.token == "[" else []


@parses_directive("gpu.AsyncDependencies")
def parse_directive(parser: OpParser, token: Variable, awaited: Variable) -> None:
    given, operands = parse_async(parser)
    parser.set(token, given)
    parser.set(awaited, operands)


@prints_directive("gpu.AsyncDependencies")
def print_directive(printer: OpPrinter, token: Variable, awaited: Variable) -> None:
    words = ["async"] if printer.get(token) else []
    if operands := printer.get(awaited):
        words.append(f"[{printer.spelt(operands)}]")
    printer.write(" ".join(words))
