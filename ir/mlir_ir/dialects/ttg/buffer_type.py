"""`!ttg.memdesc`, a view of a buffer in shared memory or tensor memory."""

from mlir_ir.dialects.shared.triton import encodings as kinds
from mlir_ir.dialects.shared.triton.encodings import field, kind_of, rank_of
from mlir_ir.dialects.shared.triton.layout_steps import fault
from mlir_ir.dialects.shared.triton.linear import extent, is_power_of_two, part_of_a_block
from mlir_ir.dialects.shared.triton.memory_layouts import swizzled_width
from mlir_ir.dialects.shared.triton.rules import Findings, recent, term_rule
from mlir_ir.dialects.shared.triton.types import (
    BUFFER,
    SHARED_MEMORY,
    TENSOR_MEMORY,
    Buffer,
    bits,
    buffer,
)
from mlir_ir.findings import Finding
from mlir_ir.model.term import Term
from mlir_ir.model.types import ShapedDialectType, TensorType, Type, dims, shape_prefix
from mlir_ir.ods.hooks import defines_predicate, parses_type
from mlir_ir.ods.parser.terms import TermParser


@parses_type(BUFFER)
def parse_buffer(parser: TermParser) -> Type:
    parser.expect("<")
    shape, element = tuple(parser.dimensions(dynamic=False)), parser.type()
    parser.expect(",")
    encoding = parser.attribute()
    parser.expect(",")
    space, allocation = parser.attribute(), shape
    more = parser.accept(",")
    if mutable := more and parser.at_word():
        parser.expect("mutable")
        more = parser.accept(",")
    if more:
        allocation = tuple(parser.dimensions(dynamic=False, trailing_x=False)) or shape
    parser.expect(">")
    suffix = ", mutable" if mutable else ""
    if allocation != shape:
        suffix += f", {dims(allocation)}"
    text = f"!{BUFFER}<{shape_prefix(shape)}{element}, {encoding}, {space}{suffix}>"
    params = {
        "shape": shape,
        "elementType": element,
        "encoding": encoding,
        "memorySpace": space,
        "mutableMemory": mutable,
        "allocShape": allocation,
    }
    return ShapedDialectType(BUFFER, text, params, shape, element)


@defines_predicate("ttg.TensorOrMemDesc")
def is_tensor_or_buffer(term: Term) -> bool:
    return term.ranked if isinstance(term, TensorType) else getattr(term, "name", "") == BUFFER


@term_rule(f"!{BUFFER}")
def buffer_fits_its_layout(type_: Type) -> Findings:
    view = buffer(type_)
    yield from _view_is_inside_its_allocation(view)
    if bits(view.element) % 8:
        message = f"a memdesc holds whole bytes, not {view.element}"
        yield from recent([Finding("invalid-type", None, message)])
    kind = kind_of(view.encoding)
    if kind not in (*kinds.IN_SHARED_MEMORY, *kinds.IN_TENSOR_MEMORY):
        yield fault(f"a memdesc needs a layout of shared or tensor memory, not {view.encoding}")
    space = SHARED_MEMORY if kind in kinds.IN_SHARED_MEMORY else TENSOR_MEMORY
    if kind_of(view.space) != space:
        message = f"a #{kind} is in #{space}, not in {view.space}"
        yield Finding("memory-space-mismatch", None, message)
    yield from recent(_shape_suits_the_layout(view))


def _shape_suits_the_layout(view: Buffer) -> Findings:
    kind, rank = kind_of(view.encoding), rank_of(view.encoding)
    if len(view.shape) not in (rank, rank + (kind != kinds.TMEM_SCALES)):
        yield fault(f"the layout has rank {rank}, which does not fit the shape {dims(view.shape)}")
    for shape in view.shape[-rank:], view.stored:
        if rank and not all(map(is_power_of_two, shape)):
            yield fault(f"the layout needs sizes that are powers of two, not {dims(shape)}")
    if rank and (fits := _FITS.get(kind)):
        yield from fits(view)


def _view_is_inside_its_allocation(view: Buffer) -> Findings:
    shape, allocation = view.shape, view.allocation
    pairs = zip(reversed(shape), reversed(allocation), strict=False)
    if not shape or 0 in (*shape, *allocation):
        message = "a memdesc needs one dimension or more, and none of size 0"
    elif len(shape) > len(allocation) or any(size > whole for size, whole in pairs):
        message = f"{dims(shape)} does not fit in its allocation, which is {dims(allocation)}"
    else:
        return
    yield Finding("invalid-type", None, message)


def _fills_a_swizzled_row(view: Buffer) -> Findings:
    part = part_of_a_block(view.stored, field(view.encoding, "CGALayout"))
    size, least = (
        part[0 if field(view.encoding, "transposed") else -1],
        swizzled_width(view.encoding),
    )
    if size < least:
        row = field(view.encoding, "swizzlingByteWidth")
        yield fault(f"a swizzle of {row} bytes needs {least} contiguous elements, not {size}")


def _has_the_shape_of_its_bases(view: Buffer) -> Findings:
    bases = *field(view.encoding, "offset"), *field(view.encoding, "block")
    if (shape := extent(bases, len(view.stored))) != view.stored:
        yield fault(f"the layout is for {dims(shape)}, but the allocation is {dims(view.stored)}")


def _fills_a_block_of_tensor_memory(view: Buffer) -> Findings:
    stride, width = field(view.encoding, "colStride"), bits(view.element)
    if not 8 <= width <= 32 // stride:
        message = f"with colStride = {stride} an element has from 8 to {32 // stride} bits"
        yield fault(f"{message}, but this is {view.element}")
    splits, (rows, columns) = extent(field(view.encoding, "CGALayout"), 2), view.shape[-2:]
    least = field(view.encoding, "blockM") * splits[0]
    if rows < least:
        yield fault(f"the layout needs at least {least} rows, not {dims((rows, columns))}")


def _holds_bytes(view: Buffer) -> Findings:
    if bits(view.element) != 8:
        yield fault(f"scales in tensor memory have 8 bits, but these are {view.element}")


_FITS = {
    kinds.NVMMA: _fills_a_swizzled_row,
    kinds.PADDED: _has_the_shape_of_its_bases,
    kinds.SHARED_LINEAR: _has_the_shape_of_its_bases,
    kinds.TMEM: _fills_a_block_of_tensor_memory,
    kinds.TMEM_SCALES: _holds_bytes,
}
