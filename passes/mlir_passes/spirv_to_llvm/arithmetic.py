"""Arithmetic, logic and comparisons."""

from functools import reduce
from math import inf

from mlir_ir.model.floats import smallest_normal
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import IntegerType, element_of
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.spirv_to_llvm.aggregates import assembled
from mlir_passes.spirv_to_llvm.build import Build, lowers, short_name, spirv, width_of

_COUNTERPARTS = {
    "IAdd": "add", "ISub": "sub", "IMul": "mul",
    "SDiv": "sdiv", "UDiv": "udiv", "SRem": "srem", "UMod": "urem",
    "FAdd": "fadd", "FSub": "fsub", "FMul": "fmul", "FDiv": "fdiv", "FRem": "frem",
    "FNegate": "fneg", "CL.fmod": "frem",
    "BitwiseAnd": "and", "BitwiseOr": "or", "BitwiseXor": "xor",
    "BitCount": "intr.ctpop", "BitReverse": "intr.bitreverse",
    "LogicalAnd": "and", "LogicalOr": "or", "Select": "select", "Undef": "mlir.undef",
}  # fmt: skip
_ORDERS = {"LessThan": "lt", "LessThanEqual": "le", "GreaterThan": "gt", "GreaterThanEqual": "ge"}
_RELATIONS = {"Equal": "eq", "NotEqual": "ne", **_ORDERS}
_PREDICATES = {
    "IEqual": "eq", "INotEqual": "ne", "LogicalEqual": "eq", "LogicalNotEqual": "ne",
    "Ordered": "ord", "Unordered": "uno",
    **{f"{sign}{name}": sign.lower() + test for sign in "SU" for name, test in _ORDERS.items()},
    **{f"FOrd{name}": f"o{test}" for name, test in _RELATIONS.items()},
    **{f"FUnord{name}": f"u{test}" for name, test in _RELATIONS.items()},
}  # fmt: skip


@lowers(*spirv(*_COUNTERPARTS))
def counterpart(op: Operation, build: Build) -> AnyValue:
    return build.value(_COUNTERPARTS[short_name(op)], build.type, *build.inputs())


@lowers(*spirv(*_PREDICATES))
def comparison(op: Operation, build: Build) -> AnyValue:
    left, right = build.inputs()
    return build.compare(_PREDICATES[short_name(op)], left, right)


@lowers("spirv.IsNan")
def is_nan(op: Operation, build: Build) -> AnyValue:
    (value,) = build.inputs()
    return build.compare("uno", value, value)


@lowers("spirv.IsInf", "spirv.IsFinite")
def compared_with_infinity(op: Operation, build: Build) -> AnyValue:
    magnitude = build.like("intr.fabs", *build.inputs())
    return build.compare("oeq" if op.name == "spirv.IsInf" else "one", magnitude, inf)


@lowers("spirv.IsNormal")
def is_normal(op: Operation, build: Build) -> AnyValue:
    magnitude = build.like("intr.fabs", *build.inputs())
    least = smallest_normal(element_of(magnitude.type))
    large = build.compare("oge", magnitude, least, hint="large")
    return build.like("and", large, build.compare("one", magnitude, inf, hint="finite"))


@lowers("spirv.All", "spirv.Any")
def across_lanes(op: Operation, build: Build) -> AnyValue:
    name = "intr.vector.reduce.and" if op.name == "spirv.All" else "intr.vector.reduce.or"
    return build.value(name, build.type, *build.inputs())


@lowers("spirv.KHR.Expect")
def hinted(op: Operation, build: Build) -> AnyValue:
    return build.inputs("value")[0]


@lowers("spirv.Not", "spirv.LogicalNot")
def complement(op: Operation, build: Build) -> AnyValue:
    return build.like("xor", build.inputs()[0], -1)


@lowers("spirv.SNegate")
def negation(op: Operation, build: Build) -> AnyValue:
    return build.like("sub", build.constant(0, build.type), *build.inputs())


@lowers("spirv.SMod", "spirv.FMod")
def modulo(op: Operation, build: Build) -> AnyValue:
    """A remainder whose sign is not the divisor's is one divisor away from the result."""
    dividend, divisor = build.inputs()
    whole = op.name == "spirv.SMod"
    rem, add, less, unequal = ("srem", "add", "slt", "ne") if whole else _FLOAT_MODULO
    remainder = build.like(rem, dividend, divisor)
    signs = [build.compare(less, it, 0, hint="negative") for it in (remainder, divisor)]
    opposed = build.like("xor", signs[0], signs[1], hint="opposed")
    wraps = build.like(
        "and", opposed, build.compare(unequal, remainder, 0, "inexact"), hint="wraps"
    )
    return build.select(wraps, build.like(add, remainder, divisor), remainder)


_FLOAT_MODULO = ("frem", "fadd", "olt", "one")


@lowers("spirv.IAddCarry", "spirv.ISubBorrow")
def with_carry(op: Operation, build: Build) -> AnyValue:
    left, right = build.inputs()
    adds = op.name == "spirv.IAddCarry"
    low = build.like("add" if adds else "sub", left, right)
    carry = build.compare("ult", low if adds else left, right, hint="carry")
    return assembled(build, op.results[0].type, [low, build.resized(carry, element_of(low.type))])


@lowers("spirv.SMulExtended", "spirv.UMulExtended")
def full_product(op: Operation, build: Build) -> AnyValue:
    factors = build.inputs()
    element, width = element_of(factors[0].type), width_of(factors[0].type)
    widen = "sext" if op.name == "spirv.SMulExtended" else "zext"
    product = build.like(
        "mul", *(build.resized(it, IntegerType(2 * width), widen) for it in factors)
    )
    halves = product, build.like("lshr", product, width)
    return assembled(build, op.results[0].type, [build.resized(it, element) for it in halves])


@lowers("spirv.VectorTimesScalar")
def scaled(op: Operation, build: Build) -> AnyValue:
    vector, scalar = build.inputs()
    return build.like("fmul", vector, build.splat(scalar, vector.type))


@lowers("spirv.Dot")
def dot_product(op: Operation, build: Build) -> AnyValue:
    products = build.lanes(build.like("fmul", *build.inputs()))
    return reduce(lambda total, product: build.like("fadd", total, product), products)
