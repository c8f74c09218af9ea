"""The attributes that StableHLO reads by hand, and the rules on its other attributes."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from mlir_ir.dialects.shared.index_lists import parse_int64
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.term import listed
from mlir_ir.model.types import DYNAMIC, DialectType, TensorType, dims
from mlir_ir.ods.hooks import parses_attribute, verifies_term
from mlir_ir.syntax.cursor import Cursor

# The op and its attribute have the same name.
GATHERS = ("stablehlo.gather", "mhlo.gather")
Dims = tuple[int, ...]
Fields = Mapping[str, Dims | int]


class DimensionNumbers(NamedTuple):
    offset_dims: Dims = ()
    collapsed_slice_dims: Dims = ()
    operand_batching_dims: Dims = ()
    start_indices_batching_dims: Dims = ()
    start_index_map: Dims = ()
    index_vector_dim: int = 0


# A scatter has the same fields as a gather, under other names.
SCATTER_FIELDS = (
    "update_window_dims",
    "inserted_window_dims",
    "input_batching_dims",
    "scatter_indices_batching_dims",
    "scatter_dims_to_operand_dims",
    "index_vector_dim",
)
DOT_FIELDS = (
    "lhs_batching_dimensions",
    "rhs_batching_dimensions",
    "lhs_contracting_dimensions",
    "rhs_contracting_dimensions",
)
# The fields of each attribute, with their defaults.
_STRUCTS: dict[str, Fields] = {
    **dict.fromkeys(GATHERS, DimensionNumbers._field_defaults),
    "stablehlo.scatter": dict(zip(SCATTER_FIELDS, DimensionNumbers(), strict=True)),
    "stablehlo.dot": dict.fromkeys(DOT_FIELDS, ()),
    "chlo.ragged_dot": dict.fromkeys(
        (*DOT_FIELDS, "lhs_ragged_dimensions", "rhs_group_dimensions"), ()
    ),
}


def parse_dims(parser: Cursor) -> Dims:
    return tuple(parser.delimited("[]", lambda: parse_int64(parser)))


def _parse_loose_dims(parser: Cursor) -> Dims:
    """Older MHLO takes a comma after any entry, and needs none."""
    found = []
    parser.expect("[")
    while not parser.accept("]"):
        found.append(parse_int64(parser))
        parser.accept(",")
    return tuple(found)


def parse_fields(parser: Cursor, defaults: Fields, loose: bool = False) -> Fields:
    """`name = value, ...` up to a `>`."""
    fields: dict[str, Dims | int] = {}
    read_list = _parse_loose_dims if loose else parse_dims
    while parser.token != ">":
        at, field = parser.span, parser.keyword(defaults)
        if field in fields:
            parser.fail("invalid-attribute", at, f"{field} is given twice")
        parser.expect("=")
        fields[field] = read_list(parser) if defaults[field] == () else parse_int64(parser)
        if not parser.accept(",") and parser.token != ">":
            parser.expected("`,` or `>`")
    return {**defaults, **fields}


def fields_text(fields: Fields) -> str:
    return listed(
        f"{field} = {value if isinstance(value, int) else list(value)}"
        for field, value in fields.items()
        if value
    )


def struct(name: str, fields: Fields) -> DialectAttr:
    params = {**_STRUCTS[name], **fields}
    return DialectAttr(name, f"#{name}<{fields_text(params)}>", params)


def _parse_struct(name: str, parser: Cursor) -> DialectAttr:
    parser.expect("<")
    fields = parse_fields(parser, _STRUCTS[name], loose=name == "mhlo.gather")
    parser.advance()
    return struct(name, fields)


for _name in _STRUCTS:
    parses_attribute(_name)(partial(_parse_struct, _name))


def _parse_bounds(parser: Cursor, brackets: str) -> DialectAttr:
    sizes = parser.delimited(
        brackets, lambda: DYNAMIC if parser.accept("?") else parse_int64(parser)
    )
    text = f"#stablehlo.bounds<{listed(dims([size]) for size in sizes)}>"
    return DialectAttr("stablehlo.bounds", text, {"bounds": tuple(sizes)})


@parses_attribute("stablehlo.bounds")
def parse_bounds(parser: Cursor) -> DialectAttr:
    return _parse_bounds(parser, "<>")


@parses_attribute("stablehlo.type_extensions")
def parse_long_bounds(parser: Cursor) -> DialectAttr:
    for token in "<", "bounds", "=":
        parser.expect(token)
    bounds = _parse_bounds(parser, "[]")
    parser.expect(">")
    return bounds


@verifies_term("!stablehlo.future")
def future_holds_tensors(future: DialectType) -> Iterator[Finding]:
    for each in future.params["types"]:
        if each.exact and not isinstance(each, TensorType):
            yield Finding("invalid-type", None, f"a future holds tensors, not {each}")


@verifies_term("#stablehlo.dot_algorithm")
def algorithm_counts_are_positive(algorithm: DialectAttr) -> Iterator[Finding]:
    for name in "lhs_component_count", "rhs_component_count", "num_primitive_operations":
        if (count := algorithm.params[name]) < 1:
            yield Finding("invalid-attribute", None, f"{name} must be at least 1, not {count}")


@verifies_term("#stablehlo.result_accuracy")
def tolerances_suit_the_mode(accuracy: DialectAttr) -> Iterator[Finding]:
    mode = getattr(accuracy.params["mode"], "params", {}).get("value", "TOLERANCE")
    for name in "atol", "rtol", "ulps":
        tolerance = float(accuracy.params[name] or 0)
        if tolerance < 0:
            yield Finding("invalid-attribute", None, f"{name} cannot be negative")
        elif tolerance and mode != "TOLERANCE":
            yield Finding("invalid-attribute", None, f"{name} needs the mode TOLERANCE, not {mode}")
