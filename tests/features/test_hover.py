import json
from pathlib import Path

import pytest

from mlir_analyzer.features.hover import hover
from mlir_analyzer.features.lookup.descriptors import descriptor_at
from mlir_analyzer.features.prose.depth import depth_of
from mlir_analyzer.features.prose.xegpu_glossary import OPS, TERMS
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.limits import MAX_RANK
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.ods.bundle import BUNDLED
from mlir_ir.ods.registry import Dialects, bundled
from mlir_ir.releases import RELEASES
from support.ranges import marked
from support.tools import accepted

LAYOUT = (
    "#xegpu.layout<sg_layout = [4, 2], sg_data = [32, 32], inst_data = [8, 16],"
    " lane_layout = [1, 16], lane_data = [1, 1]>"
)
HUGE = "999999999999999999x" * MAX_RANK
TILE = "!xegpu.tensor_desc<8x16xf16>"


def shown(text, markdown=False, release="auto"):
    document, cursor, spans = marked(text, release)
    found = hover(document, cursor)
    assert spans in ([], [found and found.span])
    return found and found.page.text(markdown)


def of_argument(type_):
    return shown(f"func.func @f(«%§t»: {type_}) {{\n  return\n}}").split("\n")


def test_a_block_descriptor_shows_its_defaults():
    assert of_argument(TILE)[-6:] == [
        "Shape: 8x16 of f16",
        "Size: 128 elements, 256 bytes",
        "Memory space: global (default)",
        "Access: block, array_length = 1 (default), boundary_check = true (default)",
        "A plain load gives: vector<8x16xf16>",
        "Layout: none",
    ]


@pytest.mark.parametrize(
    ("type_", "facts"),
    [
        (
            f"!xegpu.tensor_desc<256x64xf16, {LAYOUT}>",
            [
                "Subgroups: 8, as a 4x2 grid",
                "Tile per subgroup: 32x32; each subgroup takes 2 of them, round robin",
                "Instructions per tile: 8 of 8x16 (4x2)",
                "Fragment per lane: 8x1 in each instruction, in pieces of 1x1",
                "Vector per lane: vector<8xf16>",
                "Size: 16384 elements, 32768 bytes (32 KiB)",
            ],
        ),
        (
            "!xegpu.tensor_desc<128x32xf16, #xegpu.layout<sg_layout = [4, 2], sg_data = [32, 32]>>",
            ["Tile per subgroup: 32x32; 2 subgroups share each tile"],
        ),
        (
            "!xegpu.tensor_desc<16x16xf16, #xegpu.block_tdesc_attr<array_length = 2,"
            " boundary_check = false>, #xegpu.layout<lane_layout = [1, 16], lane_data = [2, 1]>>",
            [
                "Fragment per lane: 16x1 in each of an instruction's 2 blocks, in pieces of 2x1",
                "Vector per lane: vector<32xf16>",
                "Size: 512 elements in 2 blocks, 1024 bytes (1 KiB)",
                "Access: block, array_length = 2, boundary_check = false",
                "A plain load gives: vector<2x16x16xf16>",
            ],
        ),
        (
            "!xegpu.tensor_desc<16x8xf32, #xegpu.scatter_tdesc_attr<memory_space = slm,"
            " chunk_size = 8>>",
            [
                "Memory space: slm (shared local memory)",
                "Access: scattered, 16 lanes by a chunk of 8 elements; chunk_size = 8",
            ],
        ),
        (
            "!xegpu.mem_desc<32x64xf16>",
            ["Strides: [64, 1] elements (default)", "Order: row major", "Blocking: none (default)"],
        ),
        (
            "!xegpu.mem_desc<32x64xf16, #xegpu.mem_layout<stride = [1, 32], block = [16, 16]>>",
            [
                "Shared memory used: 4096 bytes (4 KiB), for 2048 elements",
                "Order: column major",
                "Blocking: 8 blocks of 16x16 (2x4)",
            ],
        ),
        (
            "!xegpu.mem_desc<8x24xf32, #xegpu.mem_layout<stride = [32, 1]>>",
            ["With the gaps that its strides leave: 992 bytes"],
        ),
        (
            "!xegpu.mem_desc<16x16xi8, #xegpu.mem_layout<stride = [32, 1], block = [8, 8]>>",
            ["With the gaps that its strides leave: 384 bytes"],
        ),
        ("memref<4x?xi8, strided<[?, 1], offset: 2>, 3>", ["Strides: [?, 1], offset 2"]),
        ("vector<[4]xf32>", ["Size: 4 elements, 16 bytes, times vscale"]),
        ("vector<3xi1>", ["Size: 3 elements, 3 bits"]),
        ("tensor<*xf32>", ["Shape: any rank, of f32"]),
    ],
)
def test_the_arithmetic_of_a_type(type_, facts):
    assert [line for line in of_argument(type_) if line in facts] == facts


