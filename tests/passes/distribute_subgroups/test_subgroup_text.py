"""What distribute-subgroups writes, what it refuses, and what the editor shows of its layouts."""

import re

import pytest

from mlir_analyzer.features.hover import hover
from mlir_analyzer.features.inlay_hints import hints
from mlir_analyzer.features.layout_picture import picture_at
from mlir_analyzer.features.lowerings import offers
from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import Options, lower_in_turn
from mlir_passes.registry import lowering_named
from support.findings import pinned
from support.lowering import lowered, outcome_of
from support.paths import ROOT
from support.tools import accepted
from support.workgroup_kernels import WorkgroupKernel

NAME = "distribute-subgroups"
LOAD = "%x = xegpu.load_nd %d[%n, 0] {layout = #l} : !d -> !v"


def kernel(*lines):
    body = "\n    ".join(lines)
    return f"""#l = #xegpu.layout<sg_layout = [2, 4], sg_data = [32, 16], inst_data = [8, 16]>
#rows = #xegpu.layout<sg_layout = [8, 1], sg_data = [8, 64]>
!d = !xegpu.tensor_desc<64x64xf32>
!v = vector<64x64xf32>
gpu.module @m {{
  gpu.func @f(%a: memref<256x256xf32>, %n: index) kernel {{
    %d = xegpu.create_nd_tdesc %a : memref<256x256xf32> -> !d
    {body}
    gpu.return
  }}
}}
"""


def test_the_manuals_example():
    manual = (ROOT / "docs/lowerings/distribute-subgroups.md").read_text()
    before, after = re.findall(r"```mlir\n(.*?)```", manual, re.DOTALL)
    assert lowered(NAME, before) == after


def test_offsets_are_computed_once_and_outside_loops():
    text = kernel(
        "%c0 = arith.constant 0 : index",
        "%c64 = arith.constant 64 : index",
        "scf.for %k = %c0 to %n step %c64 {",
        "  %x = xegpu.load_nd %d[%n, %k] {layout = #l} : !d -> !v",
        "  xegpu.store_nd %x, %d[%n, %k] : !v, !d",
        "}",
    )
    outside, inside = lowered(NAME, text).split("scf.for")
    assert "%n_sg_row = arith.addi %n, %sg_row_x32" in outside
    assert re.findall(r"(%\w+) = arith", inside) == ["%k_sg_col"]
    assert "gpu.barrier" not in outside + inside


@pytest.mark.parametrize(
    ("place", "barriers"), [("[%n, 0]", 0), ("[%n, 64]", 0), ("[%n, 16]", 1), ("[0, 0]", 1)]
)
def test_a_store_waits_only_for_what_others_may_read(place, barriers):
    text = kernel(LOAD, f"xegpu.store_nd %x, %d{place} : !v, !d")
    assert lowered(NAME, text).count("gpu.barrier") == barriers


@pytest.mark.parametrize(("threads", "barriers"), [(128, 0), (256, 1)])
def test_a_larger_launch_shares_the_tiles(threads, barriers):
    host = f"""func.func @main(%a: memref<256x256xf32>, %n: index) {{
  %one = arith.constant 1 : index
  %size = arith.constant {threads} : index
  gpu.launch_func @m::@f blocks in (%n, %n, %n) threads in (%size, %one, %one)
    args(%a : memref<256x256xf32>, %n : index)
  return
}}"""
    text = kernel(LOAD, "xegpu.store_nd %x, %d[%n, 0] : !v, !d") + host
    text = text.replace("gpu.module", "module attributes {gpu.container_module} {\ngpu.module")
    assert lowered(NAME, f"{text}\n}}").count("gpu.barrier") == barriers


def test_a_constant_serves_each_layout_and_what_needs_it_whole():
    text = kernel(
        "%zero = arith.constant dense<0.0> : !v",
        "xegpu.store_nd %zero, %d[0, 0] {layout = #l} : !v, !d",
        "xegpu.store_nd %zero, %d[64, 0] {layout = #rows} : !v, !d",
        "%corner = vector.extract %zero[0, 0] : f32 from !v",
    )
    after = lowered(NAME, text)
    assert sorted(re.findall(r"(%zero\w*) = ", after)) == ["%zero", "%zero_32x16", "%zero_8x64"]
    assert "%corner = vector.extract %zero[0, 0] : f32 from !v" in after


