"""`dense<type : elements>`, in which each element is an attribute with its own type."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_ir.findings import counted
from mlir_ir.model.attributes import ArrayAttr, Attribute, FloatAttr, IntegerAttr, OpaqueAttr
from mlir_ir.model.elements import DenseElementsAttr, scalar_of
from mlir_ir.model.term import may_equal
from mlir_ir.model.types import ComplexType, OpaqueType, Shape, ShapedType, Type

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser


def read_typed_elements(
    parser: TermParser, start: int, type_: ShapedType | OpaqueType
) -> Attribute:
    """What follows the type. `start` is where the `dense` is."""
    parser.expect(":")
    literal = None
    if isinstance(type_, OpaqueType):
        parser.attribute()
    else:
        element = type_.element
        storable = parser.implements(element, "DenseElementType") is not False
        if not (scalar_of(element) or storable or parser.may_be_float(element)):
            message = f"{element} has no form in bytes, so it cannot be a dense element"
            parser.fail("invalid-type", parser.since(start), message)
        if parser.token == "[" and not type_.rank:
            parser.fail("shape-mismatch", parser.span, f"{type_} holds one element, not a list")
        literal = _literal(parser, type_.shape if parser.token == "[" else (), element)
    parser.expect(">")
    if literal is None or isinstance(type_, OpaqueType):
        return OpaqueAttr("", parser.text[start : parser.last_end], type_)
    return DenseElementsAttr(type_, literal if type_.size else "")


def _literal(parser: TermParser, shape: Shape, element: Type) -> str | None:
    """The elements as the other syntax spells them; None if only a dialect could say."""
    start = parser.start
    if not shape:
        attribute = parser.attribute()
        if isinstance(attribute, OpaqueAttr) or not scalar_of(element):
            return None
        if spelling := _spelling(attribute, element):
            return spelling
        message = f"this is {attribute}, but the elements are {element}"
        parser.fail("element-type-mismatch", parser.since(start), message)
    items = parser.delimited("[]", lambda: _literal(parser, shape[1:], element))
    if len(items) != shape[0]:
        message = f"this lists {counted(len(items), 'item')}, but its dimension has {shape[0]}"
        parser.fail("shape-mismatch", parser.since(start), message)
    return None if None in items else f"[{', '.join(map(str, items))}]"


def _spelling(attribute: Attribute, element: Type) -> str | None:
    if isinstance(element, ComplexType):
        given = attribute.values if isinstance(attribute, ArrayAttr) else ()
        parts = [_spelling(each, element.element) for each in given]
        return f"({parts[0]},{parts[1]})" if len(parts) == 2 and all(parts) else None
    if isinstance(attribute, (IntegerAttr, FloatAttr)) and may_equal(attribute.type, element):
        return attribute.text.partition(" ")[0]
    return None
