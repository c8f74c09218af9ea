"""transfer_read and transfer_write."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.shared.destinations import destination_fault
from mlir_ir.dialects.shared.dimensions import shaped
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.vector.memory import accessed
from mlir_ir.dialects.vector.types import mask_for, row_length, vector_of, widths, with_dimensions
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.affine import AffineMapAttr, constant
from mlir_ir.model.attributes import FALSE, ArrayAttr
from mlir_ir.model.form import Form, Operand, Typed
from mlir_ir.model.term import differ
from mlir_ir.model.types import (
    I1,
    INDEX,
    UNKNOWN,
    ComplexType,
    MemRefType,
    ShapedType,
    TensorType,
    VectorType,
    element_of,
    shape_of,
)
from mlir_ir.ods.hooks import parses, verifies
from mlir_ir.ods.parser.op import OpParser

_TRANSFERS = ("vector.transfer_read", "vector.transfer_write")


def _mapped_rank(base: ShapedType, vector: VectorType) -> int:
    """How many of the vector's dimensions are not those of the base's own vector elements."""
    return vector.rank - len(shape_of(base.element))


def _mask_type(vector: VectorType, map_: AffineMapAttr) -> VectorType:
    """A mask has the dimensions that are not broadcast, in the order of the base."""
    places: dict[int, int] = {}
    for place, dimension in enumerate(map_.result_dims[: vector.rank]):
        if dimension is not None:
            places.setdefault(dimension, place)
    kept = [places[dimension] for dimension in sorted(places)]
    return mask_for(with_dimensions(vector, kept)) if kept else VectorType((1,), I1)


def transfer_mask(form: Form) -> VectorType | None:
    map_ = form.attr("permutation_map", AffineMapAttr)
    return _mask_type(vector_of(accessed(form)), map_) if map_ else None


@parses("vector.transfer_read")
def parse_transfer_read(parser: OpParser) -> None:
    base = parser.operand()
    parser.add_operands("indices", parser.delimited("[]", parser.operand), INDEX)
    parser.expect(",")
    padding = parser.operand()
    mask, (base_type, vector_type) = _parse_mask_and_types(parser)
    _complete(parser, base, base_type, vector_type, mask)
    parser.add_operands("padding", [padding], element_of(base_type.type))
    parser.add_results("vector", [vector_type])


@parses("vector.transfer_write")
def parse_transfer_write(parser: OpParser) -> None:
    value = parser.operand()
    parser.expect(",")
    base = parser.operand()
    parser.add_operands("indices", parser.delimited("[]", parser.operand), INDEX)
    mask, (vector_type, base_type) = _parse_mask_and_types(parser)
    _complete(parser, base, base_type, vector_type, mask)
    parser.add_operands("valueToStore", [value], [vector_type])
    parser.add_results("result", [base_type] if isinstance(base_type.type, TensorType) else [])


def _parse_mask_and_types(parser: OpParser) -> tuple[list[Operand], tuple[Typed, Typed]]:
    mask = [parser.operand()] if parser.accept(",") else []
    parser.attr_dict()
    parser.expect(":")
    first = parser.typed()
    parser.expect(",")
    return mask, (first, parser.typed())


def _complete(
    parser: OpParser, operand: Operand, written: Typed, value: Typed, mask: Sequence[Operand]
) -> None:
    """Supplies what the syntax leaves out: the map, `in_bounds` and the mask's type."""
    base, vector, form = written.type, value.type, parser.form
    if element_of(base) is UNKNOWN or vector is UNKNOWN:
        raise UnreadableError
    if not isinstance(base, (MemRefType, TensorType)) or not base.ranked:
        parser.fail("invalid-type", written.span, f"expected a ranked memref or tensor, not {base}")
    if not isinstance(vector, VectorType):
        parser.fail("invalid-type", value.span, f"expected a vector, not {vector}")
    map_ = form.attributes.get("permutation_map")
    if map_ is None:
        rank = _mapped_rank(base, vector)
        if not 0 <= rank <= base.rank:
            message = f"{vector} does not fit the last dimensions of {base}"
            parser.fail("rank-mismatch", value.span, f"{message}, so it needs a permutation_map")
        map_ = AffineMapAttr.minor_identity(base.rank, rank)
        if not base.rank and vector.shape == (1,):
            map_ = AffineMapAttr(0, 0, [constant(0)])
        parser.set_attribute("permutation_map", map_)
    if not isinstance(map_, AffineMapAttr):
        if not map_.exact:
            raise UnreadableError
        parser.fail("invalid-attribute", form.at("permutation_map"), f"expected a map, not {map_}")
    parser.offer_attribute("in_bounds", ArrayAttr([FALSE] * len(map_.results)))
    parser.add_operands("base", [operand], [written])
    parser.add_operands("mask", mask, _mask_type(vector, map_))


