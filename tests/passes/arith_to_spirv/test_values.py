"""Lowered code gives the values that the arith code gives."""

import random
import re
from itertools import product

import numpy as np
import pytest

from mlir_ir.syntax.edits import applied
from passes.arith_to_spirv import programs
from passes.arith_to_spirv.kernels import (
    Kernel,
    assert_same,
    assert_values_are_kept,
    modelled,
    module_of,
    run,
)
from passes.arith_to_spirv.programs import Program
from support.lowering import lowered, outcome_of
from support.tools import first_errors

NARROW = ["i1", "i2", "i4", "i8", "i16", "i24", "i32", "f16", "f32"]
WIDE = [*NARROW, "i48", "i64", "index", "f64"]
EMULATED = "Shader, Int64, Float16, Float64"
NATIVE = f"{EMULATED}, Int8, Int16"


def every_pair(values):
    return [it.ravel() for it in np.meshgrid(*[np.array(values, np.uint64)] * 2)]


def binary_kernel(names, type_, inputs):
    body, results = [], []
    for n, name in enumerate(names):
        if name in programs.EXTENDED:
            second = "i1" if name == "addui_extended" else type_
            types = f"{type_}, i1" if name == "addui_extended" else type_
            body.append(f"%r{n}, %s{n} = arith.{name} %a0, %a1 : {types}")
            results += [(f"%r{n}", type_), (f"%s{n}", second)]
        else:
            body.append(f"%r{n} = arith.{name} %a0, %a1 : {type_}")
            results.append((f"%r{n}", "i1" if name.startswith("cmp") else type_))
    return Kernel([type_] * 2, body, results, inputs)


def integer_kernels(bits, values):
    """Each op alone, on every pair of the values for which it is defined."""
    type_, (a, b) = f"i{bits}", every_pair(values)
    overflows = (a == 2 ** (bits - 1)) & (b == 2**bits - 1)
    comparisons = [f"cmpi {it}," for it in programs.INTEGER_PREDICATES]
    domains = [
        ([*programs.TOTAL, *programs.EXTENDED, *comparisons], a == a),
        ([it for it in programs.DIVISIONS if it.endswith("ui")], b != 0),
        ([it for it in programs.DIVISIONS if it.endswith("si")], (b != 0) & ~overflows),
        (programs.SHIFTS, b < bits),
    ]
    kernels = [binary_kernel(names, type_, [a[kept], b[kept]]) for names, kept in domains]
    selection = [f"%r = arith.select %a2, %a0, %a1 : {type_}"]
    inputs = [np.tile(a, 2), np.tile(b, 2), np.arange(2, dtype=np.uint64).repeat(len(a))]
    return [*kernels, Kernel([type_, type_, "i1"], selection, [("%r", type_)], inputs)]


def cast_kernel(source, targets, column, only=""):
    pairs = [(name, it) for it in targets for name in programs.casts(source, it) if only in name]
    body = [f"%r{n} = arith.{name} %a0 : {source} to {it}" for n, (name, it) in enumerate(pairs)]
    results = [(f"%r{n}", it) for n, (_, it) in enumerate(pairs)]
    return Kernel([source], body, results, [np.array(column, np.uint64)])


@pytest.mark.parametrize("bits", [1, 4, 8])
def test_each_narrow_op_on_all_its_inputs(bits):
    kernels = [
        *integer_kernels(bits, range(2**bits)),
        cast_kernel(f"i{bits}", WIDE, range(2**bits)),
    ]
    for name, low in (("fptoui", 0), ("fptosi", -(2 ** (bits - 1)))):
        wholes = np.arange(low, low + 2**bits, dtype=float)
        column = programs.float_bits([*wholes, *(wholes + np.copysign(0.75, wholes))], "f32")
        kernels.append(cast_kernel("f32", [f"i{bits}"], column, name))
    assert_values_are_kept(kernels, EMULATED, "Kernel, Int8, Int64, Float16, Float64")


def test_upper_bits_are_tracked_soundly():
    """Each op on operands with each kind of upper bits, and then each way of reading its result."""
    body = [
        *(f"%z{n} = arith.extui %a{n} : i4 to i5" for n in (0, 1)),
        *(f"%s{n} = arith.extsi %a{n} : i4 to i5" for n in (0, 1)),
        *(f"%m{n} = arith.maxui %s{n}, %z{n} : i5" for n in (0, 1)),
        *(f"%u{n} = arith.muli %s{n}, %m{n} : i5" for n in (0, 1)),
    ]
    results = []
    for n, (name, a, b) in enumerate(product(programs.TOTAL, "zsmu", "zsmu")):
        body.append(f"%r{n} = arith.{name} %{a}0, %{b}1 : i5")
        for cast in ("extui", "extsi"):
            body.append(f"%{cast}{n} = arith.{cast} %r{n} : i5 to i32")
            results.append((f"%{cast}{n}", "i32"))
    inputs = every_pair(range(16))
    kernels = [Kernel(["i4"] * 2, body, results, inputs)]
    module = module_of(kernels, EMULATED)
    found = modelled(lowered("arith-to-spirv", module), kernels, EMULATED)
    assert_same(kernels, found, run(module, kernels), "in the model")


