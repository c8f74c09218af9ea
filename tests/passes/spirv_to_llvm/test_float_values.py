"""Float ops and conversions, executed, against the specification's definitions."""

import math
import operator
import random
from functools import partial

import pytest

from passes.spirv_to_llvm.probes import (
    Probe,
    check,
    from_bits,
    sampled,
    samples,
    shaped,
    signed,
    split,
    to_bits,
    width,
)
from support.runner import RUNNERS


def finite(model):
    """Leaves out the operands for which the specification promises nothing."""

    def defined(*row):
        try:
            return model(*row) if all(map(math.isfinite, row)) else None
        except (ArithmeticError, ValueError):
            return None

    return defined


def integral(rounder):
    return lambda a: math.copysign(rounder(a), a) if math.isfinite(a) else a


def extreme(choose):
    """OpenCL's rule, which is also one of the results that GLSL allows."""
    return lambda a, b: None if a == b == 0 else b if a != a else a if b != b else choose(a, b)


def modulo(a, b):
    return a % b or None


def away(a):
    return math.floor(abs(a) + 0.5)


EXACT = {
    ("FNegate",): (1, operator.neg),
    ("FAdd",): (2, operator.add),
    ("FSub",): (2, operator.sub),
    ("FMul",): (2, operator.mul),
    ("FDiv",): (2, finite(operator.truediv)),
    ("FRem",): (2, finite(math.fmod)),
    ("FMod",): (2, finite(modulo)),
    ("GL.FAbs", "CL.fabs"): (1, abs),
    ("GL.Ceil", "CL.ceil"): (1, integral(math.ceil)),
    ("GL.Floor", "CL.floor"): (1, integral(math.floor)),
    ("GL.Round", "CL.round"): (1, integral(away)),
    ("GL.RoundEven", "CL.rint"): (1, integral(round)),
    ("GL.Sqrt", "CL.sqrt"): (1, finite(math.sqrt)),
    ("GL.FMax", "CL.fmax"): (2, extreme(max)),
    ("GL.FMin", "CL.fmin"): (2, extreme(min)),
    ("GL.FSign",): (1, finite(lambda a: a and math.copysign(1, a))),
    ("GL.Fract",): (1, finite(lambda a: a % 1)),
    ("GL.FClamp",): (3, finite(lambda a, b, c: (min(max(a, b), c) or None) if b <= c else None)),
}
CLOSE = {
    **{
        (f"GL.{name}", f"CL.{name.lower()}"): (1, getattr(math, name.lower()))
        for name in (
            "Acos",
            "Asin",
            "Atan",
            "Cos",
            "Cosh",
            "Exp",
            "Log",
            "Sin",
            "Sinh",
            "Tan",
            "Tanh",
        )
    },
    ("GL.Exp2",): (1, math.exp2),
    ("GL.Log2",): (1, math.log2),
    ("GL.InverseSqrt", "CL.rsqrt"): (1, lambda a: 1 / math.sqrt(a)),
    ("GL.Pow", "CL.pow"): (2, lambda a, b: a**b if a > 0 else None),
    ("CL.atan2",): (2, math.atan2),
    ("GL.Fma", "CL.fma"): (3, lambda a, b, c: a * b + c),
    ("CL.mix",): (3, lambda a, b, c: a + (b - a) * c),
}
RELATIONS = {
    "Equal": operator.eq,
    "NotEqual": operator.ne,
    "LessThan": operator.lt,
    "LessThanEqual": operator.le,
    "GreaterThan": operator.gt,
    "GreaterThanEqual": operator.ge,
}


def related(test, if_unordered, a, b):
    return if_unordered if math.isnan(a) or math.isnan(b) else test(a, b)


TESTS = {
    **{(f"FOrd{name}",): (2, partial(related, it, False)) for name, it in RELATIONS.items()},
    **{(f"FUnord{name}",): (2, partial(related, it, True)) for name, it in RELATIONS.items()},
    ("Ordered",): (2, partial(related, lambda a, b: True, False)),
    ("Unordered",): (2, partial(related, lambda a, b: False, True)),
    ("IsNan",): (1, math.isnan),
    ("IsInf",): (1, math.isinf),
    ("IsFinite",): (1, math.isfinite),
}


def probes_of(models, type_, result, tolerance=0.0):
    rng = random.Random(1)
    for names, (count, model) in models.items():
        for name in names:
            body = f"%r = spirv.{name} {', '.join(['%a', '%b', '%c'][:count])} : {type_}"
            wanted = finite(model) if tolerance else model
            yield sampled(rng, body, [type_] * count, result, wanted, tolerance)


