"""Conversions between numbers, and between pointers."""

from collections.abc import Iterator

from mlir_ir.dialects.spirv.modules import enclosing_module
from mlir_ir.dialects.spirv.types import (
    COOPERATIVE_MATRIX,
    is_pointer,
    params_of,
    pointee_of,
    storage_class_of,
    total_width,
)
from mlir_ir.findings import Finding, Related
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import IntegerType, Type, VectorType, bit_width, element_of
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_ADDRESS_CASTS = ("spirv.ConvertPtrToU", "spirv.ConvertUToPtr")
_WITHIN_GENERIC = ("Workgroup", "CrossWorkgroup", "Function")


@verifies("spirv.FConvert", "spirv.SConvert", "spirv.UConvert")
def conversion_changes_only_the_width(form: Form) -> Iterator[Finding]:
    source, result = form.operands[0].type, form.result
    if isinstance(source, VectorType) != isinstance(result.type, VectorType):
        yield Finding("invalid-cast", result, f"{source} cannot be converted to {result.type}")
    elif (width := bit_width(element_of(source))) == bit_width(element_of(result.type)):
        message = f"{form.name} must change the width, but {source} and {result.type} both have"
        yield Finding("invalid-cast", result, f"{message} {width} bits")


def _arrangement(type_: Type) -> list[object]:
    """All of a cooperative matrix but its element, and nothing for another type."""
    matrix = params_of(type_, COOPERATIVE_MATRIX)
    return [value for name, value in matrix.items() if name != "elementType"]


@verifies("spirv.Bitcast")
def bitcast_keeps_the_bits_in_another_type(form: Form) -> Iterator[Finding]:
    source, result = form.operands[0].type, form.result.type
    if source.text == result.text:
        message = f"a bitcast must change the type, but both sides are {source}"
    elif is_pointer(source) != is_pointer(result):
        message = f"{source} cannot be bitcast to {result}: only one of them is a pointer"
    elif _arrangement(source) != _arrangement(result):
        message = f"{source} cannot be bitcast to {result}: a cooperative matrix must stay one"
        message += ", with the same sizes, scope and use"
    elif total_width(source) != total_width(result):
        message = f"{source} has {total_width(source)} bits, but {result} has {total_width(result)}"
    else:
        return
    yield Finding("invalid-cast", form.result, message)


def _pointer_and_address(form: Form) -> tuple[Typed, Typed]:
    operand = form.operands[0]
    return (operand, form.result) if is_pointer(operand.type) else (form.result, operand)


@verifies(*_ADDRESS_CASTS)
def address_is_signless(form: Form) -> Iterator[Finding]:
    _, address = _pointer_and_address(form)
    if isinstance(address.type, IntegerType) and address.type.signedness != "i":
        message = f"an address must be a signless integer, but this is {address.type}"
        yield Finding("invalid-type", address, message)


@verifies_in_context(*_ADDRESS_CASTS)
def pointer_has_an_address(op: Operation, _: Context) -> Iterator[Finding]:
    module, (pointer, _address) = enclosing_module(op), _pointer_and_address(op.form)
    if not module or not is_pointer(pointer.type):
        return
    model, storage = case(module.form, "addressing_model"), storage_class_of(pointer.type)
    buffers_only = model == "PhysicalStorageBuffer64"
    if model == "Logical" or (buffers_only and storage != "PhysicalStorageBuffer"):
        message = f"a pointer to {storage} has no address under {model} addressing"
        link = Related(module, "the addressing model", module.form.at("addressing_model"))
        yield Finding("invalid-cast", pointer, message, related=link)


@verifies("spirv.PtrCastToGeneric", "spirv.GenericCastToPtr", "spirv.GenericCastToPtrExplicit")
def generic_cast_changes_only_the_storage_class(form: Form) -> Iterator[Finding]:
    source, result = form.operands[0], form.result
    to_generic = form.name == "spirv.PtrCastToGeneric"
    specific, generic = (source, result) if to_generic else (result, source)
    if (storage := storage_class_of(specific.type)) not in _WITHIN_GENERIC:
        message = f"this must point to Workgroup, CrossWorkgroup or Function, not {storage}"
        yield Finding("memory-space-mismatch", specific, message)
    elif (storage := storage_class_of(generic.type)) != "Generic":
        message = f"this must point to Generic, not {storage}"
        yield Finding("memory-space-mismatch", generic, message)
    elif differ(before := pointee_of(source.type), after := pointee_of(result.type)):
        message = f"the result points to {after}, but the operand points to {before}"
        yield Finding("element-type-mismatch", result, message)
