"""The rules of the ops on block descriptors."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.xegpu.descriptors import TensorDesc, per_word
from mlir_ir.dialects.xegpu.memory import (
    accessed,
    fitting_descriptor,
    layout_on_lane_access,
    moved,
    wrong_shape,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import integers
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.term import differ
from mlir_ir.model.types import DYNAMIC, MemRefType, Shape, Type, VectorType, dims, shape_of
from mlir_ir.ods.hooks import verifies

_MOVES = ("xegpu.load_nd", "xegpu.store_nd")
_ACCESSES = ("xegpu.prefetch_nd", *_MOVES)


def is_lane_access(desc: TensorDesc, value: Type) -> bool:
    """Whether a load or store of `value` is in SIMT form: one lane's share of the block."""
    return isinstance(value, VectorType) and value.rank == 1 and value.size < desc.size


def moves_a_lanes_share(form: Form) -> bool:
    desc = fitting_descriptor(form) if form.name in _MOVES else None
    return desc is not None and is_lane_access(desc, moved(form).type)


def transposition(form: Form, desc: TensorDesc) -> Shape | None:
    """A load's `transpose`, unless it is absent or is ignored for naming no dimension."""
    order = integers(form.attributes.get("transpose"))
    return order if order is not None and all(0 <= dim < desc.rank for dim in order) else None


