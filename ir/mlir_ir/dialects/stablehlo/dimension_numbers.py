"""`#stablehlo.gather<...>` and `#mhlo.gather<...>`."""

from functools import partial
from typing import NamedTuple

from mlir_ir.dialects.shared.index_lists import parse_int64
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.term import listed
from mlir_ir.ods.hooks import parses_attribute
from mlir_ir.syntax.cursor import Cursor

# The op and its attribute have the same name.
GATHERS = ("stablehlo.gather", "mhlo.gather")
Dims = tuple[int, ...]


class DimensionNumbers(NamedTuple):
    offset_dims: Dims = ()
    collapsed_slice_dims: Dims = ()
    operand_batching_dims: Dims = ()
    start_indices_batching_dims: Dims = ()
    start_index_map: Dims = ()
    index_vector_dim: int = 0


def _parse(name: str, parser: Cursor) -> DialectAttr:
    fields: dict[str, Dims | int] = {}
    parser.expect("<")
    while parser.token != ">":
        at, field = parser.span, parser.keyword(DimensionNumbers._fields)
        if field in fields:
            parser.fail("invalid-attribute", at, f"{field} is given twice")
        parser.expect("=")
        fields[field] = parse_int64(parser) if field == "index_vector_dim" else _parse_dims(parser)
        if not parser.accept(",") and parser.token != ">":
            parser.expected("`,` or `>`")
    parser.advance()
    params = DimensionNumbers._field_defaults | fields
    shown = (
        f"{field} = {value if isinstance(value, int) else list(value)}"
        for field, value in params.items()
        if value
    )
    return DialectAttr(name, f"#{name}<{listed(shown)}>", params)


def _parse_dims(parser: Cursor) -> Dims:
    """Older MHLO takes a comma after any entry, and needs none."""
    dims = []
    parser.expect("[")
    while not parser.accept("]"):
        dims.append(parse_int64(parser))
        parser.accept(",")
    return tuple(dims)


for _name in GATHERS:
    parses_attribute(_name)(partial(_parse, _name))
