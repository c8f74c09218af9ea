"""The syntax of Shardy's attributes, and of the regions of its computations."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from mlir_ir.dialects.sdy.shardings import (
    HELD,
    Dimension,
    Mesh,
    MeshAxis,
    Sharding,
    axes_text,
    held,
)
from mlir_ir.dialects.shared.index_lists import parse_int64
from mlir_ir.findings import UnreadableError
from mlir_ir.model.attributes import DialectAttr, SymbolRefAttr, quoted
from mlir_ir.model.term import listed
from mlir_ir.ods.hooks import parses_attribute, parses_directive, prints_directive
from mlir_ir.ods.term_format import qualified
from mlir_ir.syntax.cursor import HOLE

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.parser.terms import TermParser
    from mlir_ir.ods.printer import OpPrinter

_PRIORITY = re.compile(r"p(0|[1-9]\d{0,17})")
Move = tuple[tuple[MeshAxis, ...], int, int]


def _part(parser: TermParser) -> tuple[int, int]:
    parser.expect("(")
    before = parse_int64(parser)
    parser.expect(")")
    return before, parse_int64(parser)


def _axis(parser: TermParser) -> MeshAxis:
    return MeshAxis(parser.string(), _part(parser) if parser.accept(":") else None)


def _each(brackets: str, read: Callable[[TermParser], Any], parser: TermParser) -> tuple[Any, ...]:
    if parser.token == HOLE:
        raise UnreadableError  # The grammar took these braces for a region.
    return tuple(parser.delimited(brackets, lambda: read(parser)))


_axes = partial(_each, "{}", _axis)


def _dimension(parser: TermParser) -> Dimension:
    start = parser.start
    entries = _each("{}", lambda _: None if parser.accept("?") else _axis(parser), parser)
    if None in entries[:-1]:
        parser.fail("syntax-error", parser.since(start), "a `?` can only come last")
    priority = None
    if parser.at_word():
        if not _PRIORITY.fullmatch(parser.token):
            parser.expected("a priority such as `p1`")
        priority = int(parser.advance()[1:])
    return Dimension(tuple(filter(None, entries)), None in entries, priority)


def _mesh_axis(parser: TermParser) -> tuple[str, int]:
    name = parser.string()
    parser.expect("=")
    return name, parse_int64(parser)


def _mesh(parser: TermParser) -> Mesh:
    parser.expect("<")
    axes, ids = _each("[]", _mesh_axis, parser), ()
    if parser.accept(","):
        parser.expect("device_ids")
        parser.expect("=")
        ids = _each("[]", parse_int64, parser)
    parser.expect(">")
    return Mesh(axes, ids)


def _nested(parser: TermParser, name: str) -> Any:
    value = held(parser.stripped_attribute(f"sdy.{name}"), name)
    if value is None:
        raise UnreadableError
    return value


def _sharding(parser: TermParser) -> Sharding:
    parser.expect("<")
    mesh = _nested(parser, "mesh") if parser.accept("mesh") else SymbolRefAttr(parser.symbol())
    parser.expect(",")
    fields: dict[str, Any] = {"dimensions": _each("[]", _dimension, parser)}
    while parser.accept(","):
        name = parser.keyword([each for each in ("replicated", "unreduced") if each not in fields])
        parser.expect("=")
        if name == "unreduced" and parser.at_word():
            fields["reduction"] = parser.keyword(("sum", "max", "min")).replace("sum", "")
        if parser.peek() == "}":
            parser.advance()
            parser.expected("the name of an axis")
        fields[name] = _axes(parser)
    parser.expect(">")
    return Sharding(mesh, **fields)


_shardings = partial(_each, "[]", lambda parser: _nested(parser, "sharding"))


def _angled_shardings(parser: TermParser) -> tuple[Sharding, ...]:
    parser.expect("<")
    shardings = _shardings(parser)
    parser.expect(">")
    return shardings


def _move(parser: TermParser) -> Move:
    axes = _axes(parser)
    parser.expect(":")
    source = parse_int64(parser)
    parser.expect("->")
    return axes, source, parse_int64(parser)


def _move_text(move: Move) -> str:
    return f"{axes_text(move[0])}: {move[1]}->{move[2]}"


# How each attribute's value is read and spelt.
_SYNTAX: dict[str, tuple[Callable[[TermParser], Any], Callable[[Any], str]]] = {
    "mesh": (_mesh, str),
    "mesh_axis": (_mesh_axis, lambda axis: f"{quoted(axis[0])}={axis[1]}"),
    "axis_ref": (_axis, str),
    "sub_axis_info": (_part, lambda part: "({}){}".format(*part)),
    "dimension_sharding": (_dimension, str),
    "sharding": (_sharding, str),
    "sharding_per_value": (_angled_shardings, lambda each: f"<[{listed(each)}]>"),
    "manual_axes": (partial(_each, "{}", lambda parser: MeshAxis(parser.string())), axes_text),
    "axis_ref_list": (_axes, axes_text),
    "list_of_axis_ref_lists": (
        partial(_each, "[]", _axes),
        lambda lists: f"[{listed(map(axes_text, lists))}]",
    ),
    "all_to_all_param": (_move, _move_text),
    "all_to_all_param_list": (
        partial(_each, "[]", _move),
        lambda moves: f"[{listed(map(_move_text, moves))}]",
    ),
}


def _attribute(name: str, value: Any) -> DialectAttr:
    text = qualified(f"#sdy.{name}", _SYNTAX[name][1](value))
    return DialectAttr(f"sdy.{name}", text, {HELD: value})


def _parse(name: str, parser: TermParser) -> DialectAttr:
    return _attribute(name, _SYNTAX[name][0](parser))


for _name in _SYNTAX:
    parses_attribute(f"sdy.{_name}")(partial(_parse, _name))


@parses_directive("sdy.StrippedTensorShardingPerValueAttr")
def parse_shardings(parser: OpParser, variable: Variable) -> None:
    start = parser.start
    parser.set(variable, _attribute("sharding_per_value", _shardings(parser)), parser.since(start))


@prints_directive("sdy.StrippedTensorShardingPerValueAttr")
def print_shardings(printer: OpPrinter, variable: Variable) -> None:
    printer.write(f"[{listed(held(printer.get(variable), 'sharding_per_value') or ())}]")


@parses_directive("sdy.SingleBlockRegionNoBlockId")
def parse_body(parser: OpParser, variable: Variable) -> None:
    parser.set(variable, [parser.region(parser.delimited("()", parser.argument))])


@prints_directive("sdy.SingleBlockRegionNoBlockId")
def print_body(printer: OpPrinter, variable: Variable) -> None:
    (body,) = printer.get(variable)
    printer.write("(")
    printer.arguments(body.arguments)
    printer.write(") ")
    printer.region(body, label=False)
