"""Integer arithmetic, bit operations, shifts, and minimum and maximum."""

from mlir_ir.model.operation import Operation
from mlir_passes.arith_to_spirv import bits
from mlir_passes.arith_to_spirv.building import SpirvBuilder, lowers
from mlir_passes.rewriter.drafts import AnyValue, NewValue

# No low bit of these results depends on a higher bit of an operand.
_WRAPPING = {
    "arith.addi": ("spirv.IAdd", bits.of_sum),
    "arith.subi": ("spirv.ISub", bits.of_difference),
    "arith.muli": ("spirv.IMul", bits.of_product),
    "arith.andi": ("spirv.BitwiseAnd", bits.of_and),
    "arith.ori": ("spirv.BitwiseOr", bits.of_either),
    "arith.xori": ("spirv.BitwiseXor", bits.of_either),
}
_DIVISIONS = {
    "arith.divui": "spirv.UDiv",
    "arith.divsi": "spirv.SDiv",
    "arith.remui": "spirv.UMod",
}
_RIGHT_SHIFTS = {
    "arith.shrui": "spirv.ShiftRightLogical",
    "arith.shrsi": "spirv.ShiftRightArithmetic",
}
# By instruction set; with none, the comparison that holds when the first operand is the result.
_EXTREMES = {
    "arith.maxsi": {"GL": "spirv.GL.SMax", "CL": "spirv.CL.s_max", "": "spirv.SGreaterThan"},
    "arith.maxui": {"GL": "spirv.GL.UMax", "CL": "spirv.CL.u_max", "": "spirv.UGreaterThan"},
    "arith.minsi": {"GL": "spirv.GL.SMin", "CL": "spirv.CL.s_min", "": "spirv.SLessThan"},
    "arith.minui": {"GL": "spirv.GL.UMin", "CL": "spirv.CL.u_min", "": "spirv.ULessThan"},
    "arith.maximumf": {"GL": "spirv.GL.FMax", "CL": "spirv.CL.fmax", "": "spirv.FOrdGreaterThan"},
    "arith.minimumf": {"GL": "spirv.GL.FMin", "CL": "spirv.CL.fmin", "": "spirv.FOrdLessThan"},
}
_MAGNITUDES = {"GL": "spirv.GL.SAbs", "CL": "spirv.CL.s_abs"}


def extreme(name: str, a: AnyValue, b: AnyValue, build: SpirvBuilder) -> NewValue:
    """The target's own maximum or minimum, which may not know of NaN or of the sign of zero."""
    instruction = _EXTREMES[name][build.target.instructions]
    if build.target.instructions:
        return build.op(instruction, a, b)
    return build.select(build.test(instruction, a, b, hint="first"), a, b)


@lowers(*_WRAPPING)
def wrapping(op: Operation, build: SpirvBuilder) -> AnyValue:
    name, combined = _WRAPPING[op.name]
    a, b = build.operands()
    return build.knowing(build.op(name, a, b), combined(build.bits(a), build.bits(b)))


@lowers(*_DIVISIONS)
def divide(op: Operation, build: SpirvBuilder) -> AnyValue:
    signed = op.name.endswith("si")
    result = build.op(_DIVISIONS[op.name], *build.filled_operands(signed))
    return build.knowing(result, bits.extension(build.width, signed))


@lowers("arith.remsi")
def signed_remainder(op: Operation, build: SpirvBuilder) -> AnyValue:
    """Vulkan leaves SRem of a negative operand undefined, and SPIR-V that of the minimum by -1."""
    a, b = build.filled_operands(signed=True)
    size = build.op("spirv.UMod", _magnitude(a, build, "lhs"), _magnitude(b, build, "rhs"))
    return build.knowing(_negated_if_negative(a, size, build), bits.within(signed=build.width))


def _magnitude(value: AnyValue, build: SpirvBuilder, hint: str) -> AnyValue:
    """That of the most negative number is itself, which is right when read as unsigned."""
    if _never_negative(value, build) or not build.target.instructions:
        return _negated_if_negative(value, value, build)
    return build.op(_MAGNITUDES[build.target.instructions], value, hint=f"{hint}_abs")


def _never_negative(value: AnyValue, build: SpirvBuilder) -> bool:
    return build.bits(value).unsigned < build.target.width(value.type)


def _negated_if_negative(tested: AnyValue, value: AnyValue, build: SpirvBuilder) -> AnyValue:
    if _never_negative(tested, build):
        return value
    zero = build.constant(build.type, 0)
    negative = build.test("spirv.SLessThan", tested, zero, hint="negative")
    return build.select(negative, build.op("spirv.SNegate", value, hint="negated"), value)


@lowers("arith.ceildivui", "arith.ceildivsi", "arith.floordivsi")
def rounded_quotient(op: Operation, build: SpirvBuilder) -> AnyValue:
    """Steps from the truncated quotient, since adjusting the dividend first could overflow."""
    signed, upward = op.name.endswith("si"), "ceil" in op.name
    a, b = build.filled_operands(signed)
    quotient = build.op("spirv.SDiv" if signed else "spirv.UDiv", a, b, hint="quotient")
    product = build.op("spirv.IMul", quotient, b, hint="product")
    steps = build.test("spirv.INotEqual", product, a, hint="inexact")
    if signed:
        signs = build.op("spirv.BitwiseXor", a, b, hint="signs")
        side = "spirv.SGreaterThanEqual" if upward else "spirv.SLessThan"
        short = build.test(side, signs, build.constant(build.type, 0), hint="side")
        steps = build.op("spirv.LogicalAnd", steps, short, hint="steps")
    one = build.constant(build.type, 1)
    stepped = build.op("spirv.IAdd" if upward else "spirv.ISub", quotient, one, hint="stepped")
    result = build.select(steps, stepped, quotient)
    return build.knowing(result, bits.extension(build.width, signed))


@lowers("arith.shli")
def shift_left(op: Operation, build: SpirvBuilder) -> AnyValue:
    base, amount = build.inputs
    return build.op("spirv.ShiftLeftLogical", build.carried(base), build.filled(amount, False))


@lowers(*_RIGHT_SHIFTS)
def shift_right(op: Operation, build: SpirvBuilder) -> AnyValue:
    signed, (base, amount) = op.name.endswith("si"), build.inputs
    inputs = build.filled(base, signed), build.filled(amount, False)
    result = build.op(_RIGHT_SHIFTS[op.name], *inputs)
    return build.knowing(result, bits.extension(build.width, signed))


@lowers("arith.maxsi", "arith.maxui", "arith.minsi", "arith.minui")
def integer_extreme(op: Operation, build: SpirvBuilder) -> AnyValue:
    a, b = build.filled_operands(op.name.endswith("si"))
    known = bits.of_either(build.bits(a), build.bits(b))
    return build.knowing(extreme(op.name, a, b, build), known)
