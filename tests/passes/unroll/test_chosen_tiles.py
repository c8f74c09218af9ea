"""The tiles that unroll chooses when it has neither `inst_data` nor a size."""

import re
from collections import Counter

import pytest

from passes.unroll.snippets import ARRAY, PLAIN, X, create, desc, kernel, layout, load
from support.lowering import lowered, outcome_of
from support.tools import accepted

TO_XEVM = "--gpu-lower-to-xevm-pipeline=xegpu-op-level=subgroup binary-format=llvm"


def gemm(m, n, k, element="f16", total="f32", target=""):
    a, b, c = f"{m}x{k}x{element}", f"{k}x{n}x{element}", f"{m}x{n}x{total}"
    given, sums = f"memref<256x256x{element}>", f"memref<256x256x{total}>"
    return f"""\
gpu.module @m {target} {{
  gpu.func @f(%a: {given}, %b: {given}, %c: {sums}) kernel {{
    %c0 = arith.constant 0 : index
    %step = arith.constant {k} : index
    %end = arith.constant 256 : index
    %ta = xegpu.create_nd_tdesc %a : {given} -> {desc(a)}
    %tb = xegpu.create_nd_tdesc %b : {given} -> {desc(b)}
    %tc = xegpu.create_nd_tdesc %c : {sums} -> {desc(c)}
    %start = xegpu.load_nd %tc[0, 0] : {desc(c)} -> vector<{c}>
    %sum = scf.for %k = %c0 to %end step %step iter_args(%acc = %start) -> vector<{c}> {{
      %va = xegpu.load_nd %ta[0, %k] : {desc(a)} -> vector<{a}>
      %vb = xegpu.load_nd %tb[%k, 0] : {desc(b)} -> vector<{b}>
      %next = xegpu.dpas %va, %vb, %acc : vector<{a}>, vector<{b}>, vector<{c}> -> vector<{c}>
      scf.yield %next : vector<{c}>
    }}
    xegpu.store_nd %sum, %tc[0, 0] : vector<{c}>, {desc(c)}
    gpu.return
  }}
}}
"""


def tiles(text, op):
    return Counter(re.findall(rf"xegpu\.{op} .*vector<(\w+)>", text))


@pytest.mark.parametrize("release", ["22", "23"])
def test_a_gemm_gets_the_largest_tiles_and_reaches_xevm(release):
    text = lowered("unroll", gemm(32, 64, 32), release=release)
    # C shares its descriptor with a store, which has at most 8 rows.
    assert tiles(text, "load_nd") == {"32x16xf16": 6, "8x16xf32": 16}
    assert tiles(text, "dpas") == {"8x16xf32": 32}
    assert "insert_strided_slice" not in text
    assert lowered("unroll", text, release=release) == text
    accepted(text, TO_XEVM, release=release)


def test_b_is_loaded_as_its_dpas_takes_it():
    loads = tiles(lowered("unroll", gemm(16, 32, 64, "i8", "i32")), "load_nd")
    assert loads == {"16x32xi8": 2, "32x16xi8": 4, "8x16xi32": 4}


def test_what_the_hardware_can_execute_stays():
    array = load(desc("32x16xf16", ARRAY), "vector<2x32x16xf16>", source="%h")
    for text in (kernel(*array), gemm(8, 16, 16), gemm(8, 16, 32, "i8", "i32")):
        assert lowered("unroll", text) == text


def test_a_load_and_a_store_each_get_their_own_size():
    store = create(PLAIN).replace("%t", "%u"), f"xegpu.store_nd %w, %u[0, 0] : {X}, {PLAIN}"
    text = lowered("unroll", kernel(*load(PLAIN), f"%w = arith.negf %v : {X}", *store))
    assert tiles(text, "load_nd") == {"16x16xf32": 2}
    assert tiles(text, "store_nd") == {"8x16xf32": 4}
    assert "insert_strided_slice" not in text


def test_a_dpas_is_not_as_large_as_the_inst_data_of_its_loads():
    text = gemm(32, 16, 32).replace(desc("32x32xf16"), desc("32x32xf16", layout(16, 32)))
    assert tiles(lowered("unroll", text), "dpas") == {"8x16xf32": 8}


def test_no_size_is_guessed_for_an_unknown_chip():
    outcome = outcome_of("unroll", gemm(32, 64, 32, target='[#xevm.target<chip = "dg2">]'))
    assert not outcome.edits
    assert "the limits of dg2 are not known" in outcome.left[0].reason


def test_an_op_that_keeps_its_inst_data_is_reported():
    stated = f"{{layout_result_0 = {layout(8, 16)}}}"
    text = kernel(
        f"%gone = arith.constant {stated} dense<1.0> : {X}",
        f"%whole = arith.constant {stated} dense<2.0> : {X}",
        f"%v = arith.addf %gone, %whole {stated} : {X}",
        f"%w = vector.bitcast %whole {stated} : {X} to vector<16x32xi32>",
    )
    left = outcome_of("unroll", text).left
    assert [it.start for it in left] == [text.index("%whole ="), text.index("%w =")]
    assert all("keeps its inst_data" in it.reason for it in left)