REFUSED = {
    "two layouts": (
        [LOAD, "%y = math.exp %x : !v", "xegpu.store_nd %y, %d[0, 0] {layout = #rows} : !v, !d"],
        "%y gets 32x16 tiles over 2x4 subgroups from xegpu.load_nd on line 8,"
        " but xegpu.store_nd on line 10 needs 8x64 tiles over 8x1 subgroups",
    ),
    "an op that is not covered": (
        [LOAD, "%y = vector.extract %x[0, 0] : f32 from !v"],
        "needs it whole",
    ),
    "a value from such an op": (
        ['%x = "my.op"() : () -> !v', "xegpu.store_nd %x, %d[0, 0] {layout = #l} : !v, !d"],
        "%x comes from my.op on line 8",
    ),
    "a part of K": ([LOAD, "%y = xegpu.dpas %x, %x {layout_cd = #l} : !v, !v -> !v"], "all of K"),
    "a shape cast across tiles": (
        [LOAD, "%y = vector.shape_cast %x : !v to vector<4096xf32>"],
        "needs it whole",
    ),
    "a barrier that only some would reach": (
        [
            "%id = gpu.subgroup_id : index",
            "%some = arith.cmpi slt, %id, %n : index",
            "scf.if %some {",
            LOAD,
            "xegpu.store_nd %x, %d[1, 1] : !v, !d",
            "}",
        ],
        "not all subgroups may enter scf.if on line 10",
    ),
}


@pytest.mark.parametrize(("lines", "reason"), REFUSED.values(), ids=list(REFUSED))
def test_a_function_changes_whole_or_not_at_all(lines, reason):
    outcome = outcome_of(NAME, kernel(*lines))
    (left,) = outcome.left
    assert not outcome.edits
    assert reason in left.reason


def test_the_editor_offers_both_steps_as_one():
    text = kernel(LOAD, "xegpu.store_nd %x, %d[%n, 0] : !v, !d")
    document, at = pinned(text, "22"), text.index("xegpu.load_nd")
    both = next(it for it in offers(document, at, at) if "," in it.lowering)
    assert both.title == "distribute-subgroups, then unroll: function @f"
    assert both.lowering == "distribute-subgroups,unroll"


@pytest.mark.parametrize("seed", range(3))
def test_one_edit_does_what_two_steps_do(seed):
    text = WorkgroupKernel(seed, "22").text
    steps = [lowering_named(NAME), lowering_named("unroll")]
    outcome = lower_in_turn(pinned(text, "22"), steps, (0, len(text)), Options())
    between = lowered(NAME, text)
    assert applied(text, outcome.edits) == applied(between, outcome_of("unroll", between).edits)


def test_an_inferred_layout_is_shown_as_such_and_follows_edits():
    text = kernel(LOAD, "%y = vector.transpose %x, [1, 0] : !v to !v")
    document, at = pinned(text, "22"), text.index("%y")
    page = hover(document, at).page.text()
    assert re.search(r"Layout inferred from.*xegpu.load_nd on line 8", page)
    assert re.search(r"Tile per subgroup.*16x32", page)
    assert picture_at(document, at).notes == [
        "The layout is inferred from xegpu.load_nd on line 8."
    ]
    assert list(hints(document, 0, len(text))) == [(at + 2, "16x32 per subgroup (inferred)")]
    start = text.index("#l}")
    document.edit(start, start + 2, "#rows")
    assert [it.types for it in hints(document, 0, len(text))] == ["64x8 per subgroup (inferred)"]


def test_mlir_finishes_a_reduction_across_subgroups():
    text = kernel(
        LOAD,
        "%zero = arith.constant dense<0.0> : vector<64xf32>",
        "%sums = vector.multi_reduction <add>, %x, %zero [0] : !v to vector<64xf32>",
        "%y = vector.broadcast %sums : vector<64xf32> to !v",
        "xegpu.store_nd %y, %d[%n, 0] {layout = #l} : !v, !d",
    )
    pipeline = "--gpu-lower-to-xevm-pipeline=xegpu-op-level=subgroup binary-format=llvm"
    after = lowered(f"{NAME},unroll", text, release="23")
    assert "gpu.binary" in accepted(after, pipeline, release="23")
