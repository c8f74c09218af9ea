"""extract_strided_slice and insert_strided_slice."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.shared.index_lists import entry_span, static_list
from mlir_ir.dialects.vector.types import size_at, vector_of
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import VectorType
from mlir_ir.ods.hooks import verifies


def _overrun(form: Form, whole: VectorType, sizes: Sequence[int]) -> Finding | None:
    """The first dimension in which a slice of those sizes leaves the vector."""
    slices = zip(static_list(form, "offsets"), sizes, whole.shape, strict=False)
    for dimension, (offset, size, limit) in enumerate(slices):
        if not 0 <= offset <= limit - size:
            message = (
                f"a slice of {size} at offset {offset} does not fit dimension {dimension} of "
                f"{whole}, of size {limit}"
            )
            return Finding("out-of-bounds", entry_span(form, "offsets", dimension), message)
    return None


@verifies("vector.extract_strided_slice", "vector.insert_strided_slice")
def strides_are_one(form: Form) -> Iterator[Finding]:
    for dimension, stride in enumerate(static_list(form, "strides")):
        if stride != 1:
            message = f"the stride is {stride}, but only 1 is supported"
            yield Finding("invalid-attribute", entry_span(form, "strides", dimension), message)
            return


@verifies("vector.extract_strided_slice")
def extracted_slice_is_inside_the_source(form: Form) -> Iterator[Finding]:
    source = vector_of(form.operand("source"))
    offsets, sizes = static_list(form, "offsets"), static_list(form, "sizes")
    for name in "sizes", "strides":
        if (length := len(static_list(form, name))) != len(offsets):
            message = (
                f"this has {counted(len(offsets), 'offset')}, but {counted(length, name[:-1])}"
            )
            yield Finding("count-mismatch", form.at(name), message)
            return
    if len(offsets) > source.rank:
        message = f"this has {counted(len(offsets), 'offset')}, but {source} has rank {source.rank}"
        yield Finding("rank-mismatch", form.at("offsets"), message)
        return
    for dimension, size in enumerate(sizes):
        limit, scalable = source.shape[dimension], source.scalable[dimension]
        if not (limit if scalable else 1) <= size <= limit:
            allowed = f"is scalable, so it needs {limit}" if scalable else f"allows 1 to {limit}"
            message = f"the size is {size}, but dimension {dimension} of {source} {allowed}"
            yield Finding("out-of-bounds", entry_span(form, "sizes", dimension), message)
            return
    if fault := _overrun(form, source, sizes):
        yield fault
        return
    expected = VectorType((*sizes, *source.shape[len(sizes) :]), source.element, source.scalable)
    if differ(form.result.type, expected):
        message = f"the result is {form.result.type}, but this slice is {expected}"
        yield Finding("shape-mismatch", form.result, message)


@verifies("vector.insert_strided_slice")
def inserted_slice_is_inside_the_destination(form: Form) -> Iterator[Finding]:
    value = form.operand("valueToStore")
    source, dest = vector_of(value), vector_of(form.operand("dest"))
    for name, vector in ("offsets", dest), ("strides", source):
        if (length := len(static_list(form, name))) != vector.rank:
            message = f"this has {counted(length, name[:-1])}, but {vector} has rank {vector.rank}"
            yield Finding("count-mismatch", form.at(name), message)
            return
    leading = dest.rank - source.rank
    if leading < 0:
        yield Finding("rank-mismatch", value, f"{source} has more dimensions than {dest}")
        return
    for dimension in range(source.rank):
        ours, theirs = size_at(source, dimension), size_at(dest, leading + dimension)
        if ours != theirs and (source.scalable[dimension] or dest.scalable[leading + dimension]):
            message = f"a scalable dimension is inserted whole, but this puts {ours} into {theirs}"
            yield Finding("shape-mismatch", value, message)
            return
    if fault := _overrun(form, dest, (1,) * leading + source.shape):
        yield fault
