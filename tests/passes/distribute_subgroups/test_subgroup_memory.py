"""Subgroups leave memory as their workgroup did, in whichever order they run between barriers."""

import pytest

from mlir_ir.syntax.edits import applied
from support.lowering import lowered, outcome_of
from support.machine import assert_same_memory_by_subgroups
from support.workgroup_kernels import SUBGROUPS, WorkgroupKernel

each_release = pytest.mark.parametrize("release", ["22", "23"])

HEAD = """
#l = #xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>
#rows = #xegpu.layout<sg_layout = [8, 1], sg_data = [2, 32]>
#shared = #xegpu.layout<sg_layout = [2, 4], sg_data = [16, 32]>
#line = #xegpu.layout<sg_layout = [8], sg_data = [2]>
!a = memref<64x64xf32>
!d = !xegpu.tensor_desc<32x32xf32>
!v = vector<32x32xf32>
func.func @f(%a: !a, %h: memref<64x64xf16>, %flat: memref<256xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %d = xegpu.create_nd_tdesc %a : !a -> !d
"""
LINE = """
  %at = vector.step : vector<32xindex>
  %on = arith.constant dense<true> : vector<32xi1>
  %x = xegpu.load %flat[%at], %on {layout = #line}
    : memref<256xf32>, vector<32xindex>, vector<32xi1> -> vector<32xf32>
"""
STORE_LINE = """
  xegpu.store %y, %flat[%at], %on
    : vector<32xf32>, memref<256xf32>, vector<32xindex>, vector<32xi1>
"""
DOUBLED = """
  %x = xegpu.load_nd %d[0, 0] {layout = #shared} : !d -> !v
  %y = arith.addf %x, %x : !v
  xegpu.store_nd %y, %d[0, 0] : !v, !d
"""
BODIES = {
    "a shared tile is doubled once": DOUBLED,
    "so is one with no layout": DOUBLED.replace("{layout = #shared}", "")
    + "xegpu.prefetch_nd %d[0, 0] {layout = #l} : !d",
    "a transposed load": """
  %x = xegpu.load_nd %d[1, %n] <{transpose = array<i64: 1, 0>, layout = #l}> : !d -> !v
  xegpu.store_nd %x, %d[0, 0] : !v, !d""",
    "a packed operand": """
  %e = xegpu.create_nd_tdesc %h : memref<64x64xf16> -> !xegpu.tensor_desc<32x32xf16>
  %p = xegpu.load_nd %e[0, 0] : !xegpu.tensor_desc<32x32xf16> -> vector<32x32xf16>
  %q = xegpu.load_nd %e[%n, 2] <{packed}> : !xegpu.tensor_desc<32x32xf16> -> vector<16x32x2xf16>
  %x = xegpu.dpas %p, %q : vector<32x32xf16>, vector<16x32x2xf16> -> !v
  xegpu.store_nd %x, %d[0, 0] {layout = #l} : !v, !d""",
    "factors with smaller grids": """
  %p = xegpu.load_nd %d[0, 0] {layout = #xegpu.layout<sg_layout = [2, 1], sg_data = [16, 32]>}
    : !d -> !v
  %q = xegpu.load_nd %d[%n, 0] : !d -> !v
  %x = xegpu.dpas %p, %q {layout_a = #xegpu.layout<sg_layout = [2, 1], sg_data = [16, 32]>,
    layout_cd = #xegpu.layout<sg_layout = [2, 4], sg_data = [16, 8]>} : !v, !v -> !v
  xegpu.store_nd %x, %d[0, 0] : !v, !d""",
    "only one factor cuts K": """
  %p = xegpu.load_nd %d[0, 0] {layout = #xegpu.layout<sg_layout = [8, 1], sg_data = [2, 16]>}
    : !d -> !v
  %q = xegpu.load_nd %d[%n, 0] : !d -> !v
  %x = xegpu.dpas %p, %q {layout_cd = #rows} : !v, !v -> !v
  xegpu.store_nd %x, %d[0, 0] : !v, !d""",
    "chunks": """
  %at = arith.constant dense<[0, 8, 16, 24, 40, 32, 56, 48]> : vector<8xindex>
  %on = vector.create_mask %n : vector<8xi1>
  %x = xegpu.load %flat[%at], %on
    <{chunk_size = 4, layout = #xegpu.layout<sg_layout = [8, 1], sg_data = [1, 4]>}>
    : memref<256xf32>, vector<8xindex>, vector<8xi1> -> vector<8x4xf32>
  %y = arith.addf %x, %x : vector<8x4xf32>
  xegpu.store %y, %flat[%at], %on <{chunk_size = 4}>
    : vector<8x4xf32>, memref<256xf32>, vector<8xindex>, vector<8xi1>""",
    "a line is summed": LINE
    + """
  %sum = vector.reduction <add>, %x : vector<32xf32> into f32
  %y = vector.broadcast %sum : f32 to vector<32xf32>"""
    + STORE_LINE,
    "a line of bits changes hands": LINE
    + """
  %two = arith.constant dense<2.0> : vector<32xf32>
  %big = arith.cmpf ogt, %x, %two : vector<32xf32>
  %moved = xegpu.convert_layout %big <{input_layout = #line,
    target_layout = #xegpu.layout<sg_layout = [8], sg_data = [4]>}> : vector<32xi1>
  %nine = arith.constant dense<9.0> : vector<32xf32>
  %y = arith.select %moved, %two, %nine : vector<32xi1>, vector<32xf32>"""
    + STORE_LINE,
    "dimensions are split and joined": """
  %x = xegpu.load_nd %d[0, 0] {layout = #rows} : !d -> !v
  %cube = vector.shape_cast %x : !v to vector<32x4x8xf32>
  %turned = vector.transpose %cube, [0, 2, 1] : vector<32x4x8xf32> to vector<32x8x4xf32>
  %y = vector.shape_cast %turned : vector<32x8x4xf32> to !v
  xegpu.store_nd %y, %d[0, 0] : !v, !d""",
    "a while loop carries a descriptor": """
  %zero = arith.constant dense<0.0> : !v
  %r:3 = scf.while (%i = %c0, %sum = %zero, %e = %d) : (index, !v, !d) -> (index, !v, !d) {
    %x = xegpu.load_nd %e[%i, 0] {layout = #l} : !d -> !v
    %next = arith.addf %sum, %x : !v
    %more = arith.cmpi slt, %i, %n : index
    scf.condition(%more) %i, %next, %e : index, !v, !d
  } do {
  ^bb0(%j: index, %total: !v, %f: !d):
    xegpu.store_nd %total, %f[1, %j] : !v, !d
    %k = arith.addi %j, %c1 : index
    scf.yield %k, %total, %f : index, !v, !d
  }
  xegpu.store_nd %r#1, %d[0, 0] : !v, !d""",
    "a loop states its layout": """
  %x = xegpu.load_nd %d[0, 0] : !d -> !v
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%y = %x) -> (!v) {
    xegpu.store_nd %y, %d[%i, %i] : !v, !d
    %z = arith.addf %y, %x : !v
    scf.yield %z : !v
  } {layout_result_0 = #l}""",
}

