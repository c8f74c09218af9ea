"""SPIR-V's types: how each is built, and what can be asked of it.

Each is known by `type_name`, and has these `params`. The tables rely on their names.

- spirv.array: elementType, count, stride (0 if there is none)
- spirv.rtarray: elementType, stride
- spirv.ptr: pointeeType, storageClass
- spirv.struct: identifier ("" if there is none), members, offsets (empty if there are none),
  member_decorations, decorations. `members` is None in a struct's reference to itself.
- spirv.image: elementType, dim, depthInfo, arrayedInfo, samplingInfo, samplerUseInfo, imageFormat
- spirv.sampled_image: imageType
- spirv.matrix: columnType (a vector), count. Since MLIR 23 it is also a ShapedType.
- spirv.sampler and spirv.named_barrier: none
- spirv.coopmatrix: elementType, rows, columns, scope, use. It is also a ShapedType.
- spirv.arm.tensor: elementType, shape (None if it is unranked). It is also a ShapedType.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mlir_ir.model.attributes import Attribute, IntegerAttr
from mlir_ir.model.term import Term, listed, may_equal
from mlir_ir.model.types import (
    UNKNOWN,
    DialectType,
    FloatType,
    IntegerType,
    OpaqueType,
    ShapedDialectType,
    ShapedType,
    Type,
    VectorType,
    bit_width,
    element_of,
    shape_prefix,
    type_name,
)

ARRAY = "spirv.array"
RUNTIME_ARRAY = "spirv.rtarray"
POINTER = "spirv.ptr"
STRUCT = "spirv.struct"
IMAGE = "spirv.image"
SAMPLED_IMAGE = "spirv.sampled_image"
MATRIX = "spirv.matrix"
COOPERATIVE_MATRIX = "spirv.coopmatrix"
ARM_TENSOR = "spirv.arm.tensor"

INTEGER_WIDTHS = (1, 8, 16, 32, 64)
# MLIR 22 lacks these two, which its ops' constraints see to.
SMALL_FLOATS = ("f8E4M3FN", "f8E5M2")
FLOATS = ("f16", "bf16", "f32", "f64", *SMALL_FLOATS)
VECTOR_LENGTHS = (2, 3, 4, 8, 16)
_COMPOSITES = frozenset((ARRAY, RUNTIME_ARRAY, STRUCT, MATRIX, COOPERATIVE_MATRIX, ARM_TENSOR))


class Decoration(NamedTuple):
    name: str
    value: Attribute | None = None

    def __str__(self) -> str:
        if isinstance(self.value, IntegerAttr) and self.value.type.text == "i64":
            return f"{self.name}={self.value.value}"
        return f"{self.name}={self.value}" if self.value else self.name


class _Type(DialectType):
    """A recursive struct has a spelling for each depth at which it is cut off."""

    __slots__ = ()

    def resembles(self, other: Term) -> bool:
        if not isinstance(other, DialectType) or self.name != other.name:
            return False
        if identifier := self.params.get("identifier"):
            return bool(identifier == other.params["identifier"])
        return may_equal(self.params, other.params)


def _built(name: str, body: str, **params: Any) -> DialectType:
    return _Type(name, f"!{name}<{body}>", params)


def _strided(stride: int) -> str:
    return f", stride={stride}" if stride else ""


def array_type(element: Type, count: int, stride: int = 0) -> DialectType:
    body = f"{count} x {element}{_strided(stride)}"
    return _built(ARRAY, body, elementType=element, count=count, stride=stride)


def runtime_array_type(element: Type, stride: int = 0) -> DialectType:
    return _built(RUNTIME_ARRAY, f"{element}{_strided(stride)}", elementType=element, stride=stride)


def pointer_type(pointee: Type, storage_class: str) -> DialectType:
    body = f"{pointee}, {storage_class}"
    return _built(POINTER, body, pointeeType=pointee, storageClass=storage_class)


def struct_type(
    members: Sequence[Type] | None,
    offsets: Sequence[int] = (),
    member_decorations: Sequence[Sequence[Decoration]] = (),
    decorations: Sequence[Decoration] = (),
    identifier: str = "",
) -> DialectType:
    """Without members, it is a reference to the enclosing struct of that identifier."""
    decorated = tuple(map(tuple, member_decorations)) or ((),) * len(members or ())

    def member(index: int, type_: Type) -> str:
        notes = (*offsets[index : index + 1], *decorated[index])
        return f"{type_} [{listed(notes)}]" if notes else type_.text

    parts: list[object] = [identifier] if identifier else []
    if members is not None:
        parts += [f"({listed(member(*each) for each in enumerate(members))})", *decorations]
    struct = _built(
        STRUCT,
        listed(parts),
        identifier=identifier,
        members=None if members is None else tuple(members),
        offsets=tuple(offsets),
        member_decorations=decorated,
        decorations=tuple(decorations),
    )
    struct.exact = struct.exact and members is not None
    return struct


def image_type(element: Type, properties: Mapping[str, str]) -> DialectType:
    return _built(IMAGE, listed((element, *properties.values())), elementType=element, **properties)


def sampled_image_type(image: Type) -> DialectType:
    return _built(SAMPLED_IMAGE, image.text, imageType=image)


def matrix_type(column: Type, count: int) -> DialectType:
    return _built(MATRIX, f"{count} x {column}", columnType=column, count=count)


def shaped_matrix_type(column: Type, count: int) -> Type:
    matrix = matrix_type(column, count)
    if not isinstance(column, VectorType):
        return OpaqueType(MATRIX, matrix.text)
    shape = column.size, count
    return ShapedDialectType(MATRIX, matrix.text, matrix.params, shape, column.element)


def cooperative_matrix_type(element: Type, rows: int, columns: int, scope: str, use: str) -> Type:
    text = f"!{COOPERATIVE_MATRIX}<{rows}x{columns}x{element}, {scope}, {use}>"
    params = {"elementType": element, "rows": rows, "columns": columns, "scope": scope, "use": use}
    return ShapedDialectType(COOPERATIVE_MATRIX, text, params, (rows, columns), element)


def arm_tensor_type(element: Type, shape: Sequence[int] | None) -> ShapedType:
    text = f"!{ARM_TENSOR}<{shape_prefix(shape)}{element}>"
    params = {"elementType": element, "shape": None if shape is None else tuple(shape)}
    return ShapedDialectType(ARM_TENSOR, text, params, shape, element)


def params_of(type_: Type, name: str) -> Mapping[str, Any]:
    """The parameters of a type of that name, and nothing for any other type."""
    known = isinstance(type_, (DialectType, ShapedDialectType)) and type_.name == name
    return getattr(type_, "params", {}) if known else {}


def pointee_of(pointer: Type) -> Type:
    assert isinstance(pointer, DialectType)
    pointee: Type = pointer.params["pointeeType"]
    return pointee


def storage_class_of(pointer: Type) -> str:
    assert isinstance(pointer, DialectType)
    return str(pointer.params["storageClass"])


def members_of(type_: Type) -> Sequence[Type] | None:
    """A struct's members. None for any other type, and for a struct's reference to itself."""
    return params_of(type_, STRUCT).get("members")


def is_pointer(type_: Type) -> bool:
    return bool(params_of(type_, POINTER))


def is_known(type_: Type) -> bool:
    """Whether the kind of a type and of its direct members can be seen."""
    if isinstance(type_, OpaqueType) or element_of(type_) is UNKNOWN:
        return False
    return type_name(type_) != STRUCT or members_of(type_) is not None


def is_scalar(type_: Type) -> bool:
    if isinstance(type_, FloatType):
        return type_.text in FLOATS
    return isinstance(type_, IntegerType) and type_.width in INTEGER_WIDTHS


def is_composite(type_: Type) -> bool:
    if isinstance(type_, VectorType):
        return type_.rank == 1 and type_.size in VECTOR_LENGTHS and is_scalar(type_.element)
    return type_name(type_) in _COMPOSITES


def is_valid(type_: Type) -> bool:
    """Whether a type may be one that SPIR-V has."""
    if isinstance(type_, VectorType):
        fits = type_.rank == 1 and type_.size in VECTOR_LENGTHS
        lane = type_.element
        return fits and (is_scalar(lane) or type_name(lane) == POINTER or is_nameless(lane))
    return is_scalar(type_) or type_name(type_).startswith("spirv.") or is_nameless(type_)


def is_nameless(type_: Type) -> bool:
    """Whether not even a type's dialect is known."""
    return isinstance(type_, OpaqueType) and not type_.name


