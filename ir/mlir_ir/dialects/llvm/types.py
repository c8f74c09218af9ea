"""The LLVM dialect's types: how to build them, and what they are made of."""

from collections.abc import Sequence

from mlir_ir.model.attributes import quoted
from mlir_ir.model.term import listed
from mlir_ir.model.types import DialectType, OpaqueType, Type, type_name


def simple(mnemonic: str) -> DialectType:
    """A type without parameters, such as `!llvm.void`."""
    return DialectType(f"llvm.{mnemonic}", f"!llvm.{mnemonic}", {})


def pointer(address_space: int = 0) -> DialectType:
    text = f"!llvm.ptr<{address_space}>" if address_space else "!llvm.ptr"
    return DialectType("llvm.ptr", text, {"addressSpace": address_space})


def byte(bits: int) -> DialectType:
    return DialectType("llvm.byte", f"!llvm.byte<{bits}>", {"bitWidth": bits})


def array(element: Type, length: int) -> DialectType:
    text = f"!llvm.array<{length} x {_nested(element)}>"
    return DialectType("llvm.array", text, {"elementType": element, "numElements": length})


def struct(members: Sequence[Type], packed: bool = False, name: str | None = None) -> DialectType:
    """A literal struct, or with `name` an identified one."""
    body = f"{'packed ' * packed}({listed(map(_nested, members))})"
    text = f"!llvm.struct<{body}>" if name is None else f"!llvm.struct<{quoted(name)}, {body}>"
    return DialectType("llvm.struct", text, {"name": name, "body": tuple(members), "opaque": False})


def opaque_struct(name: str) -> DialectType:
    text = f"!llvm.struct<{quoted(name)}, opaque>"
    return DialectType("llvm.struct", text, {"name": name, "body": (), "opaque": True})


def struct_reference(name: str) -> DialectType:
    """How a struct names itself. Its members are not known here, so it is inexact."""
    params = {"name": name, "body": None, "opaque": False}
    reference = DialectType("llvm.struct", f"!llvm.struct<{quoted(name)}>", params)
    reference.exact = False
    return reference


def function(result: Type, parameters: Sequence[Type], variadic: bool = False) -> DialectType:
    """A function that returns nothing has the result VOID."""
    shown = listed([*map(_nested, parameters), *["..."] * variadic])
    params = {"returnType": result, "params": tuple(parameters), "varArg": variadic}
    return DialectType("llvm.func", f"!llvm.func<{_nested(result)} ({shown})>", params)


def target(name: str, types: Sequence[Type] = (), numbers: Sequence[int] = ()) -> DialectType:
    text = f"!llvm.target<{listed([quoted(name), *types, *numbers])}>"
    params = {"extTypeName": name, "typeParams": tuple(types), "intParams": tuple(numbers)}
    return DialectType("llvm.target", text, params)


VOID = simple("void")
POINTER = pointer()


def narrowed(type_: Type, mnemonic: str) -> DialectType | None:
    """The type, if it is the LLVM type of that mnemonic and its parameters are known."""
    return type_ if isinstance(type_, DialectType) and type_.name == f"llvm.{mnemonic}" else None


def address_space(type_: Type) -> int | None:
    """None for a type that is not a pointer."""
    found = narrowed(type_, "ptr")
    return found.params["addressSpace"] if found else None


def is_not_pointer(type_: Type) -> bool:
    """Whether a type is known to be something else."""
    return not isinstance(type_, OpaqueType) and type_name(type_) != "llvm.ptr"


def members(type_: Type) -> Sequence[Type] | None:
    """None for a type that is not a struct, and for a struct's reference to itself."""
    found = narrowed(type_, "struct")
    return found.params["body"] if found else None


def array_parts(type_: Type) -> tuple[Type, int] | None:
    """The element and the length."""
    found = narrowed(type_, "array")
    return (found.params["elementType"], found.params["numElements"]) if found else None


def results(function_type: DialectType) -> Sequence[Type]:
    """A function type's result as an op has it: nothing for void."""
    result = function_type.params["returnType"]
    return () if type_name(result) == "llvm.void" else (result,)


def target_name(type_: Type) -> str | None:
    found = narrowed(type_, "target")
    return found.params["extTypeName"] if found else None


def _nested(type_: Type) -> str:
    """Inside another LLVM type, the dialect's prefix is left out."""
    return type_.text.removeprefix("!llvm.") if type_name(type_) else type_.text
