"""Ops that pick elements by position: extract, insert and shuffle."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.index_lists import entry_span, gaps_are_filled, static_list
from mlir_ir.dialects.vector.types import vector_of, with_dimensions
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ, may_equal
from mlir_ir.model.types import DYNAMIC, OpaqueType, Type, VectorType, dims
from mlir_ir.ods.hooks import infers, verifies

POISON = -1


def _indexed(form: Form) -> VectorType:
    return vector_of(form.operand("source" if form.name == "vector.extract" else "dest"))


@verifies("vector.extract", "vector.insert")
def position_is_inside_the_vector(form: Form) -> Iterator[Finding]:
    vector, position = _indexed(form), static_list(form, "static_position")
    if len(position) > vector.rank:
        message = f"the position has {counted(len(position), 'index')}, but {vector} has rank"
        yield Finding("rank-mismatch", form.at("static_position"), f"{message} {vector.rank}")
        return
    # MLIR ignores the spare operands of an insert.
    if form.name == "vector.extract" or position.count(DYNAMIC) > len(
        form.group("dynamic_position")
    ):
        yield from gaps_are_filled(form, "static_position", "dynamic_position")
    for dimension, (index, size) in enumerate(zip(position, vector.shape, strict=False)):
        if index not in (DYNAMIC, POISON) and not 0 <= index < size:
            message = f"index {index} is outside dimension {dimension} of {vector}, of size {size}"
            yield Finding("out-of-bounds", entry_span(form, "static_position", dimension), message)


@verifies("vector.extract", since="23")
def result_is_what_the_position_holds(form: Form) -> Iterator[Finding]:
    yield from _extracted_type_faults(form, lenient=False)


@verifies("vector.extract", until="22")
def result_is_like_what_the_position_holds(form: Form) -> Iterator[Finding]:
    yield from _extracted_type_faults(form, lenient=True)


def _extracted_type_faults(form: Form, lenient: bool) -> Iterator[Finding]:
    """With `lenient`, a scalar and a vector of one element may stand for each other."""
    source, depth = _indexed(form), len(static_list(form, "static_position"))
    if depth > source.rank:
        return
    rest, result = range(depth, source.rank), form.result.type
    expected = with_dimensions(source, rest) if rest else source.element
    pairs = [(result, expected), (expected, result)] if lenient else []
    for one, other in pairs:
        if isinstance(one, VectorType) and one.shape == (1,) and may_equal(one.element, other):
            return
    if differ(result, expected):
        message = f"the result is {result}, but this position in {source} holds {expected}"
        yield Finding("shape-mismatch", form.result, message)


@verifies("vector.insert")
def inserted_value_fills_the_remaining_dimensions(form: Form) -> Iterator[Finding]:
    value, dest = form.operand("valueToStore"), _indexed(form)
    remaining = dest.rank - len(static_list(form, "static_position"))
    if remaining < 0 or isinstance(value.type, OpaqueType):
        return
    rank = value.type.rank if isinstance(value.type, VectorType) else None
    if rank == 0:
        yield Finding("invalid-type", value, f"insert a scalar rather than the 0-D {value.type}")
    elif (rank or 0) != remaining:
        needed = f"a vector of rank {remaining}" if remaining else "a scalar"
        message = f"the value is {value.type}, but this position in {dest} holds {needed}"
        yield Finding("rank-mismatch", value, message)


@infers("vector.shuffle")
def shuffled_type(form: Form) -> Sequence[Type] | None:
    first = form.operand("v1").type
    if not isinstance(first, VectorType):
        return None
    return [VectorType((len(static_list(form, "mask")) or 1, *first.shape[1:]), first.element)]


@verifies("vector.shuffle")
def shuffled_vectors_have_the_same_rows(form: Form) -> Iterator[Finding]:
    first, second = vector_of(form.operand("v1")), vector_of(form.operand("v2"))
    if first.rank != second.rank:
        message = f"{second} has rank {second.rank}, but {first} has rank {first.rank}"
        yield Finding("rank-mismatch", form.operand("v2"), message)
    elif first.shape[1:] != second.shape[1:]:
        message = f"only the first size may differ, but the shapes are {dims(first.shape)} and"
        yield Finding("shape-mismatch", form.operand("v2"), f"{message} {dims(second.shape)}")


@verifies("vector.shuffle")
def shuffle_mask_picks_existing_rows(form: Form) -> Iterator[Finding]:
    mask = static_list(form, "mask")
    if not mask:
        yield Finding("invalid-attribute", form.at("mask"), "the mask needs at least one index")
    first, second = vector_of(form.operand("v1")), vector_of(form.operand("v2"))
    if first.rank != second.rank:
        return
    rows = first.shape[0] + second.shape[0] if first.rank else 2
    for place, index in enumerate(mask):
        if not POISON <= index < rows:
            message = f"index {index} is outside the two vectors, whose indices end at {rows - 1}"
            yield Finding("out-of-bounds", entry_span(form, "mask", place), message)
            return


@verifies("vector.scalable.insert")
def position_is_a_multiple_of_the_part(form: Form) -> Iterator[Finding]:
    part, position = vector_of(form.operand("valueToStore")), number(form, "pos")
    if position % 2**64 % part.size:
        message = f"the position is {position}, but must be a multiple of the length of {part}"
        yield Finding("invalid-attribute", form.at("pos"), message)
