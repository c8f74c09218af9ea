"""Intel's matrix tiles, which are the amx dialect in MLIR 22 and part of x86 after it."""

from functools import partial

from mlir_ir.dialects.shared.dimensions import one_index_per_dimension, shaped
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.term import differ
from mlir_ir.model.types import MemRefType, ShapedDialectType, Type, bit_width, dims, shape_prefix
from mlir_ir.ods.hooks import parses_type, verifies
from mlir_ir.ods.parser.terms import TermParser

_ROWS, _ROW_BITS, _LANE_BITS = 16, 512, 32


def _parse_tile(name: str, parser: TermParser) -> Type:
    parser.expect("<")
    shape, element = parser.dimensions(dynamic=False), parser.type()
    parser.expect(">")
    text, params = (
        f"!{name}<{shape_prefix(shape)}{element}>",
        {"shape": shape, "elementType": element},
    )
    return ShapedDialectType(name, text, params, shape, element)


def _measures(tile: Typed) -> tuple[int, int]:
    """The number of rows, and the bits in each."""
    type_ = tile.type
    if not isinstance(type_, ShapedDialectType) or type_.rank != 2:
        raise UnreadableError
    return type_.shape[0], type_.shape[1] * (bit_width(type_.element) or 0)


@first_fault
def tiles_fit_a_register(form: Form) -> Findings:
    for tile in [*form.results, *form.operands]:
        if isinstance(tile.type, ShapedDialectType):
            rows, bits = _measures(tile)
            if rows > _ROWS:
                yield Finding("invalid-type", tile, f"a tile has at most {_ROWS} rows, not {rows}")
            if bits > _ROW_BITS or bits % _LANE_BITS:
                message = (
                    f"a row has a multiple of {_LANE_BITS} bits, up to {_ROW_BITS}, not {bits}"
                )
                yield Finding("invalid-type", tile, message)


@first_fault
def memory_has_rows(form: Form) -> Findings:
    base = form.operand("base")
    yield from one_index_per_dimension(base, form.group("indices"))
    if isinstance(base.type, MemRefType) and not form.group("stride"):
        layout = strides_and_offset(base.type)
        if base.type.rank < 2 or (layout and layout[0][-1] != 1):
            message = f"with no stride given, this needs contiguous rows, which {base.type} lacks"
            yield Finding("invalid-type", base, message)


@first_fault
def product_is_possible(form: Form) -> Findings:
    left, right, result = form.operand("lhs"), form.operand("rhs"), form.result
    (rows, depth), (packs, columns) = _measures(left), _measures(right)
    if depth // _LANE_BITS != packs or _measures(result) != (rows, columns):
        shapes = [dims(shaped(each).shape) for each in (left, right, result)]
        message = "tiles of {} and {} do not multiply to {}".format(*shapes)
        yield Finding("shape-mismatch", result, message)
    first, second = shaped(left).element, shaped(right).element
    if differ(first, second) and 16 in (bit_width(first), bit_width(second)):
        message = f"this has {second} elements, but the left tile has {first}"
        yield Finding("element-type-mismatch", right, message)


def define_tiles(prefix: str) -> None:
    accesses = f"{prefix}.tile_load", f"{prefix}.tile_store"
    products = f"{prefix}.tile_mulf", f"{prefix}.tile_muli"
    parses_type(f"{prefix}.tile")(partial(_parse_tile, f"{prefix}.tile"))
    verifies(f"{prefix}.tile_zero", *accesses, *products)(tiles_fit_a_register)
    verifies(*accesses)(memory_has_rows)
    verifies(*products)(product_is_possible)
