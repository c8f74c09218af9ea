"""`!xegpu.tensor_desc` and `!xegpu.mem_desc`, with the defaults that their text leaves out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.model.attributes import (
    FALSE,
    ArrayAttr,
    Attribute,
    DialectAttr,
    DictionaryAttr,
    IntegerAttr,
    integers,
)
from mlir_ir.model.layouts import contiguous_strides
from mlir_ir.model.term import Term, listed
from mlir_ir.model.types import (
    DYNAMIC,
    I64,
    Shape,
    ShapedDialectType,
    Type,
    bit_width,
    shape_prefix,
)
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.term_format import make_attribute

TENSOR_DESC = "xegpu.tensor_desc"
MEM_DESC = "xegpu.mem_desc"
BLOCK = "xegpu.block_tdesc_attr"
SCATTER = "xegpu.scatter_tdesc_attr"
MEM_LAYOUT = "xegpu.mem_layout"
MEMORY_SPACE = "xegpu.memory_space"
# The numbers by which a memref names the two memory spaces.
MEMORY_SPACES = {"global": 0, "slm": 3}
# A lane moves whole words, into which narrower elements are packed.
WORD_BITS = 32


class TensorDesc(NamedTuple):
    """Change one with `_replace`, and take its `type`.

    `array_length` and `boundary_check` apply to a block, and `chunk_size` if it is `scattered`.
    """

    shape: Shape
    element: Type
    scattered: bool = False
    memory_space: str = "global"
    array_length: int = 1
    boundary_check: bool = True
    chunk_size: int = 1
    layout: Layout | None = None

    @staticmethod
    def of(term: Term | None) -> TensorDesc | None:
        if not isinstance(term, ShapedDialectType) or term.name != TENSOR_DESC:
            return None
        return _read(term, id(term))

    def type(self, dialects: Dialects) -> ShapedDialectType:
        return _written(self, dialects)

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        """The number of elements that one access moves, in all its blocks; or DYNAMIC."""
        return DYNAMIC if DYNAMIC in self.shape else prod(self.shape) * self.array_length

    @property
    def size_in_bytes(self) -> int | None:
        return _bytes(self.size, self.element)

    @property
    def lanes(self) -> Shape:
        """The shape of a scattered descriptor's offsets and masks."""
        return self.shape[:-1] if self.chunk_size > 1 else self.shape


@lru_cache(maxsize=1024)
def _read(term: ShapedDialectType, identity: int) -> TensorDesc:
    """Kept by `identity`, as a layout is."""
    encoding, layout = term.params["encoding"], Layout.of(term.params["layout"])
    if encoding is None:
        return TensorDesc(term.shape, term.element, layout=layout)
    space = encoding.params.get("memory_space")
    return TensorDesc(
        term.shape,
        term.element,
        encoding.name == SCATTER,
        space.params["value"] if isinstance(space, DialectAttr) else "global",
        _number(encoding.params.get("array_length")),
        bool(_number(encoding.params.get("boundary_check"))),
        _number(encoding.params.get("chunk_size")),
        layout,
    )


@lru_cache(maxsize=1024)
def _written(desc: TensorDesc, dialects: Dialects) -> ShapedDialectType:
    given: dict[str, Any] = {}
    if desc.memory_space != "global":
        given["memory_space"] = make_attribute(dialects, MEMORY_SPACE, value=desc.memory_space)
    if desc.scattered and desc.chunk_size != 1:
        given["chunk_size"] = IntegerAttr(desc.chunk_size)
    if not desc.scattered and desc.array_length != 1:
        given["array_length"] = IntegerAttr(desc.array_length)
    if not desc.scattered and not desc.boundary_check:
        given["boundary_check"] = FALSE
    encoding = make_attribute(dialects, SCATTER if desc.scattered else BLOCK, **given)
    layout = desc.layout.attribute(dialects) if desc.layout else None
    return tensor_desc_type(desc.shape, desc.element, encoding, layout)


class MemDesc(NamedTuple):
    """`properties` are the entries of the `#xegpu.mem_layout`, which may have any names."""

    shape: Shape
    element: Type
    properties: Mapping[str, Attribute] = {}

    @staticmethod
    def of(term: Term | None) -> MemDesc | None:
        if not isinstance(term, ShapedDialectType) or term.name != MEM_DESC:
            return None
        layout = term.params["mem_layout"]
        return MemDesc(term.shape, term.element, layout.params["attrs"].entries if layout else {})

    @property
    def type(self) -> ShapedDialectType:
        layout = mem_layout_attribute(self.properties) if self.properties else None
        params = {"shape": self.shape, "elementType": self.element, "mem_layout": layout}
        return _shaped(MEM_DESC, params, layout)

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size_in_bytes(self) -> int | None:
        return _bytes(prod(self.shape), self.element)

    @property
    def strides(self) -> Shape:
        """In elements; row major by default."""
        return self._numbers("stride") or contiguous_strides(self.shape)

    @property
    def block(self) -> Shape:
        """The shape of the blocks in which it is stored; by default the whole."""
        return self._numbers("block") or self.shape

    @property
    def column_major(self) -> bool:
        return self.rank == 2 and self.strides[0] == 1

    def _numbers(self, name: str) -> Shape | None:
        given = self.properties.get(name)
        return integers(given) if isinstance(given, ArrayAttr) else None


def tensor_desc_type(
    shape: Shape, element: Type, encoding: Attribute | None, layout: Attribute | None
) -> ShapedDialectType:
    if encoding and encoding.text == f"#{BLOCK}<>":
        encoding = None
    params = {"shape": shape, "elementType": element, "encoding": encoding, "layout": layout}
    return _shaped(TENSOR_DESC, params, encoding, layout)


def mem_layout_attribute(properties: Mapping[str, Attribute]) -> DialectAttr:
    def spelt(value: Attribute) -> str:
        if not isinstance(value, ArrayAttr):
            return value.text
        return f"[{listed(each.text.removesuffix(f' : {I64}') for each in value.values)}]"

    entries = listed(f"{name} = {spelt(properties[name])}" for name in sorted(properties))
    params = {"attrs": DictionaryAttr(properties)}
    return DialectAttr(MEM_LAYOUT, f"#{MEM_LAYOUT}<{entries}>", params)


def per_word(element: Type) -> int:
    """How many elements are packed into one word."""
    return max(WORD_BITS // (bit_width(element) or WORD_BITS), 1)


def _shaped(name: str, params: dict[str, Any], *shown: Attribute | None) -> ShapedDialectType:
    shape, element = params["shape"], params["elementType"]
    suffix = "".join(f", {attribute}" for attribute in shown if attribute)
    text = f"!{name}<{shape_prefix(shape)}{element}{suffix}>"
    return ShapedDialectType(name, text, params, shape, element)


def _number(attribute: Attribute | None) -> int:
    """Each of an encoding's numbers is 1 by default."""
    return attribute.value if isinstance(attribute, IntegerAttr) else 1


def _bytes(count: int, element: Type) -> int | None:
    width = 32 if element.text == "tf32" else bit_width(element)
    return None if width is None or count < 0 else -(-count * width // 8)
