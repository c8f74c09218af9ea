"""The two ways in which an op's text applies a map to values."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from mlir_ir.dialects.shared.attributes import parse_attribute_of
from mlir_ir.findings import Finding, ParseError, UnreadableError, counted
from mlir_ir.model.affine import AffineExpr, AffineMapAttr, IntegerSetAttr, dim, symbol
from mlir_ir.model.attributes import Attribute
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.term import listed
from mlir_ir.model.types import INDEX
from mlir_ir.ods.hooks import UnprintableError

if TYPE_CHECKING:
    from mlir_ir.model.draft import Ref
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

M = TypeVar("M", AffineMapAttr, IntegerSetAttr)
_INPUT = r"\b[ds]\d+"
_BY_SYMBOL = r"(?:\*|div|mod) [(s]"


def parse_map_attribute(parser: OpParser, name: str, kind: type[M]) -> M:
    start, needed = parser.start, "an affine map" if kind is AffineMapAttr else "an integer set"
    found = parse_attribute_of(parser, kind, needed)
    parser.set_attribute(name, found, parser.since(start))
    return found


def parse_inputs(parser: OpParser, applied: AffineMapAttr | IntegerSetAttr | None) -> list[Operand]:
    """`(dimensions)[symbols]`, each in the number that `applied` takes, if that is given."""
    operands: list[Operand] = []
    for noun, brackets in ("dimension", "()"), ("symbol", "[]"):
        start = parser.start
        absent = noun == "symbol" and parser.token != "["
        given = [] if absent else parser.delimited(brackets, parser.operand)
        if applied and len(given) != (
            needed := applied.symbols if noun == "symbol" else applied.dims
        ):
            message = f"{applied} takes {counted(needed, noun)}, but is given {len(given)}"
            parser.fail("count-mismatch", None if absent else parser.since(start), message)
        operands += given
    parser.resolve(operands, INDEX)
    return operands


class InlineMap:
    """Reads expressions over `%dimension` and `symbol(%symbol)`, and makes one map of them.

    A form has no names, so each use is an input of its own, where MLIR merges equal names.
    """

    def __init__(self, parser: OpParser) -> None:
        self._parser = parser
        self._dims: list[Operand] = []
        self._symbols: list[Operand] = []
        self._results: list[AffineExpr] = []

    def expression(self) -> None:
        try:
            self._results.append(self._parser.affine_expression(self._input))
        except ParseError as error:
            # `symbol(%n) + %i * %n` is affine, since a name stays what its first use made it.
            if self._symbols and error.finding.code == "invalid-attribute":
                raise UnreadableError from error
            raise

    def expressions(self, brackets: str) -> int:
        return len(self._parser.delimited(brackets, self.expression))

    @property
    def map(self) -> AffineMapAttr:
        return AffineMapAttr(len(self._dims), len(self._symbols), self._results)

    @property
    def operands(self) -> list[Operand]:
        return self._dims + self._symbols

    def _input(self) -> AffineExpr:
        parser = self._parser
        is_symbol = parser.accept("symbol")
        if is_symbol:
            parser.expect("(")
        inputs = self._symbols if is_symbol else self._dims
        inputs.append(parser.operand())
        inputs[-1].type = INDEX
        if is_symbol:
            parser.expect(")")
        return (symbol if is_symbol else dim)(len(inputs) - 1)


def parse_subscripts(parser: OpParser, attribute: str) -> list[Operand]:
    """`[%i + 1, symbol(%n)]`: sets the map, and returns its operands."""
    start, inline = parser.start, InlineMap(parser)
    inline.expressions("[]")
    parser.set_attribute(attribute, inline.map, parser.since(start))
    return inline.operands


def inputs_are_given(form: Form, attribute: str, operands: Sequence[Operand]) -> Iterator[Finding]:
    applied = form.attributes.get(attribute)
    if isinstance(applied, (AffineMapAttr, IntegerSetAttr)) and applied.inputs != len(operands):
        message = f"{applied} takes {counted(applied.inputs, 'operand')}, but is given"
        yield Finding("count-mismatch", form.at(attribute), f"{message} {len(operands)}")


def print_inputs(printer: OpPrinter, attribute: str, group: str) -> None:
    """A map or set, followed by its `(dimensions)[symbols]`."""
    applied, operands = printer.attr(attribute, Attribute), printer.operands(group)
    if not isinstance(applied, (AffineMapAttr, IntegerSetAttr)) or applied.inputs != len(operands):
        raise UnprintableError
    printer.write(applied, "(", operands[: applied.dims], ")")
    if applied.symbols:
        printer.write("[", operands[applied.dims :], "]")


def print_subscripts(printer: OpPrinter, attribute: str, operands: Sequence[Ref]) -> None:
    map_ = printer.attr(attribute, AffineMapAttr)
    if map_ is None or map_.inputs != len(operands):
        raise UnprintableError
    text = listed(map_.results)
    # Subscripts number their inputs by first use, and cannot have one that is not used.
    used = list(dict.fromkeys(re.findall(_INPUT, text)))
    declared = [*map(dim, range(map_.dims)), *map(symbol, range(map_.symbols))]
    if sorted(used, key=lambda name: name[0]) != [each.text for each in declared]:
        raise UnprintableError
    # A name cannot be a dimension and also the symbol that scales or divides one.
    names = [operand.name for operand in operands]
    if set(names[: map_.dims]) & set(names[map_.dims :]) and re.search(_BY_SYMBOL, text):
        raise UnprintableError
    spelt = {
        each.text: operand.name if each.kind == "dim" else f"symbol({operand.name})"
        for each, operand in zip(declared, operands, strict=True)
    }
    printer.write("[", re.sub(_INPUT, lambda match: spelt[match[0]], text), "]")
