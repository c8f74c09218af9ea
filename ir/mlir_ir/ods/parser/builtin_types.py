"""The syntax of the builtin types that have parameters, and what each may hold."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from mlir_ir.findings import Span, counted
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import (
    Attribute,
    DialectAttr,
    DictionaryAttr,
    IntegerAttr,
    OpaqueAttr,
    StridedLayoutAttr,
    StringAttr,
)
from mlir_ir.model.types import (
    ComplexType,
    FloatType,
    FunctionType,
    IndexType,
    IntegerType,
    MemRefType,
    TensorType,
    TupleType,
    Type,
    VectorType,
    type_name,
)
from mlir_ir.ods.hooks import verifies_encoding
from mlir_ir.releases import ANY_MEMORY_SPACE

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

_SCALARS: Final = (IntegerType, IndexType, FloatType)
# The builtin types that each container holds, and the interface that a dialect's type needs.
_ELEMENTS: Final[dict[str, tuple[tuple[type[Type], ...], str]]] = {
    "vector": (_SCALARS, "VectorElementTypeInterface"),
    "tensor": ((*_SCALARS, ComplexType, VectorType), ""),
    "memref": ((*_SCALARS, ComplexType, VectorType, MemRefType), "MemRefElementTypeInterface"),
}


def function(parser: TermParser) -> FunctionType:
    inputs = parser.delimited("()", parser.type)
    parser.expect("->")
    results = parser.delimited("()", parser.type) if parser.token == "(" else [parser.type()]
    return FunctionType(inputs, results)


def _element(parser: TermParser, container: str) -> Type:
    start, element = parser.start, parser.type()
    builtin, interface = _ELEMENTS[container]
    if isinstance(element, builtin) or parser.may_be_float(element):
        return element
    name = type_name(element)
    # A project may attach the interface to its own type in C++.
    if name and parser.environment.dialects.is_downstream(name.partition(".")[0]):
        return element
    if not name or (interface and not parser.implements(element, interface)):
        message = f"a {container} cannot hold {element}"
        parser.fail("missing-interface" if name else "invalid-type", parser.since(start), message)
    return element


def _shape(parser: TermParser) -> list[int] | None:
    if not parser.accept("*"):
        return parser.dimensions()
    parser.cross()
    return None


def _complex(parser: TermParser) -> Type:
    start, element = parser.start, parser.type()
    if not isinstance(element, IntegerType) and not parser.may_be_float(element):
        message = f"the parts of a complex are integers or floats, but this is {element}"
        parser.fail("invalid-type", parser.since(start), message)
    return ComplexType(element)


def _tuple(parser: TermParser) -> Type:
    return TupleType([] if parser.token == ">" else parser.separated(parser.type))


def _vector(parser: TermParser) -> Type:
    shape, scalable = [], []
    while parser.token in ("[", "?", "*") or parser.token[:1].isdigit():
        scalable.append(parser.accept("["))
        start = parser.start
        if parser.token in ("?", "*"):
            parser.fail("invalid-type", parser.span, "every size of a vector must be given")
        shape.append(parser.dimension())
        parser.limit_rank(len(shape))
        if not shape[-1]:
            parser.fail("invalid-type", parser.since(start), "a vector cannot have a size of 0")
        if scalable[-1]:
            parser.expect("]")
        parser.cross()
    return VectorType(shape, _element(parser, "vector"), scalable)


def _tensor(parser: TermParser) -> Type:
    shape, element = _shape(parser), _element(parser, "tensor")
    if not parser.accept(",") or parser.token == ">":
        return TensorType(shape, element)
    start, encoding = parser.start, parser.attribute()
    if shape is None:
        parser.fail("invalid-type", parser.since(start), "an unranked tensor has no encoding")
    tensor = TensorType(shape, element, encoding)
    if isinstance(encoding, DialectAttr):
        for rule in parser.environment.dialects.hooks(verifies_encoding, encoding.name):
            for finding in rule(tensor):
                parser.fail(finding.code, parser.since(start), finding.message)
    return tensor


def _memref(parser: TermParser) -> Type:
    shape, element = _shape(parser), _element(parser, "memref")
    layout = space = None
    layout_span = parser.span
    while parser.accept(","):
        start, attribute = parser.start, parser.attribute()
        span = parser.since(start)
        is_layout = _is_layout(parser, attribute)
        if space:
            message = "a memref has only one memory space"
            parser.fail("invalid-type", span, "the layout goes first" if is_layout else message)
        if is_layout or (is_layout is None and parser.token == ","):
            layout, layout_span = attribute, span
        elif not parser.predates(ANY_MEMORY_SPACE) or isinstance(
            attribute, (IntegerAttr, StringAttr, DictionaryAttr, DialectAttr, OpaqueAttr)
        ):
            space = attribute
        else:
            parser.fail("invalid-type", span, f"{attribute} is not a layout or a memory space")
    if layout:
        _check_layout(parser, layout, shape, layout_span)
    if isinstance(layout, AffineMapAttr) and layout.is_identity():
        layout = None
    if isinstance(space, IntegerAttr) and not space.value:
        space = None
    return MemRefType(shape, element, layout, space)


def _is_layout(parser: TermParser, attribute: Attribute) -> bool | None:
    if isinstance(attribute, (DialectAttr, OpaqueAttr)):
        return parser.implements(attribute, "MemRefLayoutAttrInterface")
    return isinstance(attribute, (AffineMapAttr, StridedLayoutAttr))


def _check_layout(parser: TermParser, layout: Attribute, shape: list[int] | None, at: Span) -> None:
    if shape is None:
        parser.fail("invalid-layout", at, "an unranked memref has no layout")
    if isinstance(layout, AffineMapAttr):
        count, noun = layout.dims, "dimension"
    elif isinstance(layout, StridedLayoutAttr):
        count, noun = len(layout.strides), "stride"
    else:
        return
    if count != len(shape):
        message = f"the layout has {counted(count, noun)}, but the memref has rank {len(shape)}"
        parser.fail("rank-mismatch", at, message)


# Each reads what is between the `<` and `>` after its keyword.
BODIES: Final[dict[str, Callable[[TermParser], Type]]] = {
    "complex": _complex,
    "memref": _memref,
    "tensor": _tensor,
    "tuple": _tuple,
    "vector": _vector,
}
