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
    checksum,
    modelled,
    module_of,
    run,
)
from passes.arith_to_spirv.programs import Program
from passes.arith_to_spirv.single_ops import (
    EMULATED,
    NARROW,
    NATIVE,
    WIDE,
    binary_kernel,
    borrow_kernel,
    cast_kernel,
    every_pair,
    float_kernels,
    integer_kernels,
)
from support.lowering import outcome_of, portably
from support.tools import first_errors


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
    found = modelled(portably("arith-to-spirv", module), kernels, EMULATED)
    assert_same(kernels, found, run(module, kernels), "in the model")


def test_each_wider_op_at_the_edges():
    kernels = []
    for bits in (16, 17, 31, 32, 33, 64):
        values = [*programs.edges(bits), bits - 1]
        kernels += [*integer_kernels(bits, values), cast_kernel(f"i{bits}", WIDE, values)]
    assert_values_are_kept(kernels, EMULATED, "Int16, Int64, Float16, Float64")


def test_each_float_op_on_zeros_infinities_and_nan():
    kernels = [
        it for type_ in ("f16", "f32", "f64") for it in float_kernels(type_, programs.FLOATS)
    ]
    assert_values_are_kept(
        kernels, *(f"{it}Float16, Float64" for it in ("Shader, ", "Kernel, ", ""))
    )


def test_the_float_remainder_outside_shaders():
    kernels = [
        binary_kernel(["remf"], type_, every_pair(programs.float_bits(programs.FLOATS, type_)))
        for type_ in ("f16", "f32", "f64")
    ]
    assert_values_are_kept(kernels, "Kernel, Float16, Float64")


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
    spirv = portably("arith-to-spirv", module_of(kernels, "Kernel"))
    assert modelled(spirv, kernels, "Kernel") == [[[0]]]
    assert run(portably("spirv-to-llvm", spirv), kernels) == [[[0]]]


def test_subtraction_with_a_borrow():
    kernels = [borrow_kernel(bits) for bits in (1, 4, 16, 32, 33, 64)]
    assert_values_are_kept(kernels, EMULATED, releases=["23"])


@pytest.mark.parametrize(("bits", "fraction"), [(16, 10), (32, 23), (64, 52)])
def test_denormals_flush_to_a_zero_of_their_sign(bits, fraction):
    least, sign, infinity = 1 << fraction, 1 << bits - 1, (1 << bits - 1) - (1 << fraction)
    pairs = [(0, 0), (1, 0), (least - 1, 0), (least, least), (infinity, infinity)]
    given, wanted = (
        np.array([*it, *(n | sign for n in it)], np.uint64) for it in zip(*pairs, strict=True)
    )
    body = [f"%r = arith.flush_denormals %a0 : f{bits}"]
    kernels = [Kernel([f"f{bits}"], body, [("%r", f"f{bits}")], [given])]
    spirv = portably("arith-to-spirv", module_of(kernels, EMULATED))
    assert modelled(spirv, kernels, EMULATED) == [[checksum(wanted)]]
    assert run(portably("spirv-to-llvm", spirv), kernels) == [[checksum(wanted)]]


def test_conversions_between_the_half_floats():
    body = [
        "%half = arith.bitcast %a0 : i16 to f16",
        "%brain = arith.bitcast %a0 : i16 to bf16",
        "%to_brain = arith.convertf %half : f16 to bf16",
        "%to_half = arith.convertf %brain : bf16 to f16",
        "%r = arith.extf %to_brain : bf16 to f32",
    ]
    inputs = [np.arange(0, 2**16, 7, dtype=np.uint64)]
    kernels = [Kernel(["i16"], body, [("%r", "f32"), ("%to_half", "f16")], inputs)]
    module = module_of(kernels, "Kernel, Int16, Float16, BFloat16TypeKHR")
    found = run(portably("arith-to-spirv,spirv-to-llvm", module), kernels)
    assert_same(kernels, found, run(module, kernels, ["23"]), "when run")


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
    while starts := [
        it.start() for it in re.finditer(r"%\S+ = arith\.(?!index_cast .*i64)", steps[-1])
    ]:
        start = chosen.choice(starts)
        outcome = outcome_of("arith-to-spirv", steps[-1], span=(start, start + 1))
        assert outcome.edits, outcome
        steps.append(applied(steps[-1], outcome.edits))
    assert not any(first_errors(steps))
    expected = run(steps[0], kernels)
    assert_same(kernels, modelled(steps[-1], kernels, EMULATED), expected, "in the model")
    for text in (steps[len(steps) // 2], steps[-1]):
        assert_same(kernels, run(portably("spirv-to-llvm", text), kernels), expected, "when run")
