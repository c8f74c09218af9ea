"""The tokens and the completion barriers of the ops on tensor memory."""

from mlir_ir.model.form import Typed
from mlir_ir.ods.hooks import parses_directive, prints_directive
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.printer import OpPrinter
from mlir_ir.ods.spelling import type_from


@parses_directive("ttng.Token")
def parse_token(parser: OpParser, awaited: Variable, token: Variable) -> None:
    """With `[]` the op gives a token, and with `[%token]` it also waits for one."""
    operands, types = [], []
    if parser.accept("["):
        operands = [parser.operand()] if parser.token == "%" else []
        parser.expect("]")
        type_ = type_from("!ttg.async.token", parser.environment.dialects)
        assert type_
        types = [Typed(type_, parser.form.span)]
    parser.set(awaited, operands)
    parser.set(token, types)


@prints_directive("ttng.Token")
def print_token(printer: OpPrinter, awaited: Variable, token: Variable) -> None:
    if printer.get(token):
        printer.write("[", printer.get(awaited), "]")


@parses_directive("ttng.BarriersAndPreds")
def parse_barriers(parser: OpParser, barriers: Variable, predicates: Variable) -> None:
    """Any number of `, %barrier[%predicate]`."""
    signalled, conditions = [], []
    while parser.accept(","):
        signalled.append(parser.operand())
        parser.expect("[")
        conditions.append(parser.operand())
        parser.expect("]")
    parser.set(barriers, signalled)
    parser.set(predicates, conditions)


@prints_directive("ttng.BarriersAndPreds")
def print_barriers(printer: OpPrinter, barriers: Variable, predicates: Variable) -> None:
    for barrier, predicate in zip(printer.get(barriers), printer.get(predicates), strict=False):
        printer.write(f", {barrier.name}[{predicate.name}]")
