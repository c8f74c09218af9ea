"""The syntax of `dense`, `sparse`, `dense_resource` and `array` attributes."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from mlir_ir.findings import Span, UnreadableError, counted
from mlir_ir.limits import MAX_NESTING
from mlir_ir.model.attributes import (
    Attribute,
    DenseArrayAttr,
    OpaqueAttr,
    bare_or_quoted,
    integer_value,
)
from mlir_ir.model.elements import (
    DenseElementsAttr,
    DenseResourceAttr,
    SparseElementsAttr,
    scalar_of,
    storage_bytes,
)
from mlir_ir.model.floats import Float
from mlir_ir.model.types import (
    I64,
    UNKNOWN,
    ComplexType,
    FloatType,
    IndexType,
    IntegerType,
    OpaqueType,
    Shape,
    ShapedType,
    TensorType,
    Type,
    bit_width,
    dims,
)
from mlir_ir.ods.parser.literals import as_integer, number, scalar
from mlir_ir.ods.parser.typed_elements import read_typed_elements
from mlir_ir.releases import TYPED_DENSE
from mlir_ir.syntax.cursor import COMMENT, STRING
from mlir_ir.syntax.literals import hex_string_end

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

_HEX_START = re.compile(r'\s*+<\s*+(?="0x)')
_TYPE_FIRST = re.compile(r"\s*+<\s*+(?:!|(?:tensor|vector|memref)\b)")
_LITERAL = re.compile(rf'(?:[^>":/]++|{STRING}|{COMMENT})*+')


def dense(parser: TermParser, type_: Type | None) -> Attribute:
    start = parser.start
    if _TYPE_FIRST.match(parser.text, parser.end):
        return _with_type_first(parser)
    blob = _skip_blob(parser)
    span = blob or _skip_literal(parser)
    shaped = _shaped_type(parser, type_, static=True)
    if isinstance(shaped, OpaqueType):
        return OpaqueAttr("", parser.text[start : parser.last_end], shaped)
    if blob and scalar_of(shaped.element):
        return _blob(parser, span, shaped)
    resume = parser.last_end
    parser.seek(span[0])
    attribute = _elements(parser, shaped)
    parser.expect(">")
    parser.seek(resume)
    return attribute


def _with_type_first(parser: TermParser) -> Attribute:
    start = parser.start
    parser.advance()
    parser.expect("<")
    if parser.predates(TYPED_DENSE):
        parser.expected("the elements before their type")
    return read_typed_elements(parser, start, _shaped_type(parser, None, static=True, colon=False))


def sparse(parser: TermParser, type_: Type | None) -> Attribute:
    start, span = parser.start, _skip_literal(parser)
    shaped = _shaped_type(parser, type_, static=True)
    if isinstance(shaped, OpaqueType):
        return OpaqueAttr("", parser.text[start : parser.last_end], shaped)
    resume = parser.last_end
    parser.seek(span[0])
    shape: Shape = (0, shaped.rank)
    if listed := parser.token != ">":
        shape = _shape(parser, I64) or (1, shaped.rank)
    at = parser.since(span[0])
    indices = DenseElementsAttr(TensorType(shape, I64), parser.text, at)
    if shape[1:] != (shaped.rank,) and (len(shape), shaped.rank) != (1, 1):
        message = f"each index into {shaped} needs {counted(shaped.rank, 'coordinate')}"
        parser.fail("shape-mismatch", at, message)
    for position, index in enumerate(indices.values if shaped.rank else ()):
        sizes = shaped.shape if len(indices.values) == 1 else [shaped.shape[position % shaped.rank]]
        if not 0 <= index < min(sizes):
            parser.fail("out-of-bounds", at, f"the coordinate {index} is outside {shaped}")
    if listed:
        parser.expect(",")
    values = _elements(parser, TensorType(shape[:1], shaped.element))
    parser.expect(">")
    parser.seek(resume)
    return SparseElementsAttr(shaped, indices, values)


def dense_resource(parser: TermParser, type_: Type | None) -> Attribute:
    parser.advance()
    parser.expect("<")
    key = bare_or_quoted(parser.string() if parser.at_string() else parser.word("a resource key"))
    parser.expect(">")
    shaped = _shaped_type(parser, type_, static=False)
    if isinstance(shaped, OpaqueType):
        return OpaqueAttr("", f"dense_resource<{key}> : {shaped}", shaped)
    return DenseResourceAttr(shaped, key)


def dense_array(parser: TermParser) -> Attribute:
    parser.advance()
    parser.expect("<")
    start, element = parser.start, parser.type()
    if element is UNKNOWN:
        parser.seek(_literal_end(parser, parser.end if parser.token == ":" else parser.start))
        parser.expect(">")
        return OpaqueAttr("", f"array<{parser.text[start : parser.last_end]}")
    width = bit_width(element)
    if width is None or (width % 8 and width != 1):
        message = f"an array holds i1, or integers or floats of whole bytes, but not {element}"
        parser.fail("invalid-attribute", parser.since(start), message)
    values = parser.separated(lambda: array_item(parser, element)) if parser.accept(":") else []
    parser.expect(">")
    return DenseArrayAttr(element, values)


def array_item(parser: TermParser, element: Type) -> int | Float:
    if not isinstance(element, IntegerType):
        return scalar(parser, element)
    if element.width == 1:
        return int(parser.keyword(("true", "false")) == "true")
    if element.signedness == "ui" and parser.token == "-":
        # Here alone MLIR lets an unsigned number wrap.
        signless = IntegerType(element.width)
        return integer_value(as_integer(parser, number(parser), signless), element)
    return scalar(parser, element)


def _literal_end(parser: TermParser, start: int) -> int:
    match = _LITERAL.match(parser.text, start)
    assert match
    return match.end()


def _skip_blob(parser: TermParser) -> Span | None:
    """Passes over `dense<"0x...">`, if that is what follows and it holds whole bytes."""
    head = _HEX_START.match(parser.text, parser.end)
    end = hex_string_end(parser.text, head.end()) if head else -1
    if not head or end < 0 or not parser.text.startswith(">", end):
        return None
    parser.seek(end + 1)
    return head.end(), end


def _skip_literal(parser: TermParser) -> Span:
    """Passes over `keyword<...>`, which cannot be checked until the type after it is known."""
    parser.advance()
    parser.expect("<")
    start = parser.start
    end = _literal_end(parser, start)
    parser.seek(end)
    parser.expect(">")
    return start, end


def _shaped_type(
    parser: TermParser, type_: Type | None, static: bool, colon: bool = True
) -> ShapedType | OpaqueType:
    start = parser.start
    if type_ is None:
        if colon:
            parser.expect(":")
        start, type_ = parser.start, parser.type()
    if isinstance(type_, OpaqueType):
        return type_
    if not isinstance(type_, ShapedType):
        message = f"elements need a shaped type such as a tensor or vector, but this is {type_}"
        parser.fail("invalid-type", parser.since(start), message)
    if static and not type_.static:
        message = f"elements need a static shape, but this is {type_}"
        parser.fail("invalid-type", parser.since(start), message)
    return type_


def _elements(parser: TermParser, type_: ShapedType) -> DenseElementsAttr:
    start = parser.start
    if parser.token == ">":
        if type_.size:
            message = f"no elements are given, but {type_} has {type_.size}"
            parser.fail("shape-mismatch", parser.span, message)
    elif parser.at_string() and scalar_of(type_.element):
        if not re.fullmatch(r'"0x[0-9a-fA-F]*+"', parser.token):
            message = f"a string of {type_.element} elements must be hexadecimal digits after 0x"
            parser.fail("invalid-attribute", parser.span, message)
        attribute = _blob(parser, parser.span, type_)
        parser.advance()
        return attribute
    elif (shape := _shape(parser, type_.element)) and shape != type_.shape:
        message = f"the elements have the shape {dims(shape)}, but their type is {type_}"
        parser.fail("shape-mismatch", parser.since(start), message)
    return DenseElementsAttr(type_, parser.text, parser.since(start))


def _blob(parser: TermParser, span: Span, type_: ShapedType) -> DenseElementsAttr:
    size, odd = divmod(span[1] - span[0] - len('"0x"'), 2)
    at = (span[0], min(span[1], span[0] + 40))
    if odd:
        parser.fail("invalid-attribute", at, "this has an odd number of hexadecimal digits")
    boolean = bit_width(type_.element) == 1
    if boolean and parser.predates(TYPED_DENSE):
        needed = (type_.size + 7) // 8
        splat = size == 1 and parser.text[span[0] + 3 : span[1] - 1].lower() in ("00", "ff")
    else:
        needed = storage_bytes(type_.element) * type_.size
        splat = size == storage_bytes(type_.element)
    if size != needed and not splat:
        message = f"the data has {counted(size, 'byte')}, but {type_} needs {needed}"
        parser.fail("shape-mismatch", at, message)
    # As packed bits, this would set only the first element.
    if boolean and splat and parser.text[span[0] : span[1]] == '"0x01"':
        if 1 < type_.size <= 8 and len(parser.environment.dialects.accepted) > 1:
            raise UnreadableError
        return DenseElementsAttr(type_, "true")
    return DenseElementsAttr(type_, parser.text, span)


def _shape(parser: TermParser, element: Type, depth: int = 0) -> Shape:
    """Reads one element or a nested list of them."""
    if parser.token != "[":
        _element(parser, element)
        return ()
    if depth > MAX_NESTING:
        parser.fail("limit-exceeded", parser.span, f"lists may nest at most {MAX_NESTING} deep")
    parser.advance()
    if parser.accept("]"):
        return (0,)
    count, run = 0, _plain_run(element)
    inner: Shape | None = None
    while True:
        if not inner and run and (plain := run.match(parser.text, parser.start)):
            count, inner = count + parser.text.count(",", *plain.span()), ()
            parser.seek(plain.end())
        start, shape = parser.start, _shape(parser, element, depth + 1)
        if inner is not None and shape != inner:
            found, before = (f"{dims(it)} elements" if it else "one value" for it in (shape, inner))
            message = f"this item is {found}, but those before it are {before}"
            parser.fail("shape-mismatch", parser.since(start), message)
        count, inner = count + 1, shape
        if not parser.accept(","):
            break
    if not parser.accept("]"):
        parser.expected("`,` or `]`")
    return (count, *inner)


@lru_cache(maxsize=64)
def _plain_run(element: Type) -> re.Pattern[str] | None:
    """Matches elements, each with its comma, that are valid by their spelling alone."""
    if isinstance(element, FloatType):
        one = r"-?\d++\.\d*+(?:[eE][-+]?\d++)?"
    elif element.text == "i1":
        one = "true|false|[01]"
    elif isinstance(element, (IntegerType, IndexType)) and bit_width(element) != 0:
        half = 2 ** (min(bit_width(element) or 64, 64) - 1)
        sign = element.signedness if isinstance(element, IntegerType) else "si"
        one = _at_most(half - 1 if sign == "si" else 2 * half - 1)
        if sign != "ui":
            one += f"|-(?!0)(?:{_at_most(half)})"
    else:
        return None
    return re.compile(rf"(?:(?:{one})\s*+,\s*+)++", re.ASCII)


def _at_most(limit: int) -> str:
    """A pattern for the decimal numbers from 0 to `limit`."""
    digits = str(limit)
    shorter = [rf"\d{{1,{len(digits) - 1}}}+"] if limit > 9 else []
    smaller = [
        rf"{digits[:at]}[0-{int(digit) - 1}]\d{{{len(digits) - at - 1}}}"
        for at, digit in enumerate(digits)
        if digit != "0"
    ]
    return "|".join([*shorter, *smaller, digits])


def _element(parser: TermParser, element: Type) -> None:
    # MLIR takes a pair for any type of element, and needs one for a complex.
    if isinstance(element, ComplexType) or parser.token == "(":
        part = scalar_of(element) or element
        parser.expect("(")
        _part(parser, part)
        parser.expect(",")
        _part(parser, part)
        parser.expect(")")
    else:
        _part(parser, element)


def _part(parser: TermParser, type_: Type) -> None:
    if scalar_of(type_):
        scalar(parser, type_)
    elif parser.at_string() or not parser.may_be_float(type_):
        parser.string()
    elif not parser.optional_keyword(("true", "false")):
        number(parser)
