"""llvm.mlir.constant and llvm.mlir.zero: which attributes can stand for which types."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.llvm.predicates import is_scalable
from mlir_ir.dialects.llvm.types import array_parts, members, target_name
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import (
    ArrayAttr,
    Attribute,
    DialectAttr,
    FloatAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
)
from mlir_ir.model.elements import DenseElementsAttr, ElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import (
    FloatType,
    IntegerType,
    OpaqueType,
    Type,
    VectorType,
    element_of,
    type_name,
)
from mlir_ir.ods.hooks import verifies


def byte_count(string: StringAttr) -> int:
    return len(string.value.encode(errors="surrogateescape"))


def string_fault(string: StringAttr, type_: Type) -> str | None:
    element, length = array_parts(type_) or (None, None)
    if isinstance(element, IntegerType) and (element.width, length) == (8, byte_count(string)):
        return None
    return f"the string needs !llvm.array<{byte_count(string)} x i8>, not {type_}"


def _float_fault(written: FloatType, type_: Type) -> str | None:
    """An integer of the same width may hold the bits of a float that LLVM lacks."""
    if isinstance(type_, IntegerType) and type_.width != written.width:
        return f"the bits of {written} need i{written.width}, not {type_}"
    floating = isinstance(type_, FloatType) or type_name(type_) == "llvm.ppc_fp128"
    return (
        f"the value is {written}, but the result is {type_}"
        if floating and differ(type_, written)
        else None
    )


def _struct_fault(value: Attribute, body: Sequence[Type]) -> str | None:
    if not isinstance(value, ArrayAttr):
        return "a struct's value is a list such as `[1 : i32, 2.0 : f32]`"
    if len(value.values) != len(body):
        return f"the list has {counted(len(value.values), 'value')}, but the struct has {len(body)}"
    for index, (member, type_) in enumerate(zip(value.values, body, strict=True)):
        if isinstance(member, OpaqueAttr):
            continue
        if not isinstance(member, (IntegerAttr, FloatAttr)):
            return f"member #{index} is {member}, but a constant struct holds only numbers"
        has_sign = isinstance(type_, IntegerType) and type_.signedness != "i"
        if has_sign or differ(member.type, type_):
            return f"member #{index} is {member.type}, but the struct needs a signless {type_}"
    return None


def _elements_fault(value: ElementsAttr, type_: Type) -> str | None:
    count, inner = 1, type_
    while parts := array_parts(inner):
        inner, count = parts[0], count * parts[1]
    if isinstance(inner, OpaqueType):
        return None
    if is_scalable(inner):
        splat = isinstance(value, DenseElementsAttr) and value.splat
        return None if splat else "a scalable vector's constant must have one value in every lane"
    if isinstance(inner, VectorType):
        count *= inner.size
    elif inner is type_:
        return f"a list of elements needs a vector or an array, not {type_}"
    if count != value.type.size:
        return f"the value has {counted(value.type.size, 'element')}, but {type_} has {count}"
    written, element = value.type.element, element_of(inner)
    if isinstance(written, FloatType):
        return _float_fault(written, element)
    if isinstance(written, IntegerType) and not isinstance(element, IntegerType):
        return f"the elements are integers, but the result holds {element}"
    return None


def _list_fault(value: ArrayAttr, type_: Type) -> str | None:
    """A list stands for an array, of any depth, of structs. Their members are not checked."""
    if not (parts := array_parts(type_)):
        return f"a list needs a struct or an array of structs, not {type_}"
    element, length = parts
    if len(value.values) != length:
        return f"the list has {counted(len(value.values), 'value')}, but {type_} has {length}"
    if type_name(element) not in ("llvm.array", "llvm.struct"):
        return f"an array of {element} is written with `dense<...>`, not as a list"
    body = members(element)
    for item in value.values:
        blank = isinstance(item, DialectAttr) and item.name in ("llvm.zero", "llvm.undef")
        if blank or isinstance(item, OpaqueAttr):
            continue
        if not isinstance(item, ArrayAttr):
            return f"{element} needs a list, #llvm.zero or #llvm.undef, not {item}"
        if body is not None and len(item.values) != len(body):
            return (
                f"{item} has {counted(len(item.values), 'value')}, but the struct has {len(body)}"
            )
        if array_parts(element) and (fault := _list_fault(item, element)):
            return fault
    return None


def _constant_fault(value: Attribute, type_: Type) -> str | None:
    if isinstance(value, StringAttr):
        return string_fault(value, type_)
    if (body := members(type_)) is not None:
        return _struct_fault(value, body)
    if target_name(type_) is not None:
        return f"{type_} has no constants"
    if isinstance(value, IntegerAttr):
        return None if isinstance(type_, IntegerType) else f"an integer cannot be {type_}"
    if isinstance(value, FloatAttr):
        return _float_fault(value.type, type_) if isinstance(value.type, FloatType) else None
    if isinstance(value, ElementsAttr):
        return _elements_fault(value, type_)
    if isinstance(value, ArrayAttr):
        return _list_fault(value, type_)
    return f"a constant is a number, a string, a list or elements, not {value}"


@verifies("llvm.mlir.constant")
def value_suits_the_type(form: Form) -> Iterator[Finding]:
    value = form.attributes["value"]
    if not isinstance(value, OpaqueAttr) and (fault := _constant_fault(value, form.result.type)):
        yield Finding("type-mismatch", form.at("value"), fault)


@verifies("llvm.mlir.zero")
def type_has_a_zero(form: Form) -> Iterator[Finding]:
    name = target_name(form.result.type)
    if name is not None and not name.startswith("spirv."):
        yield Finding("invalid-type", form.result, f"{form.result.type} has no zero")
