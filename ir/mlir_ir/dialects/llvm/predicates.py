"""Which types LLVM can represent. Each answer is None where it cannot be known."""

from collections.abc import Iterable

from mlir_ir.dialects.llvm.types import narrowed, target_name
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.types import (
    TOKEN,
    DialectType,
    FloatType,
    IntegerType,
    OpaqueType,
    Type,
    VectorType,
    type_name,
)
from mlir_ir.ods.hooks import defines_predicate

_FLOATS = frozenset(("bf16", "f16", "f32", "f64", "f80", "f128", "!llvm.ppc_fp128"))


@defines_predicate("llvm.isCompatibleFloatingPointType")
def is_float(type_: Type) -> bool | None:
    return None if isinstance(type_, OpaqueType) else type_.text in _FLOATS


@defines_predicate("llvm.isCompatibleOuterType")
def is_outwardly_compatible(type_: Type) -> bool | None:
    """Whether LLVM has this kind of type, whatever it holds."""
    if isinstance(type_, IntegerType):
        return type_.signedness == "i"
    if isinstance(type_, FloatType):
        return type_.text in _FLOATS
    if isinstance(type_, VectorType):
        return type_.rank == 1
    if not isinstance(type_, DialectType):
        return None if isinstance(type_, OpaqueType) else type_ is TOKEN
    if type_.name == "ptr.ptr":
        space = type_.params.get("memorySpace")
        return space.name == "llvm.address_space" if isinstance(space, DialectAttr) else None
    return type_.name.startswith("llvm.")


@defines_predicate("llvm.isCompatibleType")
def is_compatible(type_: Type) -> bool | None:
    answers = {is_outwardly_compatible(type_), *map(is_compatible, _parts(type_))}
    if False in answers:
        return False
    return None if None in answers else True


@defines_predicate("llvm.isCompatibleVectorType")
def is_vector(type_: Type) -> bool | None:
    if not isinstance(type_, VectorType):
        return None if isinstance(type_, OpaqueType) else False
    return type_name(type_.element) != "llvm.ppc_fp128" and is_compatible(type_)


@defines_predicate("llvm.isScalableVectorType")
def is_scalable(type_: Type) -> bool | None:
    return any(type_.scalable) if isinstance(type_, VectorType) else None


@defines_predicate("llvm.isLoadableType")
def is_loadable(type_: Type) -> bool | None:
    if type_name(type_) in ("llvm.void", "llvm.func") or not lives_in_memory(type_):
        return False
    struct = narrowed(type_, "struct")
    return False if struct and struct.params["opaque"] else is_outwardly_compatible(type_)


@defines_predicate("llvm.PointerElementTypeInterface")
def is_storable_by_its_own_account(type_: Type) -> bool | None:
    """No type of MLIR's own dialects implements this interface."""
    return None if isinstance(type_, OpaqueType) else False


def lives_in_memory(type_: Type) -> bool:
    """False for a target's own type that only registers can hold."""
    name = target_name(type_)
    return name is None or name.startswith("spirv.") or name == "aarch64.svcount"


def _parts(type_: Type) -> Iterable[Type]:
    if isinstance(type_, VectorType):
        return (type_.element,)
    if not isinstance(type_, DialectType):
        return ()
    held = (it if isinstance(it, tuple) else (it,) for it in type_.params.values())
    return (part for group in held for part in group if isinstance(part, Type))
