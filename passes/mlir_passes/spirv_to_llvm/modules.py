"""Modules and what stands in them: functions, global variables, entry points and their modes."""

from mlir_ir.dialects.llvm import types as llvm
from mlir_ir.dialects.llvm.functions import has_body
from mlir_ir.dialects.llvm.keywords import LINKAGE
from mlir_ir.dialects.shared.calls import signature_of
from mlir_ir.dialects.spirv.modules import MODULE, linkage_of
from mlir_ir.dialects.spirv.specialization import declared_type
from mlir_ir.dialects.spirv.types import (
    array_type,
    is_pointer,
    pointee_of,
    storage_class_of,
    struct_type,
)
from mlir_ir.model.attributes import UNIT, StringAttr, SymbolRefAttr, TypeAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I32
from mlir_ir.ods.enums import case, flags
from mlir_passes.rewriter.drafts import AnyValue, NewRegion
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.spirv_to_llvm import foreign
from mlir_passes.spirv_to_llvm.aggregates import with_member
from mlir_passes.spirv_to_llvm.build import Build, lowers
from mlir_passes.spirv_to_llvm.calls import enum_number
from mlir_passes.spirv_to_llvm.composites import numbers_in
from mlir_passes.spirv_to_llvm.control_flow import convert_labels, new_arguments
from mlir_passes.spirv_to_llvm.layouts import converted
from mlir_passes.spirv_to_llvm.memory import storage_alignment
from mlir_passes.spirv_to_llvm.symbols import module_name

_READ_ONLY = ("Input", "UniformConstant", "PushConstant")
_UNSEEN_OUTSIDE = ("Private", "Workgroup")
_MERGED: dict[str | None, str] = {"LinkOnceODR": "linkonce_odr", "Weak": "weak"}
_INTERFACE = ("location", "built_in", "descriptor_set", "binding")
_MODES_THAT_CHANGE_VALUES = ("RoundingModeRTZ", "DenormFlushToZero")


@lowers(MODULE)
def module(op: Operation, build: Build) -> None:
    attributes = foreign.of_symbol(op, "builtin.module")
    for name in attributes:
        if "." not in name and name != "sym_visibility":
            raise Refusal(f"its attribute {name} has no dialect's prefix, which a module's needs")
    if op.plan.symbol is not None:
        attributes["sym_name"] = StringAttr(op.plan.symbol)
    build.builder.op("builtin.module", (), (), attributes, regions=[NewRegion((), op.regions[0])])


@lowers("spirv.func")
def function(op: Operation, build: Build) -> None:
    signature, body = signature_of(op.form), op.regions[0]
    if signature is None:
        raise Refusal("its type cannot be read")
    result = converted(signature.results[0]) if signature.results else llvm.VOID
    type_ = llvm.function(result, [converted(it) for it in signature.inputs])
    attributes = foreign.of_symbol(op, "llvm.func")
    attributes["sym_name"] = StringAttr(build.symbols.name_of(op))
    attributes["function_type"] = TypeAttr(type_)
    control = flags(op.form, "function_control")
    if control & {"Inline", "DontInline"}:
        attributes["no_inline" if "DontInline" in control else "always_inline"] = UNIT
    region, rewriter = NewRegion((), ()), build.builder.rewriter
    if has_body(op) and body.opener:
        if linkage := _MERGED.get(linkage_of(op.form)):
            attributes["linkage"] = LINKAGE.value(linkage, build.dialects)
        region = NewRegion(new_arguments(rewriter, body.blocks[0]), body)
        convert_labels(rewriter, body.blocks[1:])
    build.builder.op("llvm.func", (), (), attributes, regions=[region])


@lowers("spirv.GlobalVariable")
def global_variable(op: Operation, build: Build) -> None:
    form, pointer = op.form, declared_type(op.form)
    if "initializer" in form.attributes:
        raise Refusal("it starts as a specialization constant, whose value is not known yet")
    if not is_pointer(pointer):
        raise Refusal(f"LLVM has no type for {pointer}")
    held, storage = pointee_of(pointer), storage_class_of(pointer)
    if linkage_of(form) == "Weak":
        linkage = "weak"
    else:
        linkage = "private" if storage in _UNSEEN_OUTSIDE and not linkage_of(form) else "external"
    attributes = {
        "sym_name": StringAttr(build.symbols.name_of(op)),
        "global_type": TypeAttr(converted(held)),
        "linkage": LINKAGE.value(linkage, build.dialects),
        **({"constant": UNIT} if storage in _READ_ONLY else {}),
        **{name: form.attributes[name] for name in _INTERFACE if name in form.attributes},
        **storage_alignment(held),
        **foreign.of_symbol(op, "llvm.mlir.global"),
    }
    build.builder.op("llvm.mlir.global", (), (), attributes, regions=[NewRegion((), ())])


@lowers("spirv.mlir.addressof")
def address(op: Operation, build: Build) -> AnyValue:
    return build.value("mlir.addressof", build.type, global_name=build.symbols.reference(op))


@lowers("spirv.EntryPoint")
def entry_point(op: Operation, build: Build) -> None:
    """Every LLVM function with external linkage is one."""


@lowers("spirv.ExecutionMode")
def execution_mode(op: Operation, build: Build) -> None:
    """A constant for whatever launches the function: the mode's number, and then its values."""
    if (mode := case(op.form, "execution_mode")) in _MODES_THAT_CHANGE_VALUES:
        raise Refusal(f"LLVM's arithmetic would not follow {mode}")
    if not (entry := op.form.attr("fn", SymbolRefAttr)):
        raise Refusal("it names no function")
    number, values = enum_number(op, "execution_mode"), numbers_in(op, "values")
    type_ = struct_type([I32, array_type(I32, len(values))] if values else [I32])
    body = Build(op, build.builder.body(), build.symbols)
    record = with_member(
        body, body.undefined(converted(type_)), type_, [0], body.constant(number, I32)
    )
    for index, value in enumerate(values):
        record = with_member(body, record, type_, [1, index], body.constant(value, I32))
    body.builder.op("llvm.return", [record])
    prefix = f"_{name}" if (name := module_name(op)) else ""
    wanted = f"__spv_{prefix}_{entry.path[-1]}_execution_mode_info_{number}"
    attributes = {
        "sym_name": StringAttr(build.symbols.fresh(op, wanted)),
        "global_type": TypeAttr(record.type),
        "linkage": LINKAGE.value("external", build.dialects),
        "constant": UNIT,
    }
    initializer = NewRegion((), body.builder.items)
    build.builder.op("llvm.mlir.global", (), (), attributes, regions=[initializer])