def test_each_wider_op_at_the_edges():
    kernels = []
    for bits in (16, 17, 31, 32, 33, 64):
        values = [*programs.edges(bits), bits - 1]
        kernels += [*integer_kernels(bits, values), cast_kernel(f"i{bits}", WIDE, values)]
    assert_values_are_kept(kernels, EMULATED, "Int16, Int64, Float16, Float64")


def test_each_float_op_on_zeros_infinities_and_nan():
    comparisons = [f"cmpf {it}," for it in programs.FLOAT_PREDICATES]
    kernels = []
    for type_ in ("f16", "f32", "f64"):
        a, b = every_pair(programs.float_bits(programs.FLOATS, type_))
        kernels.append(binary_kernel([*programs.FLOAT_OPS[:-2], *comparisons], type_, [a, b]))
        sign = np.uint64(2 ** (int(type_[1:]) - 1))
        decided = ((a | b) != sign) | (a == b)
        kernels.append(binary_kernel(["maxnumf", "minnumf"], type_, [a[decided], b[decided]]))
    assert_values_are_kept(
        kernels, *(f"{it}Float16, Float64" for it in ("Shader, ", "Kernel, ", ""))
    )


def test_half_floats_are_bitcast_without_int16():
    bits = np.arange(0, 2**16, 37, dtype=np.uint64)[:1500]
    bits = bits[bits & np.uint64(0x7C00) != 0x7C00][:1200]
    kernels = []
    for form, shape in (("{}", (-1,)), ("vector<3x{}>", (-1, 3))):
        integer, half = form.format("i16"), form.format("f16")
        kernels.append(cast_kernel(integer, [half], bits.reshape(shape), "bitcast"))
        kernels.append(cast_kernel(half, [integer], bits.reshape(shape), "bitcast"))
    assert_values_are_kept(kernels, EMULATED, NATIVE)


def test_the_remainder_of_the_minimum_by_minus_one_is_zero():
    """LLVM's own remainder is undefined here, so the expected value is written out."""
    inputs = [np.array([it], np.uint64) for it in (2**31, 2**32 - 1)]
    kernels = [binary_kernel(["remsi"], "i32", inputs)]
    spirv = lowered("arith-to-spirv", module_of(kernels, "Kernel"))
    assert modelled(spirv, kernels, "Kernel") == [[[0]]]
    assert run(lowered("spirv-to-llvm", spirv), kernels) == [[[0]]]


def random_kernels(seed, elements, shapes, steps=30):
    chosen = random.Random(seed)
    return [
        Program(f"{seed} {n}", chosen.sample(elements, 4), lanes).kernel(steps)
        for n, lanes in enumerate(shapes)
    ]


@pytest.mark.parametrize("model", ["Shader", "Kernel"])
@pytest.mark.parametrize("int64", [True, False])
def test_random_programs(model, int64):
    emulated = f"{model}, Float16" + ", Int64, Float64" * int64
    kernels = random_kernels(emulated, WIDE if int64 else NARROW, [0, 0, 0, 0, 0, 1, 2, 3])
    assert_values_are_kept(kernels, emulated, f"{emulated}, Int8, Int16")


def test_random_programs_on_long_vectors():
    kernels = random_kernels(1, NARROW, [8, 16], steps=12)
    assert_values_are_kept(kernels, "Kernel, Vector16, Float16")


@pytest.mark.parametrize("seed", range(2))
def test_one_op_at_a_time_in_any_order(seed):
    kernels = random_kernels(seed, ["i1", "i4", "i8", "i16", "i32", "index", "f32"], [0, 0, 2], 8)
    steps, chosen = [module_of(kernels, EMULATED)], random.Random(seed)
    while starts := [it.start() for it in re.finditer(r"%\S+ = arith\.", steps[-1])]:
        start = chosen.choice(starts)
        outcome = outcome_of("arith-to-spirv", steps[-1], span=(start, start + 1))
        assert outcome.edits, outcome
        steps.append(applied(steps[-1], outcome.edits))
    assert not any(first_errors(steps))
    expected = run(steps[0], kernels)
    assert_same(kernels, modelled(steps[-1], kernels, EMULATED), expected, "in the model")
    for text in (steps[len(steps) // 2], steps[-1]):
        assert_same(kernels, run(lowered("spirv-to-llvm", text), kernels), expected, "when run")