@pytest.mark.parametrize("type_", ["f32", "f64", "vector<3xf32>"])
def test_exact_ops(type_):
    flag = shaped(split(type_)[0], "i1")
    check([*probes_of(EXACT, type_, type_), *probes_of(TESTS, type_, flag)])


@pytest.mark.parametrize("release", RUNNERS)
def test_approximate_ops(release):
    """The runners may have different C libraries, and so different last digits."""
    rng, vector = random.Random(2), "vector<3xf64>"
    mix = "%r = spirv.GL.FMix %a : f64, %b : f64, %c : f64 -> f64"
    scale = f"%r = spirv.VectorTimesScalar %a, %b : ({vector}, f64) -> {vector}"
    dot = f"%r = spirv.Dot %a, %b : {vector} -> f64"
    rows = [[samples(rng, vector), samples(rng, vector)] for _ in range(40)]
    check(
        [
            *probes_of(CLOSE, "f32", "f32", 1e-4),
            sampled(
                rng, mix, ["f64"] * 3, "f64", finite(lambda a, b, c: a * (1 - c) + b * c), 1e-9
            ),
            sampled(rng, scale, [vector, "f64"], vector, operator.mul),
            Probe(dot, [vector] * 2, "f64", rows, lambda a, b: sum(map(operator.mul, a, b)), 1e-9),
        ],
        [release],
    )


def test_an_exact_multiple_leaves_no_modulo():
    rows = [[a, b] for a in (6.0, -6.0, 0.0) for b in (3.0, -3.0)]
    check([Probe("%r = spirv.FMod %a, %b : f32", ["f32"] * 2, "f32", rows, lambda *_: 0.0, 1e-30)])


def whole(rounder, least, limit):
    return finite(lambda a: rounder(a) if least <= rounder(a) < limit else None)


def test_conversions():
    table = [
        ("SConvert", "i8", "i64", lambda a: signed(a, 8)),
        ("UConvert", "i16", "i32", int),
        ("SConvert", "i64", "i16", int),
        ("UConvert", "i32", "i8", int),
        ("ConvertSToF", "i32", "f32", lambda a: signed(a, 32)),
        ("ConvertUToF", "i32", "f64", int),
        ("ConvertFToS", "f32", "i16", whole(math.trunc, -(2**15), 2**15)),
        ("ConvertFToU", "f64", "i16", whole(math.trunc, 0, 2**16)),
        ("FConvert", "f32", "f64", float),
        ("FConvert", "f64", "f32", float),
        ("Bitcast", "i32", "f32", lambda a: from_bits(a, "f32")),
    ]
    rng, probes = random.Random(3), []
    for name, source, result, model in table:
        for lanes in 0, 2:
            before, after = shaped(lanes, source), shaped(lanes, result)
            body = f"%r = spirv.{name} %a : {before} to {after}"
            probes.append(sampled(rng, body, [before], after, model))
    check(probes)


def directed(mode, element, exact):
    """The closest float of all that are on the right side."""
    if not math.isfinite(exact) or exact == 0:
        return exact
    near, size = to_bits(exact, element), 2 ** width(element)
    floats = [from_bits((near + step) % size, element) for step in (-1, 0, 1)]
    if mode == "RTP" or (mode == "RTZ" and exact < 0):
        return min(it for it in floats if it >= exact)
    return max(it for it in floats if it <= exact)


def test_conversions_follow_their_rounding_mode():
    rng, probes = random.Random(4), []
    rows = [[samples(rng, "f64")] for _ in range(60)] + [[1e300], [-1e300], [1e-300], [-1e-300]]
    for mode, rounder in {
        "RTZ": math.trunc,
        "RTP": math.ceil,
        "RTN": math.floor,
        "RTE": round,
    }.items():
        decoration = f"{{fp_rounding_mode = #spirv.fp_rounding_mode<{mode}>}}"
        model = float if mode == "RTE" else partial(directed, mode, "f32")
        body = f"%r = spirv.FConvert %a {decoration} : f64 to f32"
        probes.append(Probe(body, ["f64"], "f32", rows, model))
        body = f"%r = spirv.ConvertFToS %a {decoration} : f32 to i32"
        probes.append(sampled(rng, body, ["f32"], "i32", whole(rounder, -(2**31), 2**31)))
    check(probes)
