"""xevm: the instructions that XeGPU is lowered to."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.dialects.shared.properties import parse_lenient_properties
from mlir_ir.findings import Finding, either
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import VectorType, bit_width, element_of, shape_of
from mlir_ir.ods.hooks import Context, parses_properties, verifies, verifies_in_context

_BLOCK_OPS = ("xevm.blockload2d", "xevm.blockstore2d", "xevm.blockprefetch2d")
_LANES = 16
_ROW_BITS = 512
_HEIGHTS = (1, 2, 4, 8, 16, 32)


class _Tiles(NamedTuple):
    """What MLIR allows for each attribute of that name."""

    tile_width: Sequence[int]
    v_blocks: Sequence[int] = (1,)
    tile_height: Sequence[int] = _HEIGHTS


# For each kind of access, by `elem_size_in_bits`.
_TILES = {
    "load": {
        8: _Tiles(range(4, 65), (1, 2, 4)),
        16: _Tiles(range(2, 33), (1, 2, 4)),
        32: _Tiles(range(1, 17), (1, 2)),
    },
    "transposed load": {32: _Tiles(range(1, 9))},
    "packed load": {
        8: _Tiles((16,), (1, 2, 4), _HEIGHTS[2:]),
        16: _Tiles((16,), (1, 2), _HEIGHTS[1:]),
    },
    "store": {
        bits: _Tiles(widths, tile_height=(1, 2, 4, 8))
        for bits, widths in ((8, (16, 32)), (16, (16,)), (32, (16,)))
    },
    "prefetch": {
        bits: _Tiles(widths, (1, 2, 4, 8))
        for bits, widths in ((8, (16, 32)), (16, (16,)), (32, (8, 16)))
    },
}

parses_properties(*_BLOCK_OPS, "xevm.memfence", "xevm.prefetch")(parse_lenient_properties)


@verifies(*_BLOCK_OPS)
def tile_is_one_that_the_access_has(form: Form) -> Iterator[Finding]:
    given = {name: it.value for name, it in form.attributes.items() if isinstance(it, IntegerAttr)}
    if not given.keys() >= {"elem_size_in_bits", "tile_width", "tile_height"}:
        return
    kind, bits = form.name.removeprefix("xevm.block").removesuffix("2d"), given["elem_size_in_bits"]
    if kind == "load" and given.get("transpose") and given.get("pack_register"):
        yield Finding("invalid-attribute", form.at("transpose"), "a load cannot transpose and pack")
        return
    if kind == "load":
        kind = "transposed load" if given.get("transpose") else kind
        kind = "packed load" if given.get("pack_register") else kind
    if bits not in _TILES[kind]:
        message = f"a {kind} takes elements of {either(_TILES[kind])} bits, not {bits}"
        yield Finding("invalid-attribute", form.at("elem_size_in_bits"), message)
        return
    for name, allowed in _TILES[kind][bits]._asdict().items():
        if (
            form.definition
            and form.definition.attribute(name)
            and given.get(name, 1) not in allowed
        ):
            message = f"{name} is {given[name]}, but a {kind} of {bits} bits takes"
            yield Finding("invalid-attribute", form.at(name), f"{message} {_choices(allowed)}")
            return
    if form.results and (fault := _load_fault(form, given)):
        yield fault


def _load_fault(form: Form, given: dict[str, int]) -> Finding | None:
    bits, result = given["elem_size_in_bits"], form.result
    row = bits * given["tile_width"] * given.get("v_blocks", 1)
    share, width = row * given["tile_height"] // _LANES, bit_width(element_of(result.type))
    if row > _ROW_BITS:
        message = f"a row of all blocks has {row} bits, but one load reads at most {_ROW_BITS}"
        return Finding("invalid-attribute", form.at("v_blocks"), message)
    if width and (held := width * prod(shape_of(result.type))) != share:
        message = f"each lane gets {share} bits of this tile, but {result.type} has {held}"
        return Finding("shape-mismatch", result, message)
    if width and width != 32 and (bits == 32 or given.get("pack_register")):
        message = f"this load gives 32-bit words, not {element_of(result.type)}"
        return Finding("invalid-type", result, message)
    return None


@verifies_in_context(*_BLOCK_OPS)
def pitch_spans_a_row(op: Operation, _: Context) -> Iterator[Finding]:
    operands = op.form.operand("base_width"), op.form.operand("base_pitch")
    width, pitch = (constant_integer(it) if it else None for it in map(op.value, operands))
    if width is not None and pitch is not None and pitch < width:
        message = f"the pitch is {pitch}, which is less than the width, {width}"
        yield Finding("invalid-operand", operands[1], message)


@verifies("xevm.blockload", "xevm.blockstore")
def vector_is_one_that_a_lane_moves(form: Form) -> Iterator[Finding]:
    value = form.result if form.results else form.operand("val")
    if isinstance(vector := value.type, VectorType):
        sizes = (2, 4, 8, 16) if bit_width(vector.element) == 8 else (2, 4, 8)
        if vector.size not in sizes:
            message = f"a lane moves {either(sizes)} of {vector.element}, not {vector.size}"
            yield Finding("shape-mismatch", type_span(value), message)


@verifies("xevm.mma", "xevm.mma_mx")
def accumulator_has_the_type_of_the_result(form: Form) -> Iterator[Finding]:
    if (acc := form.optional_operand("c")) and differ(acc.type, form.result.type):
        message = f"the accumulator is {acc.type}, but the result is {form.result.type}"
        yield Finding("type-mismatch", type_span(acc), message)


@verifies("xevm.truncf", "xevm.extf", since="23")
def vectors_convert_to_vectors(form: Form) -> Iterator[Finding]:
    source, result = form.operand("src").type, form.result.type
    if source.exact and result.exact and bool(shape_of(source)) != bool(shape_of(result)):
        message = f"{source} and {result} must both be vectors, or both be scalars"
        yield Finding("invalid-cast", form.result, message)


def _choices(allowed: Sequence[int]) -> str:
    return f"{allowed[0]} to {allowed[-1]}" if isinstance(allowed, range) else either(allowed)