@verifies(*_TRANSFERS)
def map_leads_from_the_base_to_the_vector(form: Form) -> Iterator[Finding]:
    base, map_ = shaped(form.operand("base")), form.attr("permutation_map", AffineMapAttr)
    if map_ and base.ranked and (fault := _map_fault(form, map_) or _lanes_fault(form, map_)):
        yield fault


def _map_fault(form: Form, map_: AffineMapAttr) -> Finding | None:
    base, vector = shaped(form.operand("base")), vector_of(accessed(form))
    at, rank = form.at("permutation_map"), _mapped_rank(base, vector)
    if rank < 0:
        return Finding("rank-mismatch", accessed(form), f"{vector} cannot hold a {base.element}")
    if map_.symbols or map_.dims != base.rank:
        message = f"the map must have no symbols and, like {base},"
        return Finding("rank-mismatch", at, f"{message} {counted(base.rank, 'dimension')}")
    if len(map_.results) != rank:
        message = f"the map has {counted(len(map_.results), 'result')}, but {vector} needs {rank}"
        return Finding("rank-mismatch", at, message)
    reads = form.name == "vector.transfer_read"
    picked = [each.as_dim for each in map_.results if not (reads and each.as_constant == 0)]
    if None in picked or len(set(picked)) < len(picked):
        allowed = "a different dimension, or 0" if reads else "a different dimension"
        return Finding("invalid-attribute", at, f"each result of {map_} must be {allowed}")
    return None


def _lanes_fault(form: Form, map_: AffineMapAttr) -> Finding | None:
    if mask := form.optional_operand("mask"):
        if isinstance(element := shaped(form.operand("base")).element, VectorType):
            return Finding("invalid-operand", mask, f"elements of {element} cannot be masked")
        if differ(mask.type, expected := transfer_mask(form)):
            message = f"the mask is {mask.type}, but this transfer needs {expected}"
            return Finding("shape-mismatch", mask, message)
    if (flags := len(static_list(form, "in_bounds"))) != len(map_.results):
        moved = counted(len(map_.results), "dimension")
        message = f"in_bounds has {counted(flags, 'flag')}, but the transfer has {moved}"
        return Finding("count-mismatch", form.at("in_bounds"), message)
    return None


@verifies(*_TRANSFERS)
def vector_row_is_a_whole_number_of_elements(form: Form) -> Iterator[Finding]:
    element, vector = shaped(form.operand("base")).element, vector_of(accessed(form))
    lanes = row_length(element) if isinstance(element, VectorType) else 1
    units = [width * lanes for width in widths(element_of(element))]
    rows = [width * row_length(vector) for width in widths(vector.element)]
    if units and rows and all(row % unit for row in rows for unit in units):
        message = f"a row of {vector} has {rows[0]} bits, which is not a multiple of the"
        yield Finding("shape-mismatch", accessed(form), f"{message} {units[0]} in {element}")


@verifies(*_TRANSFERS)
def transfer_has_no_masked_attribute(form: Form) -> Iterator[Finding]:
    if "masked" in form.attributes:
        yield Finding("invalid-attribute", form.at("masked"), "write in_bounds instead of masked")


@verifies("vector.transfer_read")
def padding_is_an_element_of_the_base(form: Form) -> Iterator[Finding]:
    padding, base = form.operand("padding"), shaped(form.operand("base"))
    if differ(padding.type, base.element):
        message = f"the padding is {padding.type}, but {base} holds {base.element}"
        yield Finding("element-type-mismatch", padding, message)
    elif isinstance(padding.type, (ComplexType, MemRefType, TensorType)):
        yield Finding("invalid-type", padding, f"a vector cannot be padded with {padding.type}")


@verifies("vector.transfer_write")
def write_returns_the_updated_tensor(form: Form) -> Iterator[Finding]:
    if fault := destination_fault(form, form.group("base")):
        yield fault
