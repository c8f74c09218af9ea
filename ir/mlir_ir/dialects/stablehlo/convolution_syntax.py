"""How a convolution writes its layouts, as in `[b, 0, f]x[0, i, o]->[b, 0, f]`, and its window."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mlir_ir.dialects.shared.index_lists import parse_int64
from mlir_ir.dialects.stablehlo.attribute_syntax import printed_integers
from mlir_ir.dialects.stablehlo.terms import Dims, Fields, fields_text, parse_dims, parse_fields
from mlir_ir.findings import counted
from mlir_ir.model.attributes import Attribute, DenseArrayAttr, DialectAttr
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.term import listed
from mlir_ir.model.types import I1, I64, TensorType
from mlir_ir.ods.hooks import (
    UnprintableError,
    parses_attribute,
    parses_directive,
    prints_directive,
)
from mlir_ir.syntax.cursor import Cursor

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

_NAME = "stablehlo.conv"
# For each tensor, the fields of its two lettered dimensions.
LETTERS = {
    "input": {"b": "input_batch_dimension", "f": "input_feature_dimension"},
    "kernel": {"i": "kernel_input_feature_dimension", "o": "kernel_output_feature_dimension"},
    "output": {"b": "output_batch_dimension", "f": "output_feature_dimension"},
}
_DEFAULTS: Fields = {
    **{name: 0 for letters in LETTERS.values() for name in letters.values()},
    **{f"{tensor}_spatial_dimensions": () for tensor in LETTERS},
}
_WINDOW = ("stride", "pad", "lhs_dilate", "rhs_dilate", "reverse")


def _parse_layout(parser: Cursor, tensor: str) -> Fields:
    letters, start = LETTERS[tensor], parser.start

    def label() -> str:
        return str(parse_int64(parser)) if parser.at_number() else parser.keyword(letters)

    labels = parser.delimited("[]", label)
    spatial = [str(index) for index in range(len(labels) - len(letters))]
    if missing := [each for each in (*letters, *spatial) if each not in labels]:
        message = f"the layout of the {tensor} must name {listed([*letters, *spatial])} once each"
        parser.fail("invalid-attribute", parser.since(start), f"{message}, but lacks {missing[0]}")
    return {
        **{name: labels.index(letter) for letter, name in letters.items()},
        f"{tensor}_spatial_dimensions": tuple(map(labels.index, spatial)),
    }


def _parse_layouts(parser: Cursor) -> DialectAttr:
    fields = dict(_parse_layout(parser, "input"))
    parser.expect("x")
    fields |= _parse_layout(parser, "kernel")
    parser.expect("->")
    return _attribute(fields | dict(_parse_layout(parser, "output")))


def _layouts_text(fields: Any) -> str | None:
    """None if a layout does not name each dimension once."""
    layouts = []
    for tensor, letters in LETTERS.items():
        spatial = fields[f"{tensor}_spatial_dimensions"]
        labels = {fields[name]: letter for letter, name in letters.items()}
        labels |= {dim: str(index) for index, dim in enumerate(spatial)}
        if sorted(labels) != list(range(len(spatial) + len(letters))):
            return None
        layouts.append(listed(label for _, label in sorted(labels.items())))
    return "[{}]x[{}]->[{}]".format(*layouts)


def _attribute(fields: Fields) -> DialectAttr:
    text = _layouts_text(fields) or f"raw {fields_text(fields)}"
    return DialectAttr(_NAME, f"#{_NAME}<{text}>", fields)


@parses_attribute(_NAME)
def parse_dimension_numbers(parser: Cursor) -> DialectAttr:
    parser.expect("<")
    raw = parser.accept("raw")
    attribute = _attribute(parse_fields(parser, _DEFAULTS)) if raw else _parse_layouts(parser)
    parser.expect(">")
    return attribute


@parses_directive("stablehlo.ConvolutionDimensions")
def parse_dimensions(parser: OpParser, variable: Variable) -> None:
    start = parser.start
    parser.set(variable, _parse_layouts(parser), parser.since(start))


@prints_directive("stablehlo.ConvolutionDimensions")
def print_dimensions(printer: OpPrinter, variable: Variable) -> None:
    attribute = printer.attr(variable.name, DialectAttr)
    if not attribute or not (text := _layouts_text(attribute.params)):
        raise UnprintableError
    printer.write(text)


def _parse_pair(parser: Cursor) -> Dims:
    start, pair = parser.start, parse_dims(parser)
    if len(pair) != 2:
        message = f"padding is a low and a high size, but this has {counted(len(pair), 'number')}"
        parser.fail("count-mismatch", parser.since(start), message)
    return pair


def _parse_window_value(parser: Cursor, keyword: str) -> Attribute:
    if keyword == "pad":
        pairs = [list(pair) for pair in parser.delimited("[]", lambda: _parse_pair(parser))]
        return DenseElementsAttr(TensorType((len(pairs), 2), I64), str(pairs) if pairs else "")
    values = parse_dims(parser)
    if keyword == "reverse":
        return DenseArrayAttr(I1, [int(bool(value)) for value in values])
    return DenseArrayAttr(I64, values)


@parses_directive("stablehlo.WindowAttributes")
def parse_window(parser: OpParser, *variables: Variable) -> None:
    unread = dict(zip(_WINDOW, variables, strict=True))
    while parser.at_word():
        keyword = parser.keyword(unread)
        parser.expect("=")
        start = parser.start
        parser.set(unread.pop(keyword), _parse_window_value(parser, keyword), parser.since(start))
        if not parser.accept(","):
            break


@prints_directive("stablehlo.WindowAttributes")
def print_window(printer: OpPrinter, *variables: Variable) -> None:
    clauses = []
    for keyword, variable in zip(_WINDOW, variables, strict=True):
        if printer.get(variable) is None:
            continue
        values = printed_integers(printer, variable)
        shown = listed(values)
        if keyword == "pad":
            shown = listed(list(values[at : at + 2]) for at in range(0, len(values), 2))
        elif keyword == "reverse":
            shown = listed("true" if value else "false" for value in values)
        clauses.append(f"{keyword} = [{shown}]")
    printer.write(clauses)