@pytest.mark.parametrize("layout", ["stride = [1, 32]", "block = [8, 16]", "stride = [0]"])
def test_a_matrix_without_gaps_mentions_none(layout):
    lines = of_argument(f"!xegpu.mem_desc<32x64xf16, #xegpu.mem_layout<{layout}>>")
    assert "Shape: 32x64 of f16" in lines
    assert not [line for line in lines if "gaps" in line]


@pytest.mark.parametrize(
    "text",
    [
        f"!§t = !xegpu.tensor_desc<256x64xf16, {LAYOUT}>",
        f"!t = !xegpu.tensor_§desc<256x64xf16, {LAYOUT}>",
        f"#l = {LAYOUT}\n%§v = xegpu.load_nd %t {{layout = #l}} : !t -> vector<256x64xf16>",
        f"#l = {LAYOUT}\n%v = xegpu.load_nd %t {{layout = #§l}} : !t -> vector<256x64xf16>",
    ],
)
def test_the_figures_of_a_layout_come_first(text):
    plain = "!t = !xegpu.tensor_desc<256x64xf16>\n" * text.startswith("#")
    assert shown(plain + text).split("\n")[2:4] == [
        "Subgroups: 8, as a 4x2 grid",
        "Tile per subgroup: 32x32; each subgroup takes 2 of them, round robin",
    ]


def test_a_slice_is_spread_over_all_subgroups_and_lanes_of_its_parent():
    layout = f"#xegpu.slice<{LAYOUT}, dims = [1]>"
    text = f"%§c = arith.constant {{layout_result_0 = {layout}}} dense<0> : vector<128xi8>"
    assert shown(text).split("\n")[2:7] == [
        "Subgroups: 8, as a 4x2 grid sliced to 4",
        "Tile per subgroup: 32; 2 subgroups share each tile",
        "Instructions per tile: 4 of 8",
        "Lanes: 16, as a 1x16 grid sliced to 1",
        "Fragment per lane: 8 in each instruction, in pieces of 1; 16 lanes share each",
    ]
    assert "Subgroups: 8, as a 4x2 grid sliced to 4, each taking 32" in shown(f"#§s = {layout}")


@pytest.mark.parametrize(
    "text",
    [
        f"«!§t» = {TILE}",
        "!t = «!xegpu.tensor_desc<8x§16xf16>»",
        f"!t = {TILE}\nfunc.func private @f(«!§t»)",
        f"func.func @f(%t: {TILE}) {{\n  %v = xegpu.load_nd «%§t»[0, \n}}",
        "%v = other.op %undefined : tuple<«!xegpu.tensor_§desc<8x16xf16>»>",
        "!t = !xegpu.tensor_desc<8x16xf16, #xegpu.layout<inst_§data = [8, 16]>>",
    ],
)
def test_a_descriptor_is_found_as_a_value_a_type_or_an_alias(text):
    document, cursor, _ = marked(text)
    assert descriptor_at(document, cursor).view.shape == (8, 16)
    assert "256 bytes" in shown(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("%§c = arith.constant -3 : i8", "Value: -3 (0xFD), or 253 if read as unsigned"),
        ("%c = arith.constant «0.§1 : f16»", "Value: 0.0999755859375"),
        ("%§c = arith.constant dense<[4, 1]> : vector<2xi8>", "Elements: from 1 to 4"),
        ("%c = arith.constant den§se<1.0> : vector<2xf32>", "all are 1.0 (a splat)"),
        ("%§c = arith.constant 0xFFC00123 : f32", "Value: NaN with the bits 0xFFC00123"),
        (f"%§c = arith.constant 0x3FFF{1:028} : f128", "1.00000000000000000000000000000000019,"),
        ("%§c = arith.constant 0x7FFE8000000000000000 : f80", "Value: 5.9486574767861588"),
        ("%§c = arith.constant dense<[0x7E01, 0x7E02]> : vector<2xf16>", "Elements: 2 values"),
        ("#§m = affine_map<(i, j) -> (j, i)>", "Kind: a permutation"),
        ('%p:2 = "a.b"() : () -> (i8, f32)\n"a.c"(%§p#1) : (f32) -> ()', "%p#1 : f32"),
        ('%§p:2 = "a.b"() : () -> (i8, f32)', "%p#0 : i8\n%p#1 : f32"),
        ("%§v = other.op 1", "Its type is not known"),
        ("func.func private @g(i8)\n%f = func.constant «@§g» : (i8) -> ()", "private @g(i8)"),
        ("func.func @f() {\n  cf.br «^§b»\n^b(%x: i8):\n  return\n}", "^b(%x: i8)"),
        (f"%v = xegpu.load_nd %t <{{«pac§ked»}}> : {TILE} -> vector<8xf16>", "32-bit word"),
        ("#h = #xegpu.cache_hint<stre§aming>", "streaming: The data is read once"),
        ("#l = #xegpu.layout<inst_§data = [8, 16]>", "inst_data: The tile that one instruction"),
        ("other.§op", "Checked: only the names that it uses"),
        ("%v = xegpu.lo§ad_nd %t[", "Reads a descriptor's block"),
    ],
)
def test_what_is_explained(text, expected):
    assert expected in shown(text)


