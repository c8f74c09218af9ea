"""How SPIR-V's types are written, and what each may be made of."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.spirv import types
from mlir_ir.dialects.spirv.tokens import enum_of, parse_case, parse_word32
from mlir_ir.dialects.spirv.types import Decoration
from mlir_ir.findings import Finding
from mlir_ir.model.types import (
    DYNAMIC,
    FloatType,
    IntegerType,
    OpaqueType,
    TensorType,
    Type,
    VectorType,
    type_name,
)
from mlir_ir.ods.hooks import parses_type, verifies_term

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

_MATRIX_SIZES = (2, 3, 4)
_IMAGE_ENUMS = {
    "dim": "Dim",
    "depthInfo": "ImageDepthInfo",
    "arrayedInfo": "ImageArrayedInfo",
    "samplingInfo": "ImageSamplingInfo",
    "samplerUseInfo": "ImageSamplerUseInfo",
    "imageFormat": "ImageFormat",
}
_ENCLOSING = object()
# Why a type cannot be held in another, if it cannot.
_Rule = Callable[[Type], str | None]
_Container = Callable[["TermParser", _Rule], Type]


def _element_fault(type_: Type) -> str | None:
    if isinstance(type_, IntegerType):
        return None if types.is_scalar(type_) else "its integers have 1, 8, 16, 32 or 64 bits"
    if isinstance(type_, VectorType):
        fits = type_.rank == 1 and type_.size <= 4
        return None if fits else "a vector there has one dimension of at most 4"
    if isinstance(type_, FloatType) or type_name(type_).startswith("spirv."):
        return None
    if types.is_nameless(type_):
        return None
    hint = "; a tensor is written !spirv.arm.tensor" if isinstance(type_, TensorType) else ""
    return f"it holds only integers, floats, vectors and SPIR-V types{hint}"


def _strict_element_fault(type_: Type) -> str | None:
    if isinstance(type_, VectorType) and type_.size == 1:
        return "a vector there has at least 2 lanes"
    lane = types.lane_type(type_)
    must_be_scalar = isinstance(type_, (FloatType, VectorType)) and not types.is_nameless(lane)
    if must_be_scalar and not types.is_scalar(lane):
        return f"{lane} is not one of its scalars"
    return _element_fault(type_)


def _holds_elements(name: str) -> Callable[[_Container], _Container]:
    """Files a type's parser with each release's rule for its elements."""

    def file(parse: _Container) -> _Container:
        parses_type(name, until="22")(lambda parser: parse(parser, _element_fault))
        parses_type(name, since="23")(lambda parser: parse(parser, _strict_element_fault))
        return parse

    return file


def _element(parser: TermParser, fault_of: _Rule) -> Type:
    start = parser.start
    element = parser.type()
    if fault := fault_of(element):
        message = f"a SPIR-V type cannot hold {element}: {fault}"
        parser.fail("invalid-type", parser.since(start), message)
    return element


def _sizes(parser: TermParser, count: int, example: str) -> list[int]:
    parser.expect("<")
    start = parser.span
    sizes = parser.dimensions(dynamic=False)
    if len(sizes) != count:
        wanted = "one size" if count == 1 else f"{count} sizes"
        parser.fail("invalid-type", start, f"this needs {wanted}, as in `{example}`")
    return sizes


def _stride(parser: TermParser) -> int:
    stride = 0
    if parser.accept(","):
        parser.expect("stride")
        parser.expect("=")
        at = parser.span
        if not (stride := parse_word32(parser)):
            parser.fail("invalid-type", at, "an array's stride cannot be 0")
    parser.expect(">")
    return stride


def _next_case(parser: TermParser, enum: str) -> str:
    parser.expect(",")
    return parse_case(parser, enum)


@_holds_elements(types.ARRAY)
def parse_array(parser: TermParser, fault_of: _Rule) -> Type:
    start = parser.end
    (count,) = _sizes(parser, 1, "4 x f32")
    if not count:
        parser.fail("invalid-type", (start, start + 1), "an array needs at least one element")
    return types.array_type(_element(parser, fault_of), count, _stride(parser))


@_holds_elements(types.RUNTIME_ARRAY)
def parse_runtime_array(parser: TermParser, fault_of: _Rule) -> Type:
    parser.expect("<")
    return types.runtime_array_type(_element(parser, fault_of), _stride(parser))


@_holds_elements(types.POINTER)
def parse_pointer(parser: TermParser, fault_of: _Rule) -> Type:
    parser.expect("<")
    pointer = types.pointer_type(_element(parser, fault_of), _next_case(parser, "StorageClass"))
    parser.expect(">")
    return pointer


@_holds_elements(types.IMAGE)
def parse_image(parser: TermParser, fault_of: _Rule) -> Type:
    parser.expect("<")
    element = _element(parser, fault_of)
    properties = {name: _next_case(parser, enum) for name, enum in _IMAGE_ENUMS.items()}
    parser.expect(">")
    return types.image_type(element, properties)


@parses_type(types.SAMPLED_IMAGE)
def parse_sampled_image(parser: TermParser) -> Type:
    parser.expect("<")
    start = parser.start
    image = parser.type()
    dim = types.params_of(image, types.IMAGE).get("dim")
    if dim is None and not isinstance(image, OpaqueType):
        message = f"only a !spirv.image can be sampled, but this is {image}"
        parser.fail("invalid-type", parser.since(start), message)
    if dim in ("Buffer", "SubpassData"):
        parser.fail("invalid-type", parser.since(start), f"a {dim} image cannot be sampled")
    parser.expect(">")
    return types.sampled_image_type(image)


@parses_type(types.MATRIX, until="22")
def parse_matrix(parser: TermParser) -> Type:
    return types.matrix_type(*_columns(parser))


@parses_type(types.MATRIX, since="23")
def parse_shaped_matrix(parser: TermParser) -> Type:
    return types.shaped_matrix_type(*_columns(parser))


def _columns(parser: TermParser) -> tuple[Type, int]:
    start = parser.end
    (count,) = _sizes(parser, 1, "3 x vector<3xf32>")
    if count not in _MATRIX_SIZES:
        message = f"a matrix has 2, 3 or 4 columns, but this has {count}"
        parser.fail("invalid-type", (start, start + len(str(count))), message)
    start = parser.start
    column = parser.type()
    of_floats = isinstance(column, VectorType) and isinstance(column.element, FloatType)
    fits = isinstance(column, VectorType) and column.rank == 1 and column.size in _MATRIX_SIZES
    if not (of_floats and fits) and column.exact:
        message = f"a matrix's column is a vector of 2, 3 or 4 floats, but this is {column}"
        parser.fail("invalid-type", parser.since(start), message)
    parser.expect(">")
    return column, count


@_holds_elements(types.COOPERATIVE_MATRIX)
def parse_cooperative_matrix(parser: TermParser, fault_of: _Rule) -> Type:
    rows, columns = _sizes(parser, 2, "8x16xf16")
    element = _element(parser, fault_of)
    scope, use = _next_case(parser, "Scope"), _next_case(parser, "CooperativeMatrixUseKHR")
    parser.expect(">")
    return types.cooperative_matrix_type(element, rows, columns, scope, use)


@_holds_elements(types.ARM_TENSOR)
def parse_arm_tensor(parser: TermParser, fault_of: _Rule) -> Type:
    parser.expect("<")
    start, shape = parser.span, None
    if parser.accept("*"):
        parser.cross()
    else:
        shape = parser.dimensions()
        if not shape or 0 in shape:
            message = "an ARM tensor has at least one dimension, and none of size 0"
            parser.fail("invalid-type", start, message)
        if 0 < shape.count(DYNAMIC) < len(shape):
            parser.fail("invalid-type", start, "an ARM tensor's sizes are all `?` or all numbers")
    element = _element(parser, fault_of)
    parser.expect(">")
    return types.arm_tensor_type(element, shape)


def _decorations(parser: TermParser) -> list[Decoration]:
    def decoration() -> Decoration:
        name = parse_case(parser, "Decoration")
        return Decoration(name, parser.attribute() if parser.accept("=") else None)

    # Their order is no part of the type.
    numbers = enum_of(parser, "Decoration").cases
    return sorted(parser.separated(decoration), key=lambda each: numbers[each.name])


def _member(parser: TermParser) -> tuple[Type, int | None, list[Decoration]]:
    member, offset, decorations = parser.type(), None, []
    if parser.accept("["):
        if parser.at_number():
            offset = parse_word32(parser)
        if parser.token != "]":
            if offset is not None:
                parser.expect(",")
            decorations = _decorations(parser)
        parser.expect("]")
    return member, offset, decorations


def _struct_body(parser: TermParser, identifier: str) -> Type:
    start = parser.start
    members = parser.delimited("()", lambda: _member(parser))
    offsets = [offset for _, offset, _ in members if offset is not None]
    if 0 < len(offsets) < len(members):
        message = (
            f"only {len(offsets)} of the {len(members)} members have an offset; give all or none"
        )
        parser.fail("invalid-type", parser.since(start), message)
    decorations = _decorations(parser) if members and parser.accept(",") else []
    parser.expect(">")
    held, decorated = [each[0] for each in members], [each[2] for each in members]
    return types.struct_type(held, offsets, decorated, decorations, identifier)


@parses_type(types.STRUCT)
def parse_struct(parser: TermParser) -> Type:
    parser.expect("<")
    if not parser.at_word():
        return _struct_body(parser, "")
    dialects, at, identifier = parser.environment.dialects, parser.span, parser.advance()
    outside = dialects.interned
    enclosing = outside.get(_ENCLOSING, ())
    if parser.accept(">"):
        if identifier not in enclosing:
            message = f"no enclosing struct is called {identifier}, so this needs its members"
            parser.fail("invalid-type", at, message)
        return types.struct_type(None, identifier=identifier)
    parser.expect(",")
    if identifier in enclosing:
        parser.fail("invalid-type", at, f"an enclosing struct is already called {identifier}")
    # What the body's text means depends on the structs around it, so it gets a cache of its own.
    dialects.interned = {_ENCLOSING: (*enclosing, identifier)}
    try:
        return _struct_body(parser, identifier)
    finally:
        dialects.interned = outside


@verifies_term(f"!{types.STRUCT}", since="23")
def members_are_of_spirv_types(struct: Type) -> Iterator[Finding]:
    for index, member in enumerate(types.members_of(struct) or ()):
        if not types.is_valid(member):
            message = f"member #{index} is {member}, which is not a type that SPIR-V has"
            yield Finding("invalid-type", None, message)
