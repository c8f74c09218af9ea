"""The layouts of tensor memory, and the descriptor of a convolution's input."""

from collections.abc import Callable

from mlir_ir.dialects.shared.triton.descriptors import descriptor_reader
from mlir_ir.dialects.shared.triton.dictionaries import (
    Entries,
    EntrySyntax,
    attribute,
    bases,
    count,
    read_entries,
    spelling,
    truth,
)
from mlir_ir.dialects.shared.triton.encodings import TMEM, TMEM_SCALES
from mlir_ir.dialects.shared.triton.layout_steps import cluster_fits, fault, is_one_of
from mlir_ir.dialects.shared.triton.rules import Findings, sized, term_rule
from mlir_ir.dialects.shared.triton.types import descriptor
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import Attribute, DialectAttr
from mlir_ir.model.types import Type
from mlir_ir.ods.hooks import parses_attribute, parses_type
from mlir_ir.ods.parser.terms import TermParser

IM2COL = "ttng.tensordesc_im2col"
_ORDERS = ("mnThenK", "kThenMn")


def _reader(name: str, entries: Entries) -> Callable[[TermParser], Attribute]:
    def read(parser: TermParser) -> Attribute:
        values = read_entries(parser, entries, "<>")
        return attribute(name, spelling(values, entries), values)

    return read


_ENTRIES: dict[str, Entries] = {
    TMEM: {
        "blockM": EntrySyntax(count),
        "blockN": EntrySyntax(count),
        "colStride": EntrySyntax(count),
        "CGALayout": EntrySyntax(bases, ()),
        "twoCTAs": EntrySyntax(truth, False),
        "fp4Padded": EntrySyntax(truth, False),
    },
    TMEM_SCALES: {
        "CGALayout": EntrySyntax(bases, ()),
        "blockRepOrder": EntrySyntax(lambda parser: parser.keyword(_ORDERS), _ORDERS[0]),
    },
}
for _name, _entries in _ENTRIES.items():
    parses_attribute(_name)(_reader(_name, _entries))
parses_type(IM2COL)(descriptor_reader(IM2COL))


@term_rule(f"#{TMEM}", f"#{TMEM_SCALES}")
def block_is_one_that_the_hardware_has(layout: DialectAttr) -> Findings:
    yield from cluster_fits(layout)
    if layout.name == TMEM:
        yield from is_one_of(layout, "blockM", (64, 128))
        yield from is_one_of(layout, "blockN", [1 << bit for bit in range(10)])
        yield from is_one_of(layout, "colStride", (1,) if layout.params["fp4Padded"] else (1, 2, 4))
        if layout.params["twoCTAs"] and layout.params["CGALayout"][:1] != ((1, 0),):
            yield fault("with twoCTAs, CGALayout must start with [1, 0]")


@term_rule(f"!{IM2COL}")
def block_is_pixels_by_channels(type_: Type) -> Findings:
    if len(shape := descriptor(type_).shape) != 2:
        message = f"the block is {sized(shape)}, but must have two dimensions: pixels and channels"
        yield Finding("invalid-type", None, message)
