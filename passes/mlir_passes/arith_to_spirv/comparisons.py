"""Comparisons, and select."""

from mlir_ir.model.operation import Operation
from mlir_ir.model.types import BF16, F32, VectorType, element_of, with_element
from mlir_ir.ods.enums import case
from mlir_passes.arith_to_spirv.building import SpirvBuilder, lowers
from mlir_passes.rewriter.drafts import AnyValue

_INTEGER = {
    "eq": "spirv.IEqual", "ne": "spirv.INotEqual",
    "slt": "spirv.SLessThan", "sle": "spirv.SLessThanEqual",
    "sgt": "spirv.SGreaterThan", "sge": "spirv.SGreaterThanEqual",
    "ult": "spirv.ULessThan", "ule": "spirv.ULessThanEqual",
    "ugt": "spirv.UGreaterThan", "uge": "spirv.UGreaterThanEqual",
}  # fmt: skip
_FLOAT = {
    "oeq": "spirv.FOrdEqual", "one": "spirv.FOrdNotEqual",
    "olt": "spirv.FOrdLessThan", "ole": "spirv.FOrdLessThanEqual",
    "ogt": "spirv.FOrdGreaterThan", "oge": "spirv.FOrdGreaterThanEqual",
    "ueq": "spirv.FUnordEqual", "une": "spirv.FUnordNotEqual",
    "ult": "spirv.FUnordLessThan", "ule": "spirv.FUnordLessThanEqual",
    "ugt": "spirv.FUnordGreaterThan", "uge": "spirv.FUnordGreaterThanEqual",
}  # fmt: skip
_KERNEL_ONLY = {"ord": "spirv.Ordered", "uno": "spirv.Unordered"}


@lowers("arith.cmpi")
def compare_integers(op: Operation, build: SpirvBuilder) -> AnyValue:
    predicate, width = case(op.form, "predicate") or "", build.target.width(build.inputs[0].type)
    # Sign extension keeps equality and the unsigned order too, so it serves if both have it.
    signed = predicate.startswith("s") or all(
        build.bits(value).fills(width, signed=True) for value in build.operands()
    )
    return build.test(_INTEGER[predicate], *build.filled_operands(signed))


@lowers("arith.cmpf")
def compare_floats(op: Operation, build: SpirvBuilder) -> AnyValue:
    predicate = case(op.form, "predicate") or ""
    if predicate in ("false", "true"):
        return build.constant(build.type, int(predicate == "true"))
    a, b = build.operands()
    if element_of(a.type) == BF16:
        # SPIR-V cannot compare these, but an f32 holds each of them exactly.
        wide = with_element(a.type, F32)
        a, b = (build.builder.value("spirv.FConvert", wide, it, hint="f32") for it in (a, b))
    if predicate in _FLOAT:
        return build.test(_FLOAT[predicate], a, b)
    if build.target.instructions == "CL":
        return build.test(_KERNEL_ONLY[predicate], a, b)
    left = build.test("spirv.IsNan", a, hint="lhs_nan")
    right = build.test("spirv.IsNan", b, hint="rhs_nan")
    unordered = build.op("spirv.LogicalOr", left, right, hint="unordered")
    return unordered if predicate == "uno" else build.op("spirv.LogicalNot", unordered)


@lowers("arith.select")
def select(op: Operation, build: SpirvBuilder) -> AnyValue:
    condition, a, b = build.operands()
    whole = not isinstance(condition.type, VectorType)
    if isinstance(build.type, VectorType) and whole and not build.target.selects_whole_vectors:
        condition = build.construct([condition] * build.type.size, "lanes")
    return build.select(condition, a, b)
