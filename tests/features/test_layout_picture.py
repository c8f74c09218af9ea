import re

import pytest

from mlir_analyzer.features.layout_picture import picture_at
from mlir_analyzer.features.layout_picture.grids import Ownership, owner_grid
from mlir_ir.analysis.document import Document
from support import tools
from support.ranges import marked


def drawn(type_):
    return picture_at(Document(f"!d = !xegpu.{type_}\n"), 1)


def laid_out(shape, fields):
    return drawn(f"tensor_desc<{shape}xf16, #xegpu.layout<{fields}>>")


def labels(grid):
    return [" ".join(label for label, _, _ in row) for row in grid.rows]


def test_each_grid_enlarges_a_cell_of_the_one_before():
    fields = "sg_layout = [2, 2], inst_data = [2, 4], lane_layout = [1, 4], lane_data = [1, 1]"
    subgroups, instructions, lanes = laid_out("8x16", fields).grids
    assert (subgroups.cell, labels(subgroups)) == ((4, 8), ["0 1", "2 3"])
    assert (instructions.cell, labels(instructions)) == ((2, 4), ["0 1", "2 3"])
    assert (lanes.cell, labels(lanes)) == ((1, 1), ["0 1 2 3", "0 1 2 3"])
    assert lanes.caption == "An instruction's 2x4 goes to 4 lanes: 2 elements each."


def test_lanes_follow_the_order_and_take_lane_data_in_turn():
    (lanes,) = laid_out("8x4", "lane_layout = [2, 2], lane_data = [2, 1], order = [0, 1]").grids
    assert (lanes.cell, labels(lanes)) == ((2, 1), ["0 2 0 2", "1 3 1 3"] * 2)


@pytest.mark.parametrize(
    ("shape", "fields"),
    [
        ("32x64", "sg_layout = [2, 4], sg_data = [16, 16]"),
        ("32x64", "sg_layout = [2, 4], sg_data = [16, 16], order = [0, 1]"),
        ("64x64", "sg_layout = [2, 2], sg_data = [8, 16]"),
        ("32x32", "sg_layout = [2, 4], sg_data = [16, 32]"),
        ("32x32", "sg_layout = [4, 4], sg_data = [16, 16], order = [0, 1]"),
    ],
)
def test_subgroups_get_the_tiles_that_upstream_gives_them(shape, fields):
    layout = f"#xegpu.layout<{fields}>"
    desc = f"!xegpu.tensor_desc<{shape}xf16, {layout}>"
    kernel = f"""gpu.module @m {{ gpu.func @f(%m: memref<64x64xf16>) {{
      %d = xegpu.create_nd_tdesc %m : memref<64x64xf16> -> {desc}
      xegpu.prefetch_nd %d[0, 0] {{layout = {layout}}} : {desc}
      gpu.return
    }} }}"""
    (grid,) = laid_out(shape, fields).grids
    ours = {
        (int(owner), row * grid.cell[0], column * grid.cell[1])
        for row, cells in enumerate(grid.rows)
        for column, (label, _, _) in enumerate(cells)
        for owner in label.split(",")
    }
    lowered = tools.accepted(kernel, "--xegpu-wg-to-sg-distribute")
    copies = [
        lowered.replace("gpu.subgroup_id", f"arith.constant {owner}")
        for owner in range(max(ours)[0] + 1)
    ]
    folded = tools.accepted(tools.SPLIT.join(copies), "--split-input-file", "--canonicalize")
    assert ours == {
        (owner, int(row), int(column))
        for owner, text in enumerate(folded.split(tools.SPLIT))
        for row, column in re.findall(r"prefetch_nd %\w+\[%c(\d+), %c(\d+)\]", text)
    }


def test_a_slice_shares_each_tile_along_what_it_drops():
    layout = "#xegpu.slice<#xegpu.layout<sg_layout = [2, 3], sg_data = [8, 8]>, dims = [0]>"
    text = f"%v = arith.constant {{layout_result_0 = {layout}}} dense<0.0> : vector<24xf32>"
    picture = picture_at(Document(text), 8)
    assert (picture.title, labels(picture.grids[0])) == (
        "layout_result_0 of 24xf32",
        ["0,3 1,4 2,5"],
    )


