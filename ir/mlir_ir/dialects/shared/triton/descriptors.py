"""The syntax of tensor descriptors, and the rules of the ops that move blocks through them."""

from collections.abc import Callable
from math import prod

from mlir_ir.dialects.shared.triton.rules import Findings, has_shape, sized
from mlir_ir.dialects.shared.triton.types import bits, descriptor, shaped
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.term import differ
from mlir_ir.model.types import DialectType, Type, dims, shape_prefix
from mlir_ir.ods.constraints.places import role
from mlir_ir.ods.parser.terms import TermParser

_FEWEST_ROWS, _FEWEST_ROW_BITS = 8, 256


def descriptor_reader(name: str) -> Callable[[TermParser], Type]:
    def read(parser: TermParser) -> Type:
        parser.expect("<")
        shape = tuple(parser.dimensions(dynamic=False))
        if parser.token == "tensor":
            parser.expected("a shape and an element type, as in `64x32xf16`")
        element = parser.type()
        layout = parser.attribute() if parser.accept(",") else None
        parser.expect(">")
        text = f"!{name}<{shape_prefix(shape)}{element}{f', {layout}' if layout else ''}>"
        params = {"shape": shape, "elementType": element, "sharedLayout": layout}
        return DialectType(name, text, params)

    return read


def holds_one_block(form: Form, value: Typed) -> Findings:
    block, type_ = descriptor(form.operand("desc").type), shaped(value.type)
    yield from _holds_its_element(form, value)
    if type_.size != prod(block.shape):
        message = (
            f"{role(form, value)} is {sized(type_.shape)}, but must have as many elements"
            f" as the descriptor's block, which is {sized(block.shape)}"
        )
        yield Finding("shape-mismatch", type_span(value), message)


def holds_the_chosen_rows(form: Form, value: Typed) -> Findings:
    """A gather or a scatter moves one row for each offset."""
    source, offsets = form.operand("desc"), form.operand("x_offsets")
    block, rows = descriptor(source.type), shaped(offsets.type).shape
    if len(block.shape) != 2 or block.shape[0] != 1:
        message = f"the descriptor's block is {sized(block.shape)}, but must be one row, as in 1x64"
        yield Finding("shape-mismatch", type_span(source), message)
    if len(rows) != 1:
        message = f"x_offsets is {sized(rows)}, but must have one dimension"
        yield Finding("rank-mismatch", type_span(offsets), message)
    shape = rows[0], block.shape[1]
    yield from has_shape(form, value, shape, "the offsets and the descriptor's block give")
    yield from _holds_its_element(form, value)
    if bits(block.element) > 32:
        message = f"{form.name} moves elements of at most 32 bits, not {block.element}"
        yield Finding("invalid-type", type_span(value), message)
    least = _FEWEST_ROWS, _FEWEST_ROW_BITS // bits(block.element)
    if shape[0] < least[0] or shape[1] < least[1]:
        message = f"{role(form, value)} is {dims(shape)}, but must be at least {dims(least)}"
        yield Finding("shape-mismatch", type_span(value), message)


def _holds_its_element(form: Form, value: Typed) -> Findings:
    element, wanted = shaped(value.type).element, descriptor(form.operand("desc").type).element
    if differ(element, wanted):
        message = f"{role(form, value)} holds {element}, but the descriptor is of {wanted}"
        yield Finding("element-type-mismatch", type_span(value), message)
