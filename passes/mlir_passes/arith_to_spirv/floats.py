"""Float arithmetic, and minimum and maximum with their rules for NaN and zero."""

from math import nan

from mlir_ir.model.attributes import UNIT
from mlir_ir.model.floats import smallest_normal
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import BF16, F32, I32, Type, element_of, with_element
from mlir_ir.ods.enums import case, flags
from mlir_passes.arith_to_spirv.building import SpirvBuilder, literal, lowers
from mlir_passes.arith_to_spirv.integers import extreme
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal

_DIRECT = {
    "arith.negf": "spirv.FNegate",
    "arith.addf": "spirv.FAdd",
    "arith.subf": "spirv.FSub",
    "arith.mulf": "spirv.FMul",
    "arith.divf": "spirv.FDiv",
}
_NUMBER_FIRST = {"arith.maxnumf": "arith.maximumf", "arith.minnumf": "arith.minimumf"}


def _float_operands(build: SpirvBuilder) -> list[AnyValue]:
    if element_of(build.type) == BF16:
        raise Refusal("SPIR-V converts bf16, but has no arithmetic on it")
    return build.operands()


@lowers(*_DIRECT)
def direct(op: Operation, build: SpirvBuilder) -> AnyValue:
    """A shader's driver may both fuse and reorder any arithmetic that is not marked."""
    mode = case(op.form, "roundingmode")
    # Only a kernel's arithmetic is known to round to nearest.
    if mode and (mode != "to_nearest_even" or build.target.instructions != "CL"):
        raise Refusal(f"a SPIR-V arithmetic op cannot ask for the rounding mode {mode}")
    waived = {"contract", "reassoc"} <= flags(op.form, "fastmath")
    marks = {"no_contraction": UNIT} if build.target.is_shader and not waived else {}
    return build.builder.op(_DIRECT[op.name], _float_operands(build), [build.type], marks).result


@lowers("arith.remf")
def remainder(op: Operation, build: SpirvBuilder) -> AnyValue:
    """FRem leaves open the sign of a zero result, and the result for a zero divisor."""
    (a, b), waived = _float_operands(build), flags(op.form, "fastmath")
    if build.target.is_shader:
        raise Refusal("a shader's FRem is not exact, since it starts from a rounded quotient")
    result, zero = build.op("spirv.FRem", a, b), build.constant(build.type, 0)
    if "nsz" not in waived:
        divides = build.test("spirv.FOrdEqual", result, zero, hint="divides")
        signed_zero = build.op("spirv.FMul", a, zero, hint="zero")
        result = build.select(divides, signed_zero, result, "signed")
    if "nnan" not in waived:
        invalid = _named_constant(nan, "%nan", build)
        by_zero = build.test("spirv.FOrdEqual", b, zero, hint="by_zero")
        result = build.select(by_zero, invalid, result)
    return result


def _named_constant(number: float, name: str, build: SpirvBuilder) -> AnyValue:
    value = literal(build.type, [number])
    return build.builder.value("spirv.Constant", build.type, hint=name, shared=True, value=value)


@lowers("arith.flush_denormals")
def flushed(op: Operation, build: SpirvBuilder) -> AnyValue:
    """The zero is made of the sign bit alone, since a driver may take `x * 0.0` for `0.0`."""
    (value,) = _float_operands(build)
    least = smallest_normal(element_of(build.type))
    above = _named_constant(least, "%least_normal", build)
    below = _named_constant(-least, "%minus_least_normal", build)
    under = build.test("spirv.FOrdLessThan", value, above, hint="under")
    over = build.test("spirv.FOrdGreaterThan", value, below, hint="over")
    tiny = build.op("spirv.LogicalAnd", under, over, hint="tiny")
    word = _word(value, build)
    sign = build.op("spirv.BitwiseAnd", word, build.constant(word.type, -(2**31)), hint="sign")
    return build.select(tiny, _zero_of(sign, build), value)


@lowers("arith.maximumf", "arith.minimumf")
def extreme_or_nan(op: Operation, build: SpirvBuilder) -> AnyValue:
    (a, b), waived = _float_operands(build), flags(op.form, "fastmath")
    result: AnyValue = extreme(op.name, a, b, build)
    if "nsz" not in waived:
        zero = build.constant(build.type, 0)
        equal = build.test("spirv.FOrdEqual", a, b, hint="equal")
        is_zero = build.test("spirv.FOrdEqual", a, zero, hint="lhs_zero")
        zeros = build.op("spirv.LogicalAnd", equal, is_zero, hint="zeros")
        result = build.select(zeros, _extreme_zero(op, a, b, build), result, "ordered")
    return result if "nnan" in waived else _unless_nan(result, (a, b), (a, b), build)


def _extreme_zero(op: Operation, a: AnyValue, b: AnyValue, build: SpirvBuilder) -> AnyValue:
    """Joins the sign bits. A driver may drop a sum of zeros."""
    name = "spirv.BitwiseAnd" if op.name == "arith.maximumf" else "spirv.BitwiseOr"
    return _zero_of(build.op(name, _word(a, build), _word(b, build), hint="sign"), build)


def _word(value: AnyValue, build: SpirvBuilder) -> AnyValue:
    """The bits of a float as an f32, since every target has i32."""
    single = _as(with_element(build.type, F32), value, build)
    return build.builder.value("spirv.Bitcast", with_element(build.type, I32), single, hint="bits")


def _zero_of(sign: AnyValue, build: SpirvBuilder) -> AnyValue:
    zero = build.builder.value("spirv.Bitcast", with_element(build.type, F32), sign, hint="zero")
    return _as(build.type, zero, build)


def _as(type_: Type, value: AnyValue, build: SpirvBuilder) -> AnyValue:
    return value if value.type == type_ else build.builder.value("spirv.FConvert", type_, value)


@lowers(*_NUMBER_FIRST)
def extreme_number(op: Operation, build: SpirvBuilder) -> AnyValue:
    a, b = _float_operands(build)
    result = extreme(_NUMBER_FIRST[op.name], a, b, build)
    if build.target.instructions == "CL" or "nnan" in flags(op.form, "fastmath"):
        return result
    return _unless_nan(result, (a, b), (b, a), build)


def _unless_nan(
    result: AnyValue,
    tested: tuple[AnyValue, AnyValue],
    instead: tuple[AnyValue, AnyValue],
    build: SpirvBuilder,
) -> AnyValue:
    for side, value, other in zip(("lhs", "rhs"), tested, instead, strict=True):
        is_nan = build.test("spirv.IsNan", value, hint=f"{side}_nan")
        result = build.select(is_nan, other, result, f"{side}_checked")
    return result