def member_count(composite: Type) -> int | None:
    """How many members a composite has; None if only the device knows."""
    if (members := members_of(composite)) is not None:
        return len(members)
    if isinstance(composite, (DialectType, ShapedDialectType)) and "count" in composite.params:
        return int(composite.params["count"])
    if isinstance(composite, ShapedType) and type_name(composite) != COOPERATIVE_MATRIX:
        return composite.size if composite.static else None
    return None


def member_type(composite: Type, index: int = 0) -> Type:
    """The type of a composite's member. Only for a struct must `index` be in bounds."""
    if members := members_of(composite):
        return _outside(members[index], composite)
    if isinstance(composite, (DialectType, ShapedDialectType)):
        member: Type = composite.params["columnType" if composite.name == MATRIX else "elementType"]
        return member
    return element_of(composite)


def _outside(member: Type, struct: Type) -> Type:
    """A member as it is spelt outside its struct, where the struct's bare name means nothing."""
    if member.exact:
        return member
    if is_pointer(member):
        return pointer_type(_outside(pointee_of(member), struct), storage_class_of(member))
    if array := params_of(member, ARRAY):
        return array_type(_outside(array["elementType"], struct), array["count"], array["stride"])
    name = params_of(member, STRUCT).get("identifier")
    return struct if name and name == params_of(struct, STRUCT)["identifier"] else member


def lane_count(type_: Type) -> int:
    """The length of a vector, and 1 for a scalar."""
    return type_.size if isinstance(type_, VectorType) else 1


def lane_type(type_: Type) -> Type:
    """The element of a vector, and any other type itself."""
    return type_.element if isinstance(type_, VectorType) else type_


def total_width(type_: Type) -> int:
    """The bits in a scalar or a vector."""
    return lane_count(type_) * (bit_width(element_of(type_)) or 0)


def is_physical(type_: Type) -> bool:
    """Whether a type is a pointer into a physical storage buffer."""
    return params_of(type_, POINTER).get("storageClass") == "PhysicalStorageBuffer"
