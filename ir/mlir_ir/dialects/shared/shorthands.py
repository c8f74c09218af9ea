"""Syntax that many projects write in C++, and that their configurations can name in a format."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.functions import VISIBILITIES, parse_function, parse_visibility
from mlir_ir.findings import ParseError, UnreadableError
from mlir_ir.model.form import Operand, Typed
from mlir_ir.model.types import UNKNOWN
from mlir_ir.ods.hooks import parses_directive

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable

# A result that is tied to an argument or has a name, and the dots of a variadic function.
_BEYOND_FUNC = re.compile(r"->[^\0]*%|\.\.\.")


@parses_directive("symbol-visibility")
def visibility(parser: OpParser, _: Variable) -> None:
    if parser.token in VISIBILITIES:
        parse_visibility(parser)


@parses_directive("function-syntax")
def function(parser: OpParser, _: Variable) -> None:
    try:
        parse_function(parser)
    except ParseError:
        if _BEYOND_FUNC.search(parser.text):
            raise UnreadableError from None
        raise
    if parser.token == ",":
        raise UnreadableError  # Several results without parentheses.


@parses_directive("sized-types")
def sized_types(parser: OpParser, types: Variable, sizes: Variable) -> None:
    """`type{%size, ...}`, in a list if the group takes one. A result may be `%operand as type`."""
    if (types.kind, sizes.kind) != ("types", "operands"):
        raise UnreadableError
    found: list[Operand] = []

    def sized() -> Typed:
        start, tied = parser.start, parser.token == "%"
        if tied:
            parser.form.loose = [*parser.form.loose, parser.operand()]
        type_ = UNKNOWN if tied and not parser.accept("as") else parser.type()
        span = parser.since(start)
        if parser.token == "{" and parser.peek() == "%":
            found.extend(parser.delimited("{}", parser.operand))
        return Typed(type_, span)

    definition = parser.form.definition
    assert definition
    single = any(
        field.name == types.name and field.arity == "one"
        for field in (*definition.operands, *definition.results)
    )
    if single:
        parser.set(types, [sized()])
    elif parser.token == "(":
        parser.set(types, parser.delimited("()", sized))
    else:
        parser.set(types, parser.separated(sized))
    parser.set(sizes, found)
