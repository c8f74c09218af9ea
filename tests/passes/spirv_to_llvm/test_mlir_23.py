"""The ops, types and constants that MLIR 23 added."""

import math
import random

import pytest

from passes.spirv_to_llvm.probes import Probe, check, sampled
from passes.spirv_to_llvm.test_float_values import extreme, finite, integral, probes_of
from support.lowering import outcome_of, portably
from support.runner import executed
from support.tools import accepted

MATRIX = "!spirv.matrix<2 x vector<3xf32>>"
EXACT = {
    ("GL.Trunc", "CL.trunc"): (1, integral(math.trunc)),
    ("GL.NMax",): (2, extreme(max)),
    ("GL.NMin",): (2, extreme(min)),
    ("GL.NClamp",): (3, lambda a, b, c: (min(max(b, a), c) or None) if b <= c else None),
    ("GL.Step",): (2, lambda edge, a: 0.0 if a < edge else 1.0),
    ("CL.copysign",): (2, finite(math.copysign)),
    ("CL.fmod",): (2, finite(math.fmod)),
}
CLOSE = {
    ("GL.Atan2",): (2, math.atan2),
    ("GL.Degrees",): (1, math.degrees),
    ("GL.Radians",): (1, math.radians),
    ("CL.exp2",): (1, math.exp2),
    ("CL.exp10",): (1, lambda a: 10**a),
    ("CL.log2",): (1, math.log2),
    ("CL.log10",): (1, math.log10),
}


@pytest.mark.parametrize("type_", ["f32", "vector<3xf32>"])
def test_float_values(type_):
    check([*probes_of(EXACT, type_, type_), *probes_of(CLOSE, type_, type_, 1e-5)], ["23"])


def test_other_values():
    rng, least = random.Random(1), 2.0**-126
    numbers = [[it] for it in (0.0, least / 2, least, -least, 1.0, math.inf, math.nan)]
    lanes = [[[a, b]] for a in (0, 1) for b in (0, 1)]
    atomic = """%p = spirv.Variable : !spirv.ptr<i32, Function>
      spirv.AtomicStore <Device> <Release> %p, %a : !spirv.ptr<i32, Function>
      %r = spirv.AtomicLoad <Device> <Acquire> %p : !spirv.ptr<i32, Function>"""
    probes = [
        Probe(
            "%r = spirv.IsNormal %a : f32",
            ["f32"],
            "i1",
            numbers,
            lambda a: least <= abs(a) < math.inf,
        ),
        Probe("%r = spirv.All %a : vector<2xi1>", ["vector<2xi1>"], "i1", lanes, all),
        Probe("%r = spirv.Any %a : vector<2xi1>", ["vector<2xi1>"], "i1", lanes, any),
        sampled(rng, "%r = spirv.CL.clz %a : i32", ["i32"], "i32", lambda a: 32 - a.bit_length()),
        sampled(rng, "%r = spirv.KHR.Expect %a, %b : i32", ["i32"] * 2, "i32", lambda a, _: a),
        sampled(rng, atomic, ["i32"], "i32", lambda a: a),
    ]
    check(probes, ["23"])


def test_constant_structs_and_matrices_can_be_selected():
    pair = f"!spirv.struct<(i32, {MATRIX})>"
    text = f"""func.func @main() {{
      %no = spirv.Constant false
      %a = spirv.Constant [1 : i32, dense<2.0> : {MATRIX}] : {pair}
      %b = spirv.Constant [3 : i32, dense<4.0> : {MATRIX}] : {pair}
      %c = spirv.Select %no, %a, %b : i1, {pair}
      %n = spirv.CompositeExtract %c[0 : i32] : {pair}
      %x = spirv.CompositeExtract %c[1 : i32, 1 : i32, 2 : i32] : {pair}
      vector.print %n : i32
      vector.print %x : f32
      return
    }}"""
    assert executed(portably("spirv-to-llvm", text)) == ["3", "4"]


def test_a_matrix_of_several_numbers_is_left():
    text = f"%0 = spirv.Constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : {MATRIX}"
    (left,) = outcome_of("spirv-to-llvm", text, release="23").left
    assert "in which order" in left.reason


def test_weak_linkage_stays_weak():
    def weak(name):
        linkage = f'#spirv.linkage_attributes<linkage_name = "{name}", linkage_type = <Weak>>'
        return f"{{linkage_attributes = {linkage}}}"

    text = f"""spirv.module Logical GLSL450 {{
      spirv.GlobalVariable @g {weak("g")} : !spirv.ptr<i32, Private>
      spirv.func @f() "None" attributes {weak("f")} {{
        spirv.Return
      }}
    }}"""
    printed = accepted(portably("spirv-to-llvm", text), release="23")
    assert "llvm.mlir.global weak @g" in printed
    assert "llvm.func weak @f" in printed


@pytest.mark.parametrize(("release", "is_left"), [("22", False), ("23", True), ("auto", True)])
def test_an_attribute_that_only_one_release_defines_does_not_take_on_its_meaning(release, is_left):
    text = 'spirv.func @f() "None" attributes {noreturn} {\n  spirv.Return\n}\n'
    assert bool(outcome_of("spirv-to-llvm", text, release=release).left) == is_left
