"""The syntax of XeGPU that its table cannot describe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.index_lists import parse_index_list, print_index_list
from mlir_ir.dialects.shared.properties import parse_lenient_properties
from mlir_ir.dialects.xegpu.descriptors import (
    BLOCK,
    MEM_DESC,
    MEM_LAYOUT,
    SCATTER,
    TENSOR_DESC,
    MemDesc,
    mem_layout_attribute,
    tensor_desc_type,
)
from mlir_ir.dialects.xegpu.layouts import LAYOUT, SLICE
from mlir_ir.model.attributes import Attribute, DialectAttr, OpaqueAttr, integers
from mlir_ir.model.types import OpaqueType, Type
from mlir_ir.ods.hooks import (
    parses_attribute,
    parses_directive,
    parses_properties,
    parses_type,
    prints_directive,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.parser.terms import TermParser
    from mlir_ir.ods.printer import OpPrinter


parses_properties(
    "xegpu.prefetch_nd",
    "xegpu.load_nd",
    "xegpu.store_nd",
    "xegpu.prefetch",
    "xegpu.load",
    "xegpu.store",
)(parse_lenient_properties)


@parses_type(TENSOR_DESC, until="22")
def parse_block_or_scattered_desc(parser: TermParser) -> Type:
    return _tensor_desc(parser, BLOCK, SCATTER, LAYOUT)


@parses_type(TENSOR_DESC, since="23")
def parse_block_desc(parser: TermParser) -> Type:
    return _tensor_desc(parser, BLOCK, LAYOUT, SLICE)


def _tensor_desc(parser: TermParser, *attributes: str) -> Type:
    start = parser.start
    parser.expect("<")
    shape, element = tuple(parser.dimensions()), parser.type()
    given: list[DialectAttr | None] = []
    while parser.accept(","):
        given.append(_attribute_among(parser, "a tensor_desc", *attributes))
    parser.expect(">")
    if not all(given):
        return _opaque(parser, TENSOR_DESC, start)
    # They come in any order, and the last of each kind counts.
    last = {each.name in (LAYOUT, SLICE): each for each in given if each}
    return tensor_desc_type(shape, element, encoding=last.get(False), layout=last.get(True))


@parses_type(MEM_DESC)
def parse_mem_desc(parser: TermParser) -> Type:
    start = parser.start
    parser.expect("<")
    matrix = MemDesc(tuple(parser.dimensions(dynamic=False)), parser.type())
    has_layout = parser.accept(",")
    layout = _attribute_among(parser, "a mem_desc", MEM_LAYOUT) if has_layout else None
    parser.expect(">")
    if layout:
        return matrix._replace(properties=layout.params["attrs"].entries).type
    return _opaque(parser, MEM_DESC, start) if has_layout else matrix.type


@parses_attribute(MEM_LAYOUT)
def parse_mem_layout(parser: TermParser) -> Attribute:
    properties: dict[str, Attribute] = {}

    def entry() -> None:
        span, name = parser.span, parser.word("a name such as `stride` or `block`")
        if name in properties:
            parser.fail("invalid-layout", span, f"{name} is given twice")
        parser.expect("=")
        properties[name] = parser.attribute()

    parser.expect("<")
    parser.separated(entry)
    parser.expect(">")
    return mem_layout_attribute(properties)


@parses_directive("xegpu.OptionalDynamicIndexList")
def parse_optional_offsets(parser: OpParser, operands: Variable, numbers: Variable) -> None:
    if parser.token != "[":
        return
    found = parse_index_list(parser)
    if not found.numbers or any(found.scalable):
        message = "expected one or more values or integers; with no offsets, leave out the brackets"
        parser.fail("syntax-error", found.span, message)
    parser.set(operands, found.operands)
    parser.set(numbers, found.attribute, found.span)


@prints_directive("xegpu.OptionalDynamicIndexList")
def print_optional_offsets(printer: OpPrinter, operands: Variable, numbers: Variable) -> None:
    if offsets := integers(printer.get(numbers)):
        print_index_list(printer, offsets, printer.get(operands))


def _attribute_among(parser: TermParser, holder: str, *names: str) -> DialectAttr | None:
    """An attribute of one of these kinds; None for one that cannot be read."""
    start = parser.start
    attribute = parser.attribute()
    if isinstance(attribute, OpaqueAttr):
        return None
    if not isinstance(attribute, DialectAttr) or attribute.name not in names:
        message = f"{holder} takes {' or '.join(f'#{name}' for name in names)}, not {attribute}"
        parser.fail("invalid-attribute", parser.since(start), message)
    return attribute if attribute.exact else None


def _opaque(parser: TermParser, name: str, start: int) -> OpaqueType:
    return OpaqueType(name, f"!{name}{parser.text[start : parser.last_end]}")
