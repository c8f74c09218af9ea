"""The facts of vectors, tensors, memrefs and other shaped types."""

from collections.abc import Iterable, Iterator
from math import prod

from mlir_analyzer.features.prose.page import Fact, code
from mlir_ir.findings import counted
from mlir_ir.model.elements import scalar_of, storage_bytes
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.types import (
    DYNAMIC,
    INDEX,
    MemRefType,
    ShapedType,
    TensorType,
    VectorType,
    bit_width,
    dims,
)

_UNITS = (("GiB", 2**30), ("MiB", 2**20), ("KiB", 2**10))
# Beyond this a count means nothing, and may have too many digits to print.
_COUNTABLE = 2**96


def shape_facts(type_: ShapedType) -> Iterator[Fact]:
    element = code(type_.element)
    if not type_.ranked:
        yield "Shape", f"any rank, of {element}"
    else:
        shape = code(dims(type_.shape)) if type_.shape else "one element"
        dynamic = type_.shape.count(DYNAMIC)
        unknown = f", with {counted(dynamic, 'size')} known only at run time" if dynamic else ""
        yield "Shape", f"{shape} of {element}, rank {type_.rank}{unknown}"
    if size := size_text(type_):
        yield "Size", size
    if isinstance(type_, MemRefType):
        yield from _memory_facts(type_)
    if isinstance(type_, TensorType) and type_.encoding:
        yield "Encoding", code(type_.encoding)


def bytes_text(count: int) -> str:
    if count >= _COUNTABLE:
        return "more bytes than any memory has"
    larger = (f" ({count / size:.4g} {unit})" for unit, size in _UNITS if count >= size)
    return counted(count, "byte") + next(larger, "")


def size_text(type_: ShapedType) -> str:
    """Its elements and bytes; empty if they cannot be counted."""
    if not type_.static or prod(type_.shape) >= _COUNTABLE:
        return ""
    text, width = counted(type_.size, "element"), bit_width(type_.element)
    if type_.element.text == INDEX.text:
        text += f", {bytes_text(type_.size * 8)} with a 64-bit index"
    elif width is not None and width % 8:
        text += f", {counted(type_.size * width, 'bit')}"
    elif scalar_of(type_.element):
        text += f", {bytes_text(type_.size * storage_bytes(type_.element))}"
    scalable = sum(type_.scalable) if isinstance(type_, VectorType) else 0
    return text + ", times vscale" * scalable


def _memory_facts(memref: MemRefType) -> Iterator[Fact]:
    if found := strides_and_offset(memref):
        strides, offset = found
        if all(abs(stride) < _COUNTABLE for stride in strides):
            order = ", row major (default)" if memref.layout is None and memref.rank > 1 else ""
            yield "Strides", f"{code(f'[{_listed(strides)}]')}, offset {dims((offset,))}{order}"
    elif memref.layout:
        yield "Layout", code(memref.layout)
    space = memref.memory_space
    yield "Memory space", code(space.text.removesuffix(" : i64")) if space else "default"


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(dims((number,)) for number in numbers)