def test_an_op_shows_its_descriptor_and_no_offset_fails():
    text = """func.func @f(%d: !xegpu.tensor_desc<16xf32, #xegpu.layout<lane_layout = [16]>>) {
  xegpu.prefetch_nd %d[0] : !xegpu.tensor_desc<16xf32, #xegpu.layout<lane_layout = [16]>>
  return
  %half = xegpu.load_nd %d[
"""
    document = Document(text)
    pictures = [picture_at(document, offset) for offset in range(len(text) + 1)]
    assert pictures[text.index("prefetch")].title == "tensor_desc<16xf32>"
    assert pictures[text.index("return")] is None


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("", [["0 1 2 3", "4 5 6 7"]]),
        ("stride = [1, 2]", [["0 2 4 6", "1 3 5 7"]]),
        ("stride = [8, 1]", [["0 1 2 3", "8 9 10 11"]]),
        ("block = [1, 2]", [["0 2", "4 6"], ["0 1"]]),
        ("block = [2, 2], stride = [1, 2]", [["0 4"], ["0 2", "1 3"]]),
        ("block = [1, 2], stride = [8, 1]", [["0 2", "8 10"], ["0 1"]]),
    ],
)
def test_memory_order(layout, expected):
    picture = drawn(f"mem_desc<2x4xf16{layout and f', #xegpu.mem_layout<{layout}>'}>")
    assert list(map(labels, picture.grids)) == expected


def test_a_huge_shape_is_drawn_in_part():
    size = 2**30
    fields = f"sg_layout = [{size}, {size}], sg_data = [{size}, 1], inst_data = [1, 1]"
    subgroups, instructions = laid_out(f"{size}x{size}", fields).grids
    assert subgroups.rows[0][1][2].endswith(f"and {size - 8} more")
    assert len(instructions.rows) == 32
    assert "The first 32x1 elements are drawn" in instructions.caption


@pytest.mark.parametrize(
    ("type_", "reason"),
    [
        ("tensor_desc<8x16xf16>", "no layout"),
        ("tensor_desc<8x8xf16, #xegpu.layout<lane_layout = [1, 8], order = [1, 1]>>", "order"),
        ("mem_desc<8x8xf16, #xegpu.mem_layout<block = [3, 8]>>", "does not divide"),
        ("mem_desc<8x8xf16, #xegpu.mem_layout<stride = [0]>>", "positive size"),
        ("mem_desc<0x8xf16>", "static shape"),
    ],
)
def test_what_cannot_be_drawn_says_why(type_, reason):
    picture = drawn(type_)
    assert not picture.grids
    assert reason in (picture.fault or picture.notes[0])


KERNEL = """#p = #xegpu.layout<lane_layout = [1, 16], lane_data = [2, 1]>
#q = #xegpu.layout<lane_layout = [16, 1], lane_data = [1, 1]>
#r = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>
#row = #xegpu.layout<lane_layout = [16], lane_data = [1]>
!b = !xegpu.tensor_desc<16x16xf16>
!t = !xegpu.tensor_desc<16x8xf32, #q>
!two = !xegpu.tensor_desc<16x16xf16, #xegpu.block_tdesc_attr<array_length = 2>>
!m = memref<1024xf32>
!o = vector<16xindex>
!k = vector<16xi1>
!s = !xegpu.mem_desc<32x32xf16>
func.func @f(%b: !b, %t: !t, %two: !two, %m: !m, %o: !o, %k: !k, %s: !s, %i: index,
             %a: vector<8x16xf16>, %p: vector<8x16x2xf16>, %w: vector<16xf32>) {
  LINE
  return
}"""
DPAS = (
    "%v = xegpu.dpas %a, %p {layout_a = #r, layout_b = #p, layout_cd = #r}"
    " : vector<8x16xf16>, vector<8x16x2xf16> -> vector<8x16xf32>"
)
PACKED = "%v = xegpu.load_nd %b[0, 0] <{packed, layout = #p}> : !b -> vector<8x16x2xf16>"
TURNED = "%v = xegpu.load_nd %t[0, 0] {transpose = array<i64: 1, 0>, X} : !t -> vector<8x16xf32>"
ARRAY = "%v = xegpu.load_nd %two[0, 0] <{layout = #p}> : !two -> vector<2x16x16xf16>"
LOOP = """%z = arith.constant {layout_result_0 = #r} dense<0.0> : vector<8x16xf32>
  %v = scf.for %n = %i to %i step %i iter_args(%sum = %z) -> vector<8x16xf32> {
    scf.yield %sum : vector<8x16xf32>
  }"""
