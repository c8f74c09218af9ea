"""Kernels that try each op alone."""

import numpy as np

from passes.arith_to_spirv import programs
from passes.arith_to_spirv.kernels import Kernel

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


def borrow_kernel(bits):
    body = [f"%r, %s = arith.subui_extended %a0, %a1 : i{bits}, i1"]
    inputs = every_pair(range(2**bits) if bits < 8 else programs.edges(bits))
    return Kernel([f"i{bits}"] * 2, body, [("%r", f"i{bits}"), ("%s", "i1")], inputs)


def cast_kernel(source, targets, column, only=""):
    pairs = [(name, it) for it in targets for name in programs.casts(source, it) if only in name]
    body = [f"%r{n} = arith.{name} %a0 : {source} to {it}" for n, (name, it) in enumerate(pairs)]
    results = [(f"%r{n}", it) for n, (_, it) in enumerate(pairs)]
    return Kernel([source], body, results, [np.array(column, np.uint64)])


def float_kernels(type_, values):
    """Each binary op that every target has. Of two zeros, maxnumf and minnumf may give either."""
    comparisons = [f"cmpf {it}," for it in programs.FLOAT_PREDICATES]
    a, b = every_pair(programs.float_bits(values, type_))
    decided = ((a | b) != np.uint64(2 ** (int(type_[1:]) - 1))) | (a == b)
    return [
        binary_kernel([*programs.FLOAT_OPS[:-2], *comparisons], type_, [a, b]),
        binary_kernel(programs.FLOAT_OPS[-2:], type_, [a[decided], b[decided]]),
    ]
