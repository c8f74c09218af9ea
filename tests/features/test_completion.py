import re

import pytest

from mlir_analyzer.features.completion import complete
from mlir_analyzer.features.lookup.visible import MOST
from mlir_analyzer.features.syntax.hand_written import OPS
from mlir_analyzer.features.syntax.templates import template_of
from mlir_ir.ods.registry import bundled
from support.ranges import marked
from support.tools import accepted

KERNEL = """#layout = #xegpu.layout<inst_data = [8, 16]>
#map = affine_map<(i) -> (i)>
!tile = !xegpu.tensor_desc<16x16xf16, #layout>
gpu.module @kernels {
  gpu.func @inner() kernel { gpu.return }
}
func.func private @helper(f32) -> f32
func.func @f(%tile: !tile, %m: memref<4xf32>, %x: f32, %wide: f64, %i: index, %flag: i1) {
  scf.execute_region {
    %hidden = arith.constant 0 : index
    scf.yield
  }
  %pair:2 = "a.b"() : () -> (i8, i16)
  HERE
  %later = arith.constant 0 : index
  cf.br ^exit
^exit:
  return
}
"""


def offered(line):
    document, cursor, _ = marked(KERNEL.replace("HERE", line))
    span, items, _ = complete(document, cursor)
    word = document.source.slice(*span)
    return [item for item in items if item.label.startswith(word)]


def labels(line):
    return [item.label for item in offered(line)]


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("%v = xegpu.load_§", ["xegpu.load_matrix", "xegpu.load_nd"]),
        ("xeg§", ["xegpu"]),
        ("ret§", ["return"]),
        ('%v = "arith.subf§', ["arith.subf"]),
        ("scf.if %flag { arith.subf§ }", ["arith.subf"]),
        ("scf.if %flag {\n    xeg§\n  }", ["xegpu"]),
        ("other.op {\n    xeg§\n  }", ["xegpu"]),
        ("%v = xegpu.dpas %x,\n    %x, %w§", ["%wide"]),
        ("%v = xegpu.load_nd §", ["%tile"]),
        ("%v = xegpu.load_nd %tile[0, %§", ["%i"]),
        ("%v = arith.addf %wide, %§", ["%wide", "%x"]),
        ("%v = arith.addf %§, %wide : f64", ["%wide"]),
        ("%v = memref.load %§", ["%m"]),
        ("scf.for %k = %i to %i §", ["step"]),
        ("%v = arith.cmpf §", ["false", "oeq"]),
        ("%v = arith.addf %x, %x fastmath<nn§", ["nnan"]),
        ("%v = vector.reduction §", ["<add>"]),
        ("%v = xegpu.load_nd %tile[0, 0] : §", ["!tile"]),
        ("%v = xegpu.load_nd %tile[0, 0]\n    : !tile ->\n  §", ["vector<16x16xf16>"]),
        ("%v = xegpu.load_nd %tile <{packed}> : !tile -> v§", ["vector<8x16x2xf16>"]),
        ("func.call @g(%x, %i) : (f32, §", ["index"]),
        ("%v = other.op %x : vector<4x?xb§", ["bf16"]),
        ("%v = other.op : !xegpu.t§", ["!xegpu.tensor_desc"]),
        ("%v = other.op : !xegpu.tensor_desc<8xf32, §", ["#layout", "#xegpu.layout"]),
        ("%v = xegpu.load_nd %tile[0, 0] <{§", ["packed", "transpose", "l1_hint"]),
        ("%v = xegpu.load_nd %tile[0, 0] <{packed, §}> : !tile -> i8", ["transpose"]),
        ("%v = xegpu.dpas %x, %x {§", ["layout_a", "layout_b", "layout_cd"]),
        ("%v = xegpu.load_nd %tile <{l2_hint = §}>", ["#xegpu.cache_hint<cached>"]),
        ("%v = xegpu.load_nd %tile <{l2_hint = #xegpu.cache_hint<w§", ["write_back"]),
        ("%v = xegpu.load_nd %tile <{layout = #§}>", ["#layout"]),
        ("other.op {a = #xegpu.layout<sg_layout = [1], §>}", ["sg_data", "inst_data"]),
        ("other.op {a = #xegpu.block_tdesc_attr<memory_space = §", ["global", "slm"]),
        ("other.op {a = #xegpu.block_tdesc_attr<boundary_check = §", ["true", "false"]),
        ("other.op {a = #xegpu.mem_layout<§", ["stride", "block"]),
        ("other.op {a = #xegpu<fence_scope §", ["workgroup", "gpu"]),
        ("call @h§", ["@helper"]),
        ("gpu.launch_func @kernels::@§", ["@inner"]),
        ("cf.br ^§", ["^exit"]),
    ],
)
def test_what_comes_first(line, first):
    assert labels(line)[: len(first)] == first


def test_only_values_in_scope_are_offered():
    arguments = {"%tile", "%m", "%x", "%wide", "%i", "%flag"}
    assert set(labels("%own = other.op %§")) == {*arguments, "%pair#0", "%pair#1"}


@pytest.mark.parametrize(
    "line",
    ["// xegpu.§", 'other.op "text %§', "%§", "%a, %§", "scf.for %§", "other.op : vector<4§"],
)
def test_nothing_is_offered(line):
    assert labels(line) == []


def test_an_op_that_has_its_operands_gets_only_its_name():
    assert [it.snippet for it in offered("%v = arith.subf§ %x, %x : f32")] == [""]


@pytest.mark.parametrize(
    ("results", "name", "fillings"),
    [
        ("%v = ", "xegpu.load_nd", ["%tile", "0, 0", "!tile", "vector<16x16xf16>"]),
        ("%v = ", "arith.cmpf", ["olt", "%x", "%x", "f32"]),
        ("%v = ", "memref.subview", ["%m", "0", "2", "1", "memref<4xf32>", "memref<2xf32>"]),
        ("%v = ", "func.call", ["helper", "%x", "f32", "f32"]),
        ("%v = ", "vector.transfer_read", ["%m", "%i", "%x", "memref<4xf32>", "vector<4xf32>"]),
        ("", "scf.for", ["%k", "%i", "%i", "%i", ""]),
        ("", "xegpu.fence", ["slm", "workgroup"]),
    ],
)
def test_a_filled_snippet_is_valid(results, name, fillings):
    snippet = next(it.snippet for it in offered(f"{results}{name}§") if it.label == name)
    stop = re.compile(r"\$\{(\d+)[:|][^}]*\}|\$(\d+)")
    assert len(stop.findall(snippet)) == len(fillings)
    filled = stop.sub(lambda match: fillings[int(match[1] or match[2]) - 1], snippet)
    accepted(KERNEL.replace("HERE", results + filled).replace("2xf32>", "2xf32, strided<[1]>>"))


def test_a_huge_function_offers_near_values_and_finds_far_ones_by_name():
    body = "".join(f"%v{n} = arith.negf %x : f32\n" for n in range(2_000))
    near = labels(f"{body}%r = arith.negf %§")
    assert near[0] == "%v1999"
    assert len(near) < 2 * MOST
    assert "%v1000" in labels(f"{body}%r = arith.negf %v100§")


def test_every_hand_written_template_is_for_an_op():
    assert all(template_of(bundled().op(name)) for name in OPS)