CONVERT = (
    "%v = xegpu.convert_layout %a <{input_layout = #r, target_layout = #p}> : vector<8x16xf16>"
)
STORE = "xegpu.store %w, %m[%o], %k <{layout = #row}> : vector<16xf32>, !m, !o, !k"
CHUNKS = (
    "%v = xegpu.load %m[%o], %k {chunk_size = 4, layout = #row} : !m, !o, !k -> vector<16x4xf32>"
)
MATRIX = "xegpu.store_matrix %a, %s[0, 0] <{layout = #r}> : vector<8x16xf16>, !s"
ON_OPS = [
    (PACKED, "load_nd", "layout of 16x16xf16", "before its rows are packed"),
    (PACKED, "%v", "layout of 16x16xf16", "before its rows are packed"),
    (PACKED, "%b", "layout of 16x16xf16", ""),
    (TURNED.replace("X", "layout = #q"), "load_nd", "layout of 16x8xf32", "transposes"),
    (TURNED.replace(", X", ""), "%v", "tensor_desc<16x8xf32>", "transposes"),
    (TURNED.replace("X", "layout_result_0 = #r"), "%v", "layout_result_0 of 8x16xf32", ""),
    (ARRAY, "load_nd", "layout of 16x16xf16", "One of the 2 blocks"),
    (DPAS, "dpas", "layout_cd of 8x16xf32", ""),
    (DPAS, "layout_a", "layout_a of 8x16xf16", ""),
    (DPAS, "%a", "layout_a of 8x16xf16", ""),
    (DPAS, "#p", "layout_b of 16x16xf16", "packed"),
    (DPAS, "vector<8x16x2", "layout_b of 16x16xf16", "packed"),
    (CONVERT, "convert", "target_layout of 8x16xf16", ""),
    (CONVERT, "input_layout", "input_layout of 8x16xf16", ""),
    (STORE, "store", "layout of 16xf32", ""),
    (CHUNKS, "load", "layout of 16xf32", "chunk"),
    (MATRIX, "store", "layout of 8x16xf16", ""),
    (MATRIX, "%s", "mem_desc<32x32xf16>", ""),
    ("xegpu.prefetch %m[%o] <{layout = #row}> : !m, !o", "prefetch", "layout of 16xindex", ""),
    ("xegpu.prefetch_nd %b[0, 0] <{layout = #r}> : !b", "prefetch", "layout of 16x16xf16", ""),
    (LOOP, "%sum :", "layout_result_0 of 8x16xf32", ""),
    (LOOP, "%v", "layout_result_0 of 8x16xf32", ""),
]


@pytest.mark.parametrize(("line", "cursor", "title", "note"), ON_OPS)
def test_each_layout_is_drawn_on_the_shape_that_it_describes(line, cursor, title, note):
    document = Document(KERNEL.replace("LINE", line))
    picture = picture_at(document, KERNEL.index("LINE") + line.index(cursor) + 1)
    assert (picture.title, picture.fault, bool(picture.grids)) == (title, None, True)
    assert [note in each for each in picture.notes] == [True] * bool(note)


def test_those_ops_are_valid():
    kernels = {KERNEL.replace("LINE", line) + "\n" for line, *_ in ON_OPS}
    tools.accepted(tools.SPLIT.join(kernels), "--split-input-file")


@pytest.mark.parametrize(
    "text",
    [
        "!§d = BAD",
        "!d = BAD\n!e = !d\nfunc.func @f(%d: !e) {\n  xegpu.pre§fetch_nd %d[0, 0] : !e\n}",
        "%d = xegpu.create_§nd_tdesc %m : memref<8x16xf16> -> BAD",
        "%d = xegpu.create_nd_tdesc %m : memref<8x16xf16> -> BAD\nother.op %§d",
        "func.func private @f(%§d: BAD)",
        "%c = arith.§constant {layout_result_0 = LAYOUT} dense<0> : vector<8x16xi8>",
    ],
)
def test_a_tile_that_does_not_divide_is_the_reason(text):
    text = text.replace("BAD", "!xegpu.tensor_desc<8x16xf16, LAYOUT>")
    document, cursor, _ = marked(text.replace("LAYOUT", "#xegpu.layout<inst_data = [3, 16]>"))
    picture = picture_at(document, cursor)
    assert not picture.grids
    assert "8 is not a multiple of 3" in picture.fault


def test_a_level_of_any_name_is_drawn_from_any_numbering():
    level = Ownership("warp", 4, (4, 8), (2, 2), lambda place: place[0] ^ place[1])
    warps = owner_grid(level, "The tensor")
    assert (warps.title, labels(warps)) == ("Warps", ["0 1 2 3", "1 0 3 2"])
    assert warps.caption == "The tensor goes to 4 warps: 2 tiles of 2x2 each."


def test_mlir_23_lets_any_number_of_lanes_share_a_whole_dimension():
    fields = "lane_layout = [3, 2], lane_data = [4, 1]"
    (lanes,) = laid_out("4x2", fields).grids
    assert labels(lanes) == ["0,2,4 1,3,5"]


def test_a_scale_of_a_batched_dpas_mx_is_drawn():
    text = """#s = #xegpu.layout<inst_data = [1, 8, 1]>
    %c = xegpu.dpas_mx %a, %b scale_a = %s {layout_a_scale = #s}
      : (vector<2x8x64xf8E5M2>, vector<2x64x16xf8E5M2>, vector<2x8x2xf8E8M0FNU>)
      -> vector<2x8x16xf32>
    """
    picture = picture_at(Document(text), text.index("%s"))
    assert picture.title == "layout_a_scale of 2x8x2xf8E8M0FNU"
    assert labels(picture.grids[0]) == ["0 1"]
