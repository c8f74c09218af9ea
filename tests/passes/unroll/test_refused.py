"""What unroll leaves, and why."""

import pytest

from mlir_ir.syntax.edits import applied
from passes.unroll.snippets import (
    BLOCK,
    LANES,
    PLAIN,
    TURNED,
    WORKGROUP,
    X,
    chunks,
    create,
    desc,
    gather,
    kernel,
    layout,
    load,
    product,
    scatter,
)
from support.lowering import outcome_of

# The ops, the tile to ask for, and a part of the reason.
REFUSED = {
    "SIMT block": (load(desc("8x16xf32"), "vector<8xf32>"), (4, 16), "SIMT form"),
    "SIMT gather": (["%v = xegpu.load %p[%i], %if : ui64, index, i1 -> f32"], None, "SIMT form"),
    "workgroup": (load(desc("16x32xf32", WORKGROUP)), None, "sg_layout"),
    "beside a workgroup": (
        (*load(PLAIN), f"%w = arith.negf %v {{layout_result_0 = {WORKGROUP}}} : {X}"),
        (8, 16),
        "sg_layout",
    ),
    "no tile": (load(desc("16x36xf32"), "vector<16x36xf32>"), None, "needs a tile size"),
    "uneven": (load(PLAIN), (6, 16), "6x16 tiles do not divide 16x32"),
    "rank": (load(PLAIN), (16,), "needs a tile of rank 2"),
    "too few columns for the lanes": (
        load(desc("16x32xf32", f"#xegpu.layout<{LANES}>")),
        (8, 8),
        "lane_layout = [1, 16] does not divide",
    ),
    "half a word": (
        gather(desc("32x6xf16", chunks(6)), "vector<32x6xf16>"),
        (16, 3),
        "whole 32-bit",
    ),
    "unknown user": (
        (*load(BLOCK), f'"other.use"(%t) : ({BLOCK}) -> ()'),
        None,
        "used by other.use",
    ),
    "unknown syntax": ((*load(BLOCK), "other.use %t"), None, "used by other.use"),
    "unknown origin": (
        (f'%t = "other.make"() : () -> {BLOCK}', load(BLOCK)[1]),
        None,
        "comes from other.make",
    ),
    "argument": (("return", f"^next(%t: {BLOCK}):", load(BLOCK)[1]), None, "%t is an argument"),
    "dynamic": ([create(desc("?x32xf32"))], (8, 16), "do not divide ?x32"),
    "accesses disagree": (
        (
            *load(PLAIN, at=f"[0, 0] <{{layout = {layout(8, 16)}}}>"),
            f"xegpu.prefetch_nd %t[0, 0] <{{layout = {layout(16, 16)}}}> : {PLAIN}",
        ),
        None,
        "both [8, 16] and [16, 16]",
    ),
    "dpas layouts disagree": (
        [product(f"{{layout_a = {layout(8, 16)}, layout_b = {layout(8, 16)}}}")],
        None,
        "K is both 16 and 8",
    ),
    "packed rows": (
        load(desc("32x16xf16", layout(1, 16)), "vector<16x16x2xf16>", "[0, 0] <{packed}>", "%h"),
        None,
        "packs 2 rows",
    ),
    "packed and transposed": (
        load(
            desc("16x16xf16", layout(8, 8)),
            "vector<8x16x2xf16>",
            TURNED.replace("<{", "<{packed, "),
            "%h",
        ),
        None,
        "both packs and transposes",
    ),
    "overlap both ways": (scatter([0, 2, 0, 2], (4, 2)), None, "which is last"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refused(case):
    lines, tile, reason = REFUSED[case]
    outcome = outcome_of("unroll", kernel(*lines), tile)
    assert (outcome.edits, outcome.failure) == ((), "")
    assert outcome.left
    assert all(reason in left.reason for left in outcome.left), outcome.left


def test_a_masked_op_is_left_and_the_rest_is_unrolled():
    text = """\
#l = #xegpu.layout<inst_data = [2]>
func.func @f(%a: vector<4x4xf32>, %z: vector<4xf32>, %m: vector<4x4xi1>) -> vector<4xf32> {
  %r = vector.mask %m {
    vector.multi_reduction <add>, %a, %z {layout_result_0 = #l} [1]
      : vector<4x4xf32> to vector<4xf32>
  } : vector<4x4xi1> -> vector<4xf32>
  %n = arith.negf %r {layout_result_0 = #l} : vector<4xf32>
  return %n : vector<4xf32>
}
"""
    outcome = outcome_of("unroll", text)
    (left,) = outcome.left
    assert left.start == text.index("vector.multi_reduction")
    assert "under a vector.mask" in left.reason
    assert applied(text, outcome.edits).count("arith.negf") == 2
