"""What unroll writes, form by form."""

import re

import pytest

from passes.unroll.snippets import (
    ARRAY,
    BLOCK,
    LANES,
    TURNED,
    X,
    chunks,
    create,
    desc,
    gather,
    keep,
    kernel,
    layout,
    load,
    product,
    scatter,
    to_slm,
)
from support.lowering import lowered, outcome_of
from support.tools import SPLIT, accepted

# The ops, the tile to ask for, a pattern, and what it finds in the result.
WRITTEN = {
    "offsets on the creation": (
        load(BLOCK, at="", source="%cube", created_at="[3, %i, 1]"),
        None,
        r"%cube(\[.*\])",
        ["[3, %i, 1]", "[3, %i, 17]", "[3, %i_plus8, 1]", "[3, %i_plus8, 17]"],
    ),
    "offsets on both": (
        load(desc("16x32xf32", layout(8, 32)), at="[0, 16]", created_at="[8, 0]"),
        None,
        r"%[mt]\[.*\]",
        ["%m[8, 0]", "%t[0, 16]", "%t[8, 16]"],
    ),
    "offsets on neither": (
        load(desc("16x32xf32", layout(8, 32)), at=""),
        None,
        r"%[mt]\[.*\]",
        ["%t[0, 0]", "%t[8, 0]"],
    ),
    "one tile only loses inst_data": (
        (
            create(desc("16x32xf32", layout(16, 32))),
            f"%u = xegpu.update_nd_offset %t, [1, 2] : {desc('16x32xf32', layout(16, 32))}",
        ),
        None,
        r"(%\w+) = xegpu.\w+ (.*) :",
        [("%t", "%m"), ("%u", "%t, [1, 2]")],
    ),
    "a constant is cut exactly": (
        (
            "%c = arith.constant dense<[-0.0, 0.1]> : vector<2xbf16>",
            f"%v = arith.negf %c {{layout_result_0 = {layout(1)}}} : vector<2xbf16>",
        ),
        None,
        r"dense<\[(-0.0|0.1)",
        ["-0.0", "0.1"],
    ),
    "lane fields stay": (
        load(desc("16x32xf32", layout(16, 16, more=LANES))),
        None,
        r"#xegpu.layout<(.*?)>",
        [LANES] * 3,
    ),
    "a transposed tile changes places": (
        (
            *load(desc("8x16xf32", layout(8, 8)), "vector<16x8xf32>", TURNED),
            keep("vector<16x8xf32>"),
        ),
        None,
        r"%t\[.*?\]|offsets = \[.*?\]",
        ["%t[0, 0]", "%t[0, 8]", "offsets = [0, 0]", "offsets = [8, 0]"],
    ),
    "an array of full width stays one": (
        load(desc("16x16xf32", ARRAY, layout(8, 16)), "vector<2x16x16xf32>"),
        None,
        r"-> (vector<.*)",
        ["vector<2x8x16xf32>"] * 2,
    ),
    "an array of narrower tiles does not": (
        load(desc("8x32xf32", ARRAY, layout(8, 16)), "vector<2x8x32xf32>"),
        None,
        r"%t\[0, (\d+)\] : !xegpu.tensor_desc<8x16xf32>",
        ["0", "16", "32", "48"],
    ),
    "packed": (
        load(desc("32x16xf16", layout(16, 16)), "vector<16x16x2xf16>", "[0, 0] <{packed}>", "%h"),
        None,
        r"-> (vector<.*)",
        ["vector<8x16x2xf16>"] * 2,
    ),
    "a chunk becomes single elements": (
        gather(
            desc("32x4xf32", chunks(4), layout(32, 1, more="lane_layout = [16, 1]")),
            "vector<32x4xf32>",
        ),
        None,
        r"%p, (%\w+) .*<32xf32, .*lane_layout = \[16\]",
        ["%o", "%o_plus1", "%o_plus2", "%o_plus3"],
    ),
    "a prefetch through offsets": (
        [
            f"xegpu.prefetch %p[%o] <{{offset_align_byte = 4, layout = {layout(16)}}}>"
            " : ui64, vector<32xindex>"
        ],
        None,
        r"%p\[(%\w+)\] <\{offset_align_byte",
        ["%o_0", "%o_1"],
    ),
    "an atomic on a block": (
        (
            create(BLOCK),
            "%on = arith.constant dense<true> : vector<16x32xi1>",
            f"%v = xegpu.atomic_rmw addf %t, %on, %x : {BLOCK}, vector<16x32xi1>, {X} -> {X}",
        ),
        None,
        r"%m(\[.*\])",
        ["[0, 0]", "[0, 16]", "[8, 0]", "[8, 16]"],
    ),
    "overlapping chunks are written from their end": (
        scatter([0, 1, 2, 3], (4, 2)),
        None,
        r"%p\[(%\w+)\]",
        ["%at_plus2", "%at"],
    ),
    "K is summed in order": (
        [product(f"{{layout_cd = {layout(16, 16)}}}")],
        None,
        r"dpas (.*?) :",
        ["%a_0_0, %b_0_0", "%a_0_1, %b_1_0, %v_0_0_k0"],
    ),
    "one tile serves A, B and C": (
        (
            *load(desc("32x16xf16"), "vector<32x16xf16>", source="%h"),
            product().replace("%v =", "%c =").replace("%b", "%v"),
        ),
        (8, 16),
        r"load_nd .* -> (.*)|insert",
        ["vector<16x16xf16>"] * 2,
    ),
    "a 1-D op takes the longer side": (
        gather(desc("32xf32", chunks(1)), "vector<32xf32>"),
        (8, 16),
        r"load .* -> (.*)",
        ["vector<16xf32>"] * 2,
    ),
    "a change of tile alone needs no op": (
        (
            *load(BLOCK),
            f"%w = xegpu.convert_layout %v <{{input_layout = {layout(8, 16)},"
            f" target_layout = {layout(8, 8)}}}> : {X}",
            to_slm("%w", (8, 8)),
        ),
        None,
        r"convert_layout|insert|extract",
        ["extract"] * 8,
    ),
    "a reduction to a scalar goes row by row": (
        (
            "%zero = arith.constant 0.0 : f32",
            "%v = vector.multi_reduction <add>, %x, %zero {layout_result_0 ="
            f" #xegpu.slice<{layout(8, 32)}, dims = [0, 1]>}} [0, 1] : {X} to f32",
        ),
        None,
        r"<add>, (%\w+), (%\w+)",
        [("%x_0_0", "%zero"), ("%x_1_0", "%v_0_0")],
    ),
    "a NaN keeps its bits": (
        (
            "%nan = arith.constant dense<[0x7FC00001, 0x3F800000]> : vector<2xf32>",
            f"%v = arith.negf %nan {{layout_result_0 = {layout(1)}}} : vector<2xf32>",
        ),
        None,
        r"dense<(.*?)>|extract",
        ["[0x7FC00001]", "[1.0]"],
    ),
    "layouts of a loop are numbered anew": (
        (
            f"%v:2 = scf.for %j = %i to %i step %i iter_args(%y = %x, %z = %o)"
            f" -> ({X}, vector<32xindex>) {{",
            f"  scf.yield %y, %z : {X}, vector<32xindex>",
            f"}} {{layout_result_0 = {layout(8, 32)},"
            " layout_result_1 = #xegpu.layout<lane_layout = [16]>}",
        ),
        None,
        r"layout_result_\d+",
        ["layout_result_2"],
    ),
    "a switch carries descriptors": (
        (
            create(BLOCK, at="[0, 0]"),
            f"%u = scf.index_switch %i -> {BLOCK}",
            f"case 1 {{ scf.yield %t : {BLOCK} }}",
            f"default {{ scf.yield %t : {BLOCK} }}",
            f"xegpu.prefetch_nd %u : {BLOCK}",
        ),
        None,
        r"prefetch_nd (%\w+)",
        ["%u_0_0", "%u_0_1", "%u_1_0", "%u_1_1"],
    ),
    "a block may come before the one that dominates it": (
        (
            "cf.br ^make",
            "^use:",
            f"xegpu.store_nd %v, %t[0, 0] : {X}, {BLOCK}",
            "return",
            "^make:",
            *load(BLOCK),
            "cf.br ^use",
            "^never:",
        ),
        None,
        r"store_nd (%\w+)",
        ["%v_0_0", "%v_0_1", "%v_1_0", "%v_1_1"],
    ),
    "generic form": (
        (
            create(BLOCK, at="[0, 0]"),
            '%u = "scf.for"(%i, %i, %i, %t) ({',
            f"^bb0(%j: index, %d: {BLOCK}):",
            f'  "xegpu.prefetch_nd"(%d) : ({BLOCK}) -> ()',
            f'  "scf.yield"(%d) : ({BLOCK}) -> ()',
            f"}}) : (index, index, index, {BLOCK}) -> {BLOCK}",
        ),
        None,
        r"prefetch_nd (%\w+)",
        ["%d_0_0", "%d_0_1", "%d_1_0", "%d_1_1"],
    ),
}


@pytest.mark.parametrize("case", WRITTEN)
def test_written(case):
    lines, tile, pattern, expected = WRITTEN[case]
    text = lowered("unroll", kernel(*lines), tile)
    assert re.findall(pattern, text) == expected, text
    assert "inst_data" not in text
    assert not tile or not outcome_of("unroll", text, tile).edits


def test_mlir_opt_accepts_all_that_is_written():
    texts = [(kernel(*lines), tile) for lines, tile, *_ in WRITTEN.values()]
    results = [lowered("unroll", text, tile) for text, tile in texts]
    accepted(SPLIT.join([text for text, _ in texts] + results), "--split-input-file")
