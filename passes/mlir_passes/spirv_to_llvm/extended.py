"""The GL and CL instruction sets."""

from math import pi

from mlir_ir.model.attributes import FALSE
from mlir_ir.model.operation import Operation
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.spirv_to_llvm.build import Build, lowers, short_name, spirv

# Named alike in both sets and in LLVM.
_COMMON = (
    "Acos", "Asin", "Atan", "Atan2", "Ceil", "Cos", "Cosh", "Exp", "Exp2", "FAbs", "Floor", "Fma",
    "Log", "Log2", "Pow", "Round", "Sin", "Sinh", "Sqrt", "Tan", "Tanh", "Trunc",
)  # fmt: skip
_INTRINSICS = {
    **{f"GL.{name}": name.lower() for name in _COMMON},
    **{f"CL.{name.lower()}": name.lower() for name in _COMMON},
    "CL.copysign": "copysign", "CL.exp10": "exp10", "CL.log10": "log10",
    "GL.NMax": "maxnum", "GL.NMin": "minnum",
    "GL.RoundEven": "roundeven", "CL.rint": "roundeven",
    "GL.FMax": "maxnum", "GL.FMin": "minnum", "CL.fmax": "maxnum", "CL.fmin": "minnum",
    "GL.SMax": "smax", "GL.SMin": "smin", "CL.s_max": "smax", "CL.s_min": "smin",
    "GL.UMax": "umax", "GL.UMin": "umin", "CL.u_max": "umax", "CL.u_min": "umin",
}  # fmt: skip
_CLAMPS = {
    "GL.FClamp": ("intr.maxnum", "intr.minnum"),
    "GL.NClamp": ("intr.maxnum", "intr.minnum"),
    "GL.SClamp": ("intr.smax", "intr.smin"),
    "GL.UClamp": ("intr.umax", "intr.umin"),
}


@lowers(*spirv(*_INTRINSICS))
def intrinsic(op: Operation, build: Build) -> AnyValue:
    return build.like(f"intr.{_INTRINSICS[short_name(op)]}", *build.inputs())


@lowers("spirv.GL.SAbs", "spirv.CL.s_abs")
def magnitude(op: Operation, build: Build) -> AnyValue:
    inputs = build.inputs()
    return build.builder.op("llvm.intr.abs", inputs, [build.type], _WRAPPING).result


_WRAPPING = {"is_int_min_poison": FALSE}


@lowers("spirv.CL.clz")
def leading_zeros(op: Operation, build: Build) -> AnyValue:
    return build.value("intr.ctlz", build.type, *build.inputs(), is_zero_poison=FALSE)


@lowers("spirv.GL.Degrees", "spirv.GL.Radians")
def angle(op: Operation, build: Build) -> AnyValue:
    factor = 180 / pi if op.name == "spirv.GL.Degrees" else pi / 180
    return build.like("fmul", build.inputs()[0], factor)


@lowers("spirv.GL.Step")
def step(op: Operation, build: Build) -> AnyValue:
    edge, value = build.inputs()
    zero, one = build.constant(0, build.type), build.constant(1, build.type)
    return build.select(build.compare("olt", value, edge), zero, one)


@lowers("spirv.GL.InverseSqrt", "spirv.CL.rsqrt")
def inverse_root(op: Operation, build: Build) -> AnyValue:
    one = build.constant(1, build.type)
    return build.like("fdiv", one, build.like("intr.sqrt", *build.inputs()))


@lowers(*spirv(*_CLAMPS))
def clamp(op: Operation, build: Build) -> AnyValue:
    value, least, most = build.inputs()
    larger, smaller = _CLAMPS[short_name(op)]
    return build.like(smaller, build.like(larger, value, least), most)


@lowers("spirv.GL.SSign")
def integer_sign(op: Operation, build: Build) -> AnyValue:
    return build.like("intr.smin", build.like("intr.smax", build.inputs()[0], -1), 1)


@lowers("spirv.GL.FSign")
def float_sign(op: Operation, build: Build) -> AnyValue:
    (value,) = build.inputs()
    unit = build.like("intr.copysign", build.constant(1, value.type), value)
    return build.select(build.compare("one", value, 0), unit, value)


@lowers("spirv.GL.Fract")
def fraction(op: Operation, build: Build) -> AnyValue:
    (value,) = build.inputs()
    return build.like("fsub", value, build.like("intr.floor", value))


@lowers("spirv.GL.FMix")
def weighted_mean(op: Operation, build: Build) -> AnyValue:
    first, second, weight = build.inputs()
    rest = build.like("fsub", build.constant(1, weight.type), weight)
    return build.like("fadd", build.like("fmul", first, rest), build.like("fmul", second, weight))


@lowers("spirv.CL.mix")
def step_towards(op: Operation, build: Build) -> AnyValue:
    first, second, weight = build.inputs()
    return build.like("fadd", first, build.like("fmul", build.like("fsub", second, first), weight))
