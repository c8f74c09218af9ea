"""Calls, and the barriers and group reductions that become calls to a device's library."""

from collections.abc import Mapping, Sequence

from mlir_ir.dialects.llvm.functions import function_type
from mlir_ir.dialects.llvm.keywords import CONVENTION
from mlir_ir.dialects.llvm.types import VOID, function
from mlir_ir.model.attributes import (
    UNIT,
    Attribute,
    DenseArrayAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
)
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I32, Type, VectorType
from mlir_ir.ods.enums import case, flags
from mlir_passes.rewriter.drafts import AnyValue, NewRegion
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.spirv_to_llvm.build import Build, lowers, short_name, spirv
from mlir_passes.spirv_to_llvm.layouts import converted
from mlir_passes.spirv_to_llvm.symbols import table_entry

_BARRIERS = {
    "ControlBarrier": "ControlBarrier",
    "INTEL.ControlBarrierArrive": "ControlBarrierArriveINTEL",
    "INTEL.ControlBarrierWait": "ControlBarrierWaitINTEL",
}
_UNIFORM = ("IAdd", "FAdd", "FMin", "FMax", "SMin", "SMax", "UMin", "UMax")
_LOGIC = [kind + name for kind in ("Bitwise", "Logical") for name in ("And", "Or", "Xor")]
_REDUCTIONS = [
    *(f"Group{name}" for name in _UNIFORM),
    *(f"GroupNonUniform{name}" for name in (*_UNIFORM, "IMul", "FMul", *_LOGIC)),
]
# The Itanium ABI's codes. The library's names say whether an integer is signed.
_MANGLED = {
    "i1": "b", "i8": "c", "i16": "t", "i32": "j", "i64": "m", "f16": "Dh", "f32": "f", "f64": "d",
}  # fmt: skip
_LIBRARY = dict.fromkeys(("convergent", "no_unwind", "will_return"), UNIT)


@lowers("spirv.FunctionCall")
def call(op: Operation, build: Build) -> Sequence[AnyValue]:
    results = [converted(result.type) for result in op.results]
    return _call(build, build.inputs(), results, {"callee": build.symbols.reference(op)})


@lowers(*spirv(*_BARRIERS))
def barrier(op: Operation, build: Build) -> None:
    settings = _settings(op, build, "execution_scope", "memory_scope", "memory_semantics")
    _library_call(op, build, _mangled(_BARRIERS[short_name(op)], "iii"), settings, [])


@lowers(*spirv(*_REDUCTIONS))
def reduction(op: Operation, build: Build) -> AnyValue:
    settings = _settings(op, build, "execution_scope", "group_operation")
    value, *rest = build.inputs()
    cluster = [build.resized(size, I32) for size in rest]
    results: list[AnyValue] = []
    for lane in build.lanes(value):
        if lane.type.text not in _MANGLED:
            raise Refusal(f"the library has no reduction of {lane.type}")
        name = _mangled(short_name(op), f"ii{_MANGLED[lane.type.text]}{'j' * len(cluster)}")
        results += _library_call(op, build, name, [*settings, lane, *cluster], [lane.type])
    return build.vector(value.type, results) if isinstance(value.type, VectorType) else results[0]


def _mangled(name: str, parameters: str) -> str:
    name = f"__spirv_{name}"
    return f"_Z{len(name)}{name}{parameters}"


def enum_number(op: Operation, name: str) -> int:
    """The number that the specification gives to the value of an enum attribute."""
    field = op.form.definition and op.form.definition.attribute(name)
    assert field
    assert field.enum
    return field.enum.value(
        flags(op.form, name) if field.enum.bits else [case(op.form, name) or ""]
    )


def _settings(op: Operation, build: Build, *names: str) -> list[AnyValue]:
    return [build.constant(enum_number(op, name), I32) for name in names]


def _library_call(
    op: Operation, build: Build, name: str, arguments: Sequence[AnyValue], results: Sequence[Type]
) -> Sequence[AnyValue]:
    type_ = function(results[0] if results else VOID, [it.type for it in arguments])
    library = {"CConv": CONVENTION.value("spir_funccc", build.dialects), **_LIBRARY}
    entry = table_entry(op)
    existing = entry.block.region.scope.symbols.get(name, ())
    declared = any(it.name == "llvm.func" and function_type(it.form) == type_ for it in existing)
    if not declared and build.symbols.claim(entry, name, type_):
        attributes = {"sym_name": StringAttr(name), "function_type": TypeAttr(type_), **library}
        builder = build.builder.rewriter.at(entry.block)
        builder.op("llvm.func", (), (), attributes, regions=[NewRegion((), ())])
    return _call(build, arguments, results, {"callee": SymbolRefAttr(name), **library})


def _call(
    build: Build,
    arguments: Sequence[AnyValue],
    results: Sequence[Type],
    attributes: Mapping[str, Attribute],
) -> Sequence[AnyValue]:
    attributes = {**attributes, "op_bundle_sizes": DenseArrayAttr(I32, ())}
    return build.builder.op("llvm.call", [arguments, ()], results, attributes).results
