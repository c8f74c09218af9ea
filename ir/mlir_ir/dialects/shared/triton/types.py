"""Views of Triton's tensors, buffers and descriptors. Other types are unreadable."""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from mlir_ir.dialects.shared.triton.encodings import IN_REGISTERS, PADDED, field, kind_of, rank_of
from mlir_ir.dialects.shared.triton.linear import LinearLayout, is_power_of_two
from mlir_ir.dialects.shared.triton.memory_layouts import memory_layout
from mlir_ir.dialects.shared.triton.register_layouts import register_layout
from mlir_ir.findings import UnreadableError
from mlir_ir.model.term import Term
from mlir_ir.model.types import (
    DialectType,
    IntegerType,
    Shape,
    ShapedDialectType,
    ShapedType,
    TensorType,
    Type,
    bit_width,
    type_name,
)

POINTER, BUFFER = "tt.ptr", "ttg.memdesc"
DESCRIPTORS = ("tt.tensordesc", "ttng.tensordesc_im2col")
SHARED_MEMORY, TENSOR_MEMORY = "ttg.shared_memory", "ttng.tensor_memory"
# Far beyond any GPU, but it bounds the bases of a layout.
_MOST_BITS = 40


class Buffer(NamedTuple):
    """A `!ttg.memdesc`. `allocation` is the shape of the buffer of which it may be a part."""

    shape: Shape
    element: Type
    encoding: Term
    space: Term
    mutable: bool
    allocation: Shape

    @property
    def stored(self) -> Shape:
        """The shape that the layout describes: the allocation's, without its stages."""
        return self.allocation[-rank_of(self.encoding) :]

    @property
    def is_part(self) -> bool:
        """Whether it leaves out some of each stage."""
        return self.shape[-rank_of(self.encoding) :] != self.stored

    @property
    def stages(self) -> int:
        return prod(self.shape[: -rank_of(self.encoding)])

    @property
    def bytes_taken(self) -> int:
        """By its stages, in one block. A column of tensor memory is four bytes in each row."""
        layout, width = layout_on(self.encoding, self.stored), bits(self.element)
        if "row" in layout.bases:
            return (
                self.stages * -(-layout.places("column") * width // 32) * 4 * layout.places("row")
            )
        return (self.padded(self.stages * layout.places("offset") - 1) + 1) * -(-width // 8)

    def padded(self, offset: int) -> int:
        """Where an offset of the layout is, once the gaps before it are counted."""
        gaps = field(self.encoding, "gaps") if kind_of(self.encoding) == PADDED else ()
        return offset + sum(offset // interval * unused for interval, unused in gaps)


class DescribedBlock(NamedTuple):
    """The block that a tensor descriptor moves. Its element is signless, as a tensor's is."""

    shape: Shape
    element: Type
    encoding: Term | None


def tensor(type_: Type) -> TensorType:
    if not isinstance(type_, TensorType) or not type_.ranked:
        raise UnreadableError
    return type_


def shaped(type_: Type) -> ShapedType:
    """A tensor or a buffer."""
    return type_ if isinstance(type_, ShapedDialectType) else tensor(type_)


def buffer(type_: Type) -> Buffer:
    if not isinstance(type_, ShapedDialectType) or type_.name != BUFFER:
        raise UnreadableError
    return Buffer(*type_.params.values())


def descriptor(type_: Type) -> DescribedBlock:
    if not isinstance(type_, DialectType) or "sharedLayout" not in type_.params:
        raise UnreadableError
    shape, element, encoding = type_.params.values()
    signless = IntegerType(element.width) if isinstance(element, IntegerType) else element
    return DescribedBlock(shape, signless, encoding)


def bits(element: Type) -> int:
    width = 64 if type_name(element) == POINTER else bit_width(element)
    if not width:
        raise UnreadableError
    return width


def encoding_of(type_: Type) -> Term | None:
    if isinstance(type_, TensorType):
        return type_.encoding
    return buffer(type_).encoding if type_name(type_) == BUFFER else None


def layout_of(type_: Type) -> LinearLayout:
    """The layout of a tensor, or of one stage of the whole buffer that a memdesc is in."""
    encoding, in_memory = encoding_of(type_), type_name(type_) == BUFFER
    if in_memory == (kind_of(encoding) in IN_REGISTERS):
        raise UnreadableError
    return layout_on(encoding, buffer(type_).stored if in_memory else tensor(type_).shape)


def layout_on(encoding: Term | None, shape: Shape) -> LinearLayout:
    if not encoding or not kind_of(encoding) or not all(map(is_power_of_two, shape)):
        raise UnreadableError
    if sum(size.bit_length() - 1 for size in shape) > _MOST_BITS:
        raise UnreadableError
    return _layout(encoding, shape)


@lru_cache(maxsize=512)
def _layout(encoding: Term, shape: Shape) -> LinearLayout:
    build = register_layout if kind_of(encoding) in IN_REGISTERS else memory_layout
    return build(encoding, shape)