@pytest.mark.parametrize("text", ["§", "// a com§ment", "%a = arith.addi %§b, %b : i32"])
def test_nothing_is_explained(text):
    assert shown(text) is None


def test_an_op_shows_its_parts_and_a_generic_form_that_mlir_reads():
    head = f"func.func @f(%t: {TILE}, %i: index) {{\n"
    page = shown(
        f"{head}  %v = «xegpu.lo§ad_nd» %t[%i, 0] : {TILE} -> vector<8x16xf16>\n return }}",
        release="22",
    )
    assert page.startswith("xegpu.load_nd %TensorDesc([%offsets, ...])? <{properties}>?")
    assert "Operand offsets (variadic): %i : index\nResult value: vector<8x16xf16>" in page
    assert "its own verifier rules" in page
    assert page.endswith("https://mlir.llvm.org/docs/Dialects/XeGPU/")
    generic = page.partition("Generic form:\n")[2].partition("\n")[0]
    assert "xegpu.load_nd %arg0[%arg1, 0]" in accepted(f"{head}{generic}\n return }}")


def test_a_huge_constant_is_neither_decoded_nor_shown(monkeypatch):
    text = f"%c = arith.constant dense<[{'1, ' * 49_999}1]> : tensor<50000xi8>"
    document = Document(text)
    assert document.diagnostics() == []
    monkeypatch.setattr(DenseElementsAttr, "_decoded", None)
    for offset in (1, 8, 22, 70_000):
        page = hover(document, offset).page.text()
        assert "50000 bytes" in page
        assert len(page) < 1_000


def test_sizes_with_too_many_digits_to_multiply_out_are_still_shown():
    for kind in ("!xegpu.tensor_desc", "!xegpu.mem_desc", "memref"):
        assert any(line.startswith("Shape: 9") for line in of_argument(f"{kind}<{HUGE}f32>"))


def test_users_text_stays_text():
    page = shown('func.func private @f(tensor<4x§f32, "```[a](b)">)', markdown=True)
    assert page.startswith("````mlir\n")
    assert '`"\\60\\60\\60[a](b)"`' in page


def test_an_imported_op_has_its_authors_description_escaped(tmp_path):
    table = json.loads(Path(BUNDLED, "23/ub.json").read_text())
    table["ops"]["ub.poison"]["source"] = ["Bad *value*", "  See <b>[this](x)</b>.", "a.td", 1]
    (tmp_path / "ub.json").write_text(json.dumps(table))
    document = Document("%p = ub.poison : i8", Plans(Dialects([tmp_path / "ub.json"])))
    page = hover(document, 7).page
    assert "Bad \\*value\\*\n\nSee \\<b\\>\\[this\\]\\(x\\)" in page.text()
    assert "Bad *value*\n\nSee <b>[this](x)</b>." in page.text(markdown=False)


@pytest.mark.parametrize(("release", "has_offsets"), [("22", True), ("23", False)])
def test_the_syntax_of_a_new_descriptor_follows_the_release(release, has_offsets):
    text = f"%t = xegpu.create_nd_tdesc %m : memref<8x16xf16> -> {TILE}"
    page = hover(Document(text, Plans(bundled(release))), 8).page.text()
    assert ("%offsets" in page) == has_offsets


def test_all_of_xegpu_is_described():
    releases = [bundled(each) for each in RELEASES]
    assert set(OPS) == {name for it in releases for name in it.op_names("xegpu")}
    terms = [(*it.type_names("xegpu"), *it.attribute_names("xegpu")) for it in releases]
    assert set(TERMS) == set().union(*terms)


@pytest.mark.parametrize(
    ("name", "depth"),
    [
        ("xegpu.dpas", "rules"),
        ("math.sqrt", "declared"),
        ("tosa.conv2d", "rules"),
        ("llvm.intr.modf", "generic"),
        ("other.op", "names"),
    ],
)
def test_how_deeply_an_op_is_checked(name, depth):
    assert depth_of(name, bundled("main")) == depth


def test_an_op_with_a_verifier_but_no_rules_is_partly_checked():
    dialects = Dialects()
    dialects.op("math.sqrt").has_verifier = True
    assert depth_of("math.sqrt", dialects) == "partial"