OF_RELEASE = {
    "22": """
  %e = xegpu.create_nd_tdesc %a : !a
    -> !xegpu.tensor_desc<16x32xf32, #xegpu.block_tdesc_attr<array_length = 2>>
  %x = xegpu.load_nd %e[%n, 0] {layout = #rows}
    : !xegpu.tensor_desc<16x32xf32, #xegpu.block_tdesc_attr<array_length = 2>>
    -> vector<2x16x32xf32>
  %zero = arith.constant dense<0.0> : vector<16x32xf32>
  %y = vector.multi_reduction <add>, %x, %zero [0] : vector<2x16x32xf32> to vector<16x32xf32>
  %f = xegpu.create_nd_tdesc %a : !a -> !xegpu.tensor_desc<16x32xf32>
  xegpu.store_nd %y, %f[0, 0] : vector<16x32xf32>, !xegpu.tensor_desc<16x32xf32>""",
    "23": """
  %x = xegpu.load_nd %d[0, 0] {layout = #l} : !d -> !v
  %p = arith.constant dense<2.0> : vector<32x64xf8E5M2>
  %q = arith.constant dense<1.0> : vector<64x32xf8E5M2>
  %s = arith.constant dense<2.0> : vector<32x2xf8E8M0FNU>
  %t = arith.constant dense<4.0> : vector<2x32xf8E8M0FNU>
  %y = xegpu.dpas_mx %p, %q, %x scale_a = %s scale_b = %t
    : (vector<32x64xf8E5M2>, vector<64x32xf8E5M2>, !v, vector<32x2xf8E8M0FNU>,
      vector<2x32xf8E8M0FNU>) -> !v
  xegpu.store_nd %y, %d[0, 0] : !v, !d""",
}


def history(text, release):
    distributed = lowered("distribute-subgroups", text, release=release)
    assert "sg_layout" not in distributed[distributed.index(".func") :]
    unrolled = outcome_of("unroll", distributed, release=release)
    assert not unrolled.failure
    return [text, distributed, applied(distributed, unrolled.edits)]


@each_release
def test_random_kernels(release):
    histories = [history(WorkgroupKernel(seed, release).text, release) for seed in range(12)]
    assert_same_memory_by_subgroups(histories, SUBGROUPS, release)


@each_release
def test_what_random_kernels_lack(release):
    bodies = [*BODIES.values(), OF_RELEASE[release]]
    histories = [history(f"{HEAD}{body}\n  return\n}}\n", release) for body in bodies]
    assert_same_memory_by_subgroups(histories, SUBGROUPS, release)


def test_a_missing_barrier_shows():
    before, after, _ = history(f"{HEAD}{DOUBLED}\n  return\n}}\n", "22")
    with pytest.raises(AssertionError):
        assert_same_memory_by_subgroups([[before, after.replace("gpu.barrier", "")]], 8, "22")
