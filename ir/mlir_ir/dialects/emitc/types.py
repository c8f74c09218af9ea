"""The types that C can spell."""

from collections.abc import Iterator

from mlir_ir.findings import Finding
from mlir_ir.model.types import (
    UNKNOWN,
    DialectType,
    IndexType,
    IntegerType,
    OpaqueType,
    ShapedDialectType,
    TensorType,
    TupleType,
    Type,
    shape_prefix,
    type_name,
)
from mlir_ir.ods.hooks import defines_predicate, parses_type, verifies_term
from mlir_ir.ods.parser.terms import TermParser

ARRAY, LVALUE, OPAQUE, POINTER = "emitc.array", "emitc.lvalue", "emitc.opaque", "emitc.ptr"
POINTER_WIDE = ("emitc.size_t", "emitc.ssize_t", "emitc.ptrdiff_t")
_HELD = {ARRAY: "elementType", LVALUE: "valueType", POINTER: "pointee"}


def held_by(type_: Type) -> Type:
    """What an array, an lvalue or a pointer holds."""
    if isinstance(type_, DialectType | ShapedDialectType) and type_.name in _HELD:
        held: Type = type_.params[_HELD[type_.name]]
        return held
    return UNKNOWN


@defines_predicate("emitc.isSupportedFloatType")
def is_float(type_: Type) -> bool | None:
    return None if isinstance(type_, OpaqueType) else type_.text in ("f16", "bf16", "f32", "f64")


@defines_predicate("emitc.isIntegerIndexOrOpaqueType")
def is_integral(type_: Type) -> bool | None:
    if isinstance(type_, IntegerType):
        return type_.width in (1, 8, 16, 32, 64)
    if isinstance(type_, OpaqueType):
        return None
    return isinstance(type_, IndexType) or type_name(type_) in (OPAQUE, *POINTER_WIDE)


def may_be_scalar(type_: Type) -> bool:
    return type_name(type_) == POINTER or is_float(type_) or is_integral(type_) is not False


@defines_predicate("emitc.isSupportedEmitCType")
def is_supported(type_: Type) -> bool | None:
    if isinstance(type_, OpaqueType):
        return None
    if type_name(type_) in (ARRAY, POINTER):
        return is_supported(held_by(type_))
    if isinstance(type_, TensorType):
        return type_.static and type_name(type_.element) != ARRAY and is_supported(type_.element)
    if isinstance(type_, TupleType):
        answers = {type_name(each) != ARRAY and is_supported(each) for each in type_.elements}
        if False in answers:
            return False
        return None if None in answers else True
    return may_be_scalar(type_)


@parses_type(ARRAY)
def parse_array(parser: TermParser) -> Type:
    parser.expect("<")
    shape, element = tuple(parser.dimensions(dynamic=False)), parser.type()
    parser.expect(">")
    text = f"!{ARRAY}<{shape_prefix(shape)}{element}>"
    return ShapedDialectType(ARRAY, text, {"shape": shape, "elementType": element}, shape, element)


@verifies_term(f"!{ARRAY}")
def array_has_dimensions_of_scalars(array: ShapedDialectType) -> Iterator[Finding]:
    if not array.shape:
        yield Finding("invalid-type", None, "an array needs at least one dimension")
    elif not may_be_scalar(array.element):
        yield Finding("invalid-type", None, f"C has no array of {array.element}")


@verifies_term(f"!{LVALUE}")
def lvalue_can_be_assigned(lvalue: DialectType) -> Iterator[Finding]:
    if type_name(held := held_by(lvalue)) == ARRAY or is_supported(held) is False:
        yield Finding("invalid-type", None, f"C has no assignable variable of {held}")


@verifies_term(f"!{POINTER}")
def pointer_is_to_a_value_type(pointer: DialectType) -> Iterator[Finding]:
    if type_name(held := held_by(pointer)) == LVALUE:
        yield Finding("invalid-type", None, f"point to {held_by(held)}, not to its lvalue")


@verifies_term(f"!{OPAQUE}")
def opaque_type_names_no_pointer(opaque: DialectType) -> Iterator[Finding]:
    if not (name := opaque.params["value"]):
        yield Finding("invalid-type", None, "an opaque type needs a name")
    elif name.endswith("*"):
        yield Finding("invalid-type", None, f"`{name}` is a pointer, so write it with !{POINTER}")
