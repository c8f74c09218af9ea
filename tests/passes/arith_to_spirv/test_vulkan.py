"""Lowered code passes spirv-val, and a Vulkan driver gives the values that the arith code gives."""

import re

import numpy as np
import pytest

from mlir_passes.arith_to_spirv.building import lowers
from passes.arith_to_spirv import programs
from passes.arith_to_spirv.kernels import Kernel, assert_same, modelled, module_of, run
from passes.arith_to_spirv.shaders import gpu_module, shaded
from passes.arith_to_spirv.single_ops import (
    EMULATED,
    NATIVE,
    WIDE,
    binary_kernel,
    borrow_kernel,
    cast_kernel,
    every_pair,
    float_kernels,
    integer_kernels,
)
from support.lavapipe import dispatched, shader_of
from support.lowering import lowered, portably

# Vulkan lets a driver flush denormals, so no input or result here is one.
FLOATS = [*(it for it in programs.FLOATS if it != 6e-8), 1000.0, 65504.0 / 16, 0.3]


def assert_driver_agrees(kernels, *targets):
    expected = run(module_of(kernels, targets[0]), kernels)
    for target in targets:
        assert_same(kernels, shaded(kernels, target), expected, f"on lavapipe with {target}")


def integers(bits):
    values = [*programs.edges(bits), bits - 1]
    return [*integer_kernels(bits, values), cast_kernel(f"i{bits}", WIDE, values)]


def floats(type_):
    column = programs.float_bits(FLOATS, type_)
    negation = Kernel([type_], [f"%r = arith.negf %a0 : {type_}"], [("%r", type_)], [column])
    kernels = [*float_kernels(type_, FLOATS), negation]
    kernels.append(cast_kernel(type_, ["f16", "f32", "f64"], column))
    for name, numbers in (("fptoui", [-0.75, 255.5]), ("fptosi", [-128.5, -1.5, 127.5])):
        column = programs.float_bits([0.0, -0.0, 0.75, 1.0, *numbers], type_)
        kernels.append(cast_kernel(type_, ["i8", "i32", "i64"], column, name))
    return kernels


@pytest.mark.parametrize(
    ("widths", "target"), [((1, 8, 32), EMULATED), ((33, 64), EMULATED), ((8, 16), NATIVE)]
)
def test_each_integer_op_at_the_edges(widths, target):
    assert_driver_agrees([it for bits in widths for it in integers(bits)], target)


@pytest.mark.parametrize("type_", ["f16", "f32", "f64"])
def test_each_float_op_at_the_edges(type_):
    assert_driver_agrees(floats(type_), EMULATED)


def ops_of_23():
    numbers = programs.float_bits([*FLOATS, 1e-40, -1e-40], "f32")
    flush = Kernel(["f32"], ["%r = arith.flush_denormals %a0 : f32"], [("%r", "f32")], [numbers])
    return [flush, borrow_kernel(8), borrow_kernel(32)]


def test_the_ops_that_mlir_23_added():
    """The model, which other tests compare with known values, gives the expected ones."""
    kernels = ops_of_23()
    expected = modelled(portably("arith-to-spirv", module_of(kernels, EMULATED)), kernels, EMULATED)
    assert_same(kernels, shaded(kernels, EMULATED), expected, "on lavapipe")


def test_those_are_all_the_ops():
    """arith.convertf needs bf16, which these targets lack."""
    kernels = [*integers(32), *floats("f32"), *ops_of_23()]
    tried = {re.search(r"arith\.\w+", line)[0] for it in kernels for line in it.body}
    assert set(lowers) - tried == {"arith.constant", "arith.convertf", "arith.remf"}


def test_vectors():
    a, b = (it.reshape(-1, 4) for it in every_pair([*programs.edges(8), 7]))
    kernels = [binary_kernel(programs.TOTAL, "vector<4xi8>", [a, b])]
    a, b = (it.reshape(-1, 2) for it in every_pair(programs.float_bits(FLOATS, "f32")))
    kernels.append(binary_kernel(["addf", "maximumf", "minimumf"], "vector<2xf32>", [a, b]))
    assert_driver_agrees(kernels, EMULATED)


def test_strict_arithmetic_is_not_simplified():
    body = """\
%zero = arith.constant 0.0 : f32
%sum = arith.addf %a0, %a1 : f32
%kept = arith.subf %sum, %a0 : f32
%lost = arith.subf %a1, %kept : f32
%square = arith.mulf %a0, %a0 : f32
%unfused = arith.subf %square, %a1 : f32
%none = arith.subf %a0, %a0 : f32
%one = arith.divf %a0, %a0 : f32
%most = arith.maximumf %a0, %zero : f32
%least = arith.minimumf %a0, %zero : f32
%half = arith.truncf %a0 : f32 to f16
%rounded = arith.extf %half : f16 to f32
%whole = arith.cmpf oeq, %a0, %a0 : f32
%chosen = arith.select %whole, %a1, %zero : f32
%less = arith.cmpf olt, %a0, %a1 : f32
%lesser = arith.select %less, %a0, %a1 : f32""".splitlines()
    results = [(line.split()[0], "i1" if "cmpf" in line else line[-3:]) for line in body[1:]]
    inputs = every_pair(programs.float_bits([*FLOATS, 1e8, 1 + 2**-12, 1 + 2**-11], "f32"))
    assert_driver_agrees([Kernel(["f32"] * 2, body, results, inputs)], EMULATED)


@pytest.mark.parametrize("capabilities", ["Shader", "Shader, Int64"])
def test_upstream_finishes_a_kernel_with_indices(capabilities):
    lines = [
        "%at = gpu.block_id x",
        "%last = arith.constant 3 : index",
        "%mirrored = arith.subi %last, %at : index",
        "%x = memref.load %a[%mirrored] : memref<4xf32>",
        "memref.store %x, %b[%at] : memref<4xf32>",
    ]
    text = gpu_module(capabilities, "%a: memref<4xf32>, %b: memref<4xf32>", lines)
    spirv = lowered("arith-to-spirv", text)
    assert lowered("arith-to-spirv", spirv) == spirv
    numbers = np.arange(4, dtype=np.float32)
    assert dispatched(shader_of(spirv), [numbers, numbers], 4)[1].tolist() == [3, 2, 1, 0]
