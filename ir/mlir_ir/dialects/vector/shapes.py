"""Ops that give the same elements another shape: broadcast, transpose and the casts."""

from collections.abc import Iterator
from typing import cast

from mlir_ir.dialects.shared.dimensions import element_fault, permutation_fault
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.vector.types import row_length, size_at, vector_of, widths, with_dimensions
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.term import differ
from mlir_ir.model.types import (
    MemRefType,
    OpaqueType,
    Shape,
    ShapedType,
    VectorType,
    dims,
    element_of,
)
from mlir_ir.ods.hooks import verifies


@verifies("vector.broadcast")
def source_stretches_to_the_result(form: Form) -> Iterator[Finding]:
    operand, result = form.operand("source"), vector_of(form.result)
    source = operand.type
    if not isinstance(source, VectorType):
        if isinstance(source, ShapedType):
            message = f"only a scalar or a vector can be broadcast, but this is {source}"
            yield Finding("invalid-type", operand, message)
        return
    leading = result.rank - source.rank
    if leading < 0:
        yield Finding("rank-mismatch", form.result, f"{result} has fewer dimensions than {source}")
        return
    for dimension in range(source.rank):
        ours, theirs = size_at(source, dimension), size_at(result, leading + dimension)
        if ours not in ("1", theirs):
            message = f"only a size of 1 stretches, but dimension {dimension} of {source} goes from"
            yield Finding("shape-mismatch", form.result, f"{message} {ours} to {theirs}")
            return


@verifies("vector.transpose")
def result_is_the_permuted_vector(form: Form) -> Iterator[Finding]:
    source, result = vector_of(form.operand("vector")), vector_of(form.result)
    if fault := permutation_fault(form, "permutation", source):
        yield fault
        return
    expected = with_dimensions(source, static_list(form, "permutation"))
    if result.shape != expected.shape:
        message = f"the result is {result}, but this permutation gives {expected}"
        yield Finding("shape-mismatch", form.result, message)


@verifies("vector.deinterleave")
def rows_have_an_even_length(form: Form) -> Iterator[Finding]:
    source = form.operand("source")
    if (length := row_length(vector_of(source))) % 2:
        yield Finding("shape-mismatch", source, f"a row of {length} cannot be split in two")


@verifies("vector.shape_cast")
def shape_cast_keeps_the_elements(form: Form) -> Iterator[Finding]:
    source, result = vector_of(form.operand("source")), vector_of(form.result)
    if fault := element_fault(form):
        yield fault
    elif source.size != result.size:
        message = f"{result} has {counted(result.size, 'element')}, but {source} has {source.size}"
        yield Finding("shape-mismatch", form.result, message)
    elif sum(source.scalable) != sum(result.scalable):
        scalable = counted(sum(result.scalable), "scalable dimension")
        message = f"{result} has {scalable}, but {source} has {sum(source.scalable)}"
        yield Finding("shape-mismatch", form.result, message)


@verifies("vector.bitcast")
def bitcast_keeps_the_bits_of_each_row(form: Form) -> Iterator[Finding]:
    source, result = vector_of(form.operand("source")), vector_of(form.result)
    if source.shape[:-1] != result.shape[:-1]:
        message = f"only the last size may change, but {dims(source.shape)} becomes"
        yield Finding("shape-mismatch", form.result, f"{message} {dims(result.shape)}")
        return
    before = [width * row_length(source) for width in widths(source.element)]
    after = [width * row_length(result) for width in widths(result.element)]
    if before and after and set(before).isdisjoint(after):
        message = f"a row of {result} has {after[0]} bits, but a row of {source} has {before[0]}"
        yield Finding("invalid-cast", form.result, message)


def _unfolded(memref: MemRefType) -> Shape:
    return memref.shape + (memref.element.shape if isinstance(memref.element, VectorType) else ())


def _is_contiguous(memref: MemRefType) -> bool:
    if memref.layout is None or not memref.layout.exact:
        return True
    if not (layout := strides_and_offset(memref)):
        return False
    dense = strides_and_offset(MemRefType(memref.shape, memref.element))
    return layout == dense


@verifies("vector.type_cast")
def type_cast_regroups_a_contiguous_memref(form: Form) -> Iterator[Finding]:
    operand = form.operand("memref")
    source, result = cast(MemRefType, operand.type), cast(MemRefType, form.result.type)
    if isinstance(source.element, OpaqueType) or isinstance(result.element, OpaqueType):
        return
    scalars = element_of(source.element), element_of(result.element)
    shapes = _unfolded(source), _unfolded(result)
    if not _is_contiguous(source):
        message = f"the source must be contiguous, but has the layout {source.layout}"
        yield Finding("invalid-layout", operand, message)
    elif result.layout is not None and result.layout.exact:
        message = f"the result cannot have a layout, but has {result.layout}"
        yield Finding("invalid-layout", form.result, message)
    elif differ(source.memory_space, result.memory_space):
        message = f"{result} is not in the memory space of {source}"
        yield Finding("memory-space-mismatch", form.result, message)
    elif differ(scalars[0], scalars[1]):
        message = f"the result holds {scalars[1]}, but the source holds {scalars[0]}"
        yield Finding("element-type-mismatch", form.result, message)
    elif shapes[0] != shapes[1]:
        message = f"the result is [{dims(shapes[1])}] in all, but the source is [{dims(shapes[0])}]"
        yield Finding("shape-mismatch", form.result, message)
