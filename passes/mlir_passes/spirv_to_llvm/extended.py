"""The GL and CL instruction sets."""

from mlir_ir.model.attributes import FALSE
from mlir_ir.model.operation import Operation
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.spirv_to_llvm.build import Build, lowers, short_name, spirv

# Named alike in both sets and in LLVM.
_COMMON = (
    "Acos", "Asin", "Atan", "Ceil", "Cos", "Cosh", "Exp", "FAbs", "Floor", "Fma", "Log", "Pow",
    "Round", "Sin", "Sinh", "Sqrt", "Tan", "Tanh",
)  # fmt: skip
_INTRINSICS = {
    **{f"GL.{name}": name.lower() for name in _COMMON},
    **{f"CL.{name.lower()}": name.lower() for name in _COMMON},
    "GL.Exp2": "exp2", "GL.Log2": "log2", "CL.atan2": "atan2",
    "GL.RoundEven": "roundeven", "CL.rint": "roundeven",
    "GL.FMax": "maxnum", "GL.FMin": "minnum", "CL.fmax": "maxnum", "CL.fmin": "minnum",
    "GL.SMax": "smax", "GL.SMin": "smin", "CL.s_max": "smax", "CL.s_min": "smin",
    "GL.UMax": "umax", "GL.UMin": "umin", "CL.u_max": "umax", "CL.u_min": "umin",
}  # fmt: skip
_CLAMPS = {
    "GL.FClamp": ("intr.maxnum", "intr.minnum"),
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