def loaded_shape(desc: TensorDesc, transpose: Shape | None = None, packing: int = 0) -> Shape:
    """What a subgroup loads. `packing` is how many rows a `packed` load interleaves."""
    shape = tuple(desc.shape[dim] for dim in transpose[: desc.rank]) if transpose else desc.shape
    if packing and desc.rank == 2:
        shape = (shape[0] // packing, shape[1], packing)
    return (desc.array_length, *shape) if desc.array_length > 1 else shape


@verifies("xegpu.create_nd_tdesc")
def descriptor_fits_the_rank_of_its_source(form: Form) -> Iterator[Finding]:
    source, desc = form.operand("source"), fitting_descriptor(form)
    shape = integers(form.attributes.get("const_shape"))
    strides = integers(form.attributes.get("const_strides"))
    if isinstance(source.type, MemRefType):
        layout = source.type.layout
        if strides is None and layout and layout.exact and not strides_and_offset(source.type):
            message = f"{source.type} has no strides, so `shape` and `strides` must be given"
            yield Finding("invalid-type", type_span(source), message)
            return
        shape = source.type.shape if shape is None else shape
        strides = source.type.shape if strides is None else strides
    elif not shape or not strides:
        message = f"the source is an address ({source.type}), so it needs `shape` and `strides`"
        yield Finding("missing-attribute", source, message)
        return
    rank, offsets = len(shape), static_list(form, "const_offsets")
    for attribute, noun, given in (
        ("const_strides", "stride", strides),
        ("const_offsets", "offset", offsets or shape),
    ):
        if len(given) != rank:
            message = f"the source has rank {rank}, but this has {counted(len(given), noun)}"
            yield Finding("rank-mismatch", form.at(attribute), message)
            return
    if desc and desc.rank > rank:
        message = f"a {dims(desc.shape)} block does not fit in a source of rank {rank}"
        yield Finding("rank-mismatch", form.result, message)


@verifies("xegpu.create_nd_tdesc")
def descriptor_has_the_elements_of_its_source(form: Form) -> Iterator[Finding]:
    source, desc = form.operand("source").type, fitting_descriptor(form)
    if desc and isinstance(source, MemRefType) and differ(source.element, desc.element):
        message = f"the descriptor holds {desc.element}, but its source holds {source.element}"
        yield Finding("element-type-mismatch", form.result, message)


@verifies("xegpu.update_nd_offset", *_ACCESSES, until="22")
def any_offsets_are_one_for_each_dimension(form: Form) -> Iterator[Finding]:
    if static_list(form, "const_offsets") or form.name == "xegpu.update_nd_offset":
        yield from one_offset_for_each_dimension(form)


@verifies(*_ACCESSES, since="23")
def one_offset_for_each_dimension(form: Form) -> Iterator[Finding]:
    count, desc = len(static_list(form, "const_offsets")), fitting_descriptor(form)
    # MLIR does not count the offsets of a lane's access.
    if desc and count != desc.rank and not moves_a_lanes_share(form):
        message = f"a {dims(desc.shape)} block needs {counted(desc.rank, 'offset')}, not {count}"
        yield Finding("rank-mismatch", form.at("const_offsets"), message)


@verifies(*_MOVES, until="22")
def value_covers_a_flat_block(form: Form) -> Iterator[Finding]:
    desc = fitting_descriptor(form)
    if desc and desc.rank > 2:
        message = f"{form.name} moves 1-D and 2-D blocks, but this is {dims(desc.shape)}"
        yield Finding("rank-mismatch", type_span(accessed(form)), message)
    elif desc:
        yield from _value_covers(form, desc, may_stack=False)


@verifies(*_MOVES, since="23")
def value_covers_the_block(form: Form) -> Iterator[Finding]:
    if desc := fitting_descriptor(form):
        yield from _value_covers(form, desc, may_stack=True)


def _value_covers(form: Form, desc: TensorDesc, may_stack: bool) -> Iterator[Finding]:
    """If `may_stack`, the blocks of an array may also follow one another in the first dimension."""
    value = moved(form)
    if fault := _unmovable(form, desc):
        yield fault
    elif is_lane_access(desc, value.type):
        yield from _lane_share_is_even(form, desc)
    elif form.results:
        yield from _load_has_its_shape(form, desc, may_stack)
    elif shape_of(value.type) != desc.shape:
        yield wrong_shape(value, desc.shape, f"a store to a {dims(desc.shape)} block takes")


def _unmovable(form: Form, desc: TensorDesc) -> Finding | None:
    at = type_span(accessed(form))
    if DYNAMIC in desc.shape:
        message = f"{form.name} needs a block of static shape, but this is {dims(desc.shape)}"
        return Finding("shape-mismatch", at, message)
    if not form.results and desc.array_length > 1:
        message = f"a store writes one block, but array_length is {desc.array_length}"
        return Finding("invalid-type", at, message)
    return None


def _lane_share_is_even(form: Form, desc: TensorDesc) -> Iterator[Finding]:
    value = moved(form)
    (share,) = shape_of(value.type)
    if desc.layout:
        yield layout_on_lane_access(form)
    elif desc.size % share:
        message = f"{desc.size} elements cannot be shared evenly among lanes that each hold {share}"
        yield Finding("shape-mismatch", type_span(value), message)


def _load_has_its_shape(form: Form, desc: TensorDesc, may_stack: bool) -> Iterator[Finding]:
    shape, transpose = shape_of(form.result.type), transposition(form, desc)
    block, packed = dims(desc.shape), "packed" in form.attributes
    if transpose is None and "transpose" in form.attributes:
        message = (
            f"this transpose is ignored, since it names a dimension outside a {desc.rank}-D block"
        )
        yield Finding("invalid-attribute", form.at("transpose"), message, "warning")
    elif transpose is not None and len(transpose) < desc.rank:
        message = f"the transpose orders {counted(len(transpose), 'dimension')}, but {block} has"
        yield Finding("rank-mismatch", form.at("transpose"), f"{message} {desc.rank}")
        return
    if packed and desc.rank != 2:
        message = f"packed is ignored, since it needs a 2-D block and this is {desc.rank}-D"
        yield Finding("invalid-attribute", form.at("packed"), message, "warning")
    expected = loaded_shape(desc, transpose, shape[-1] if packed else 0)
    if shape == expected:
        return
    if may_stack and desc.array_length > 1 and shape == (expected[0] * expected[1], *expected[2:]):
        return
    if packed and len(shape) != len(expected):
        # The last dimension is not a packing factor, so suggest the one that fills a word.
        expected = loaded_shape(desc, transpose, per_word(desc.element))
    manner = ("transposed " if transpose else "") + ("packed " if packed else "")
    blocks = f"{desc.array_length} blocks of {block}" if desc.array_length > 1 else block
    yield wrong_shape(form.result, expected, f"a {manner}load of {blocks} gives")
