"""Hover and Show Layout on Triton's tensors and buffers."""

import re
import subprocess
import sys

import pytest

from mlir_analyzer.features.hover import hover
from mlir_analyzer.features.layout_picture import picture_at
from mlir_analyzer.features.prose.triton_glossary import OPS, TERMS
from mlir_ir.analysis.document import Document
from mlir_ir.model.types import UNKNOWN
from mlir_ir.ods.registry import bundled
from support.paths import VERIFY

VALID = (VERIFY / "triton" / "valid.mlir").read_text()
DIALECTS = "tt", "ttg", "ttng"


def blocked(size, lanes, warps, more=""):
    fields = f"sizePerThread = {size}, threadsPerWarp = {lanes}, warpsPerCTA = {warps}"
    return f"#ttg.blocked<{{{fields}, order = [1, 0]{more}}}>"


def lines(text, word):
    page = hover(Document(text), text.index(word) + 1).page.text(markdown=False)
    return [" ".join(line.split()) for line in page.split("\n")]


def drawn(type_):
    return picture_at(Document(f"!t = {type_}\n"), 1)


def labels(grid):
    return [" ".join(label for label, _, _ in row) for row in grid.rows]


def test_every_op_is_described_and_has_a_valid_use_with_known_types():
    ops = {op for name in DIALECTS for op in bundled().op_names(name)}
    assert set(OPS) == ops
    assert all(bundled().type(name) or bundled().attribute(name) for name in TERMS)
    used = [op for section in Document(VALID).sections for op in section.region.walk()]
    assert ops <= {op.name for op in used}
    assert [op for op in used if not op.form.valid] == []
    assert [it for op in used for it in op.results if it.type is UNKNOWN] == []


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("%a = ttg.convert_layout", "Each thread: 32 elements, in 16 registers of 32 bits"),
        ("%a = ttg.convert_layout", "1 0:4:0 0:5:0 0:6:0 0:7:0 0:4:4 0:5:4 0:6:4 0:7:4"),
        ("%x: tensor<64xi32, #offsets>", "Copies: each element is in 32 lanes"),
        ("%stages =", "Shared memory: 24576 bytes, for 3 stages"),
        ("%stages =", "1 72 64 88 80 104 96 120 112"),
        ("%half =", "Shared memory: 8192 bytes, for the whole 64x64 of which this is a slice"),
        ("%buffer: !buffer", "Shared memory: 512 bytes in each CTA"),
        ("%sums, %made", "Tensor memory: 128 columns of 32 bits"),
        ("#rows =", "First used on: 64x64x!tt.ptr<f16>"),
        ("#lines>", "Contiguous: 128 elements of a thread along dimension 1"),
        ("tt.unsplat", "The one element of a tensor, as a scalar."),
    ],
)
def test_hover(word, expected):
    assert expected in lines(VALID, word)


@pytest.mark.parametrize(
    ("result", "moves"),
    [
        (blocked([1, 2], [4, 8], [4, 1]), "nothing"),
        (blocked([1, 2], [4, 8], [4, 1]).replace("[1, 0]", "[0, 1]"), "within each warp"),
        (blocked([1, 4], [4, 8], [4, 1]), "within each warp"),
        (blocked([1, 2], [4, 8], [1, 4]), "across warps"),
        (
            "#ttg.linear<{register = [[0, 16], [0, 1]], warp = [[4, 0], [8, 0]], block = [],"
            " lane = [[0, 2], [0, 4], [0, 8], [1, 0], [2, 0]]}>",
            "within each thread",
        ),
    ],
)
def test_a_conversion_says_how_far_the_data_goes(result, moves):
    source = f"tensor<16x32xf32, {blocked([1, 2], [4, 8], [4, 1])}>"
    text = f"%1 = ttg.convert_layout %0 : {source} -> tensor<16x32xf32, {result}>\n"
    assert any(line.startswith(f"Moves: {moves}") for line in lines(text, "ttg.convert_layout"))


def test_a_tensor_is_drawn_by_warps_lanes_and_registers():
    warps, lanes, registers = drawn(f"tensor<8x4xf16, {blocked([1, 2], [2, 2], [2, 2])}>").grids
    assert (warps.cell, labels(warps)) == ((2, 4), ["0,1", "2,3"])
    assert (
        warps.caption == "Each 4x4 goes to 4 warps: 1 tile of 2x4 each. 2 of them share each tile."
    )
    assert (lanes.cell, labels(lanes)) == ((1, 2), ["0 1", "2 3"])
    assert labels(registers) == ["0 1 0 1"] * 4 + ["2 3 2 3"] * 4
    assert registers.rows[7][2][2] == "warp 2, lane 3, register 2"


def test_a_cluster_is_drawn_first():
    layout = blocked([1, 1], [2, 2], [1, 1], ", CGALayout = [[0, 1], [0, 0]]")
    blocks = drawn(f"tensor<4x8xf16, {layout}>").grids[0]
    assert (blocks.title, blocks.cell, labels(blocks)) == ("CTAs", (4, 4), ["0,2 1,3"])


def test_shared_memory_shows_its_swizzle_and_its_gaps():
    layout = "#ttg.swizzled_shared<{vec = 4, perPhase = 1, maxPhase = 2, order = [1, 0]}>"
    order, banks = drawn(f"!ttg.memdesc<4x16xf32, {layout}, #ttg.shared_memory>").grids
    assert labels(order) == ["0 4 8 12", "20 16 28 24", "32 36 40 44", "52 48 60 56"]
    assert labels(banks) == ["0 4 8 12", "20 16 28 24"] * 2
    layout = "#ttg.padded_shared<[8:+4] {order = [1, 0], shape = [2, 8]}>"
    padded = drawn(f"!ttg.memdesc<2x8xf32, {layout}, #ttg.shared_memory>")
    assert labels(padded.grids[0]) == ["0 4", "12 16"]
    assert padded.notes == ["Shared memory: 80 bytes."]


@pytest.mark.parametrize(
    "place", ["ttg.local_$0load", "%v$0 = ttg.local_load", "#ro$0ws =", "sizePer$0Thread = [1, 8]"]
)
def test_the_picture_is_found_from_an_op_a_value_or_an_alias(place):
    before = place.index("$0")
    picture = picture_at(Document(VALID), VALID.index(place.replace("$0", "")) + before)
    assert [grid.title for grid in picture.grids] == ["Warps", "Lanes", "Registers"]


@pytest.mark.parametrize(
    "type_",
    [
        f"tensor<3x4xf32, {blocked([1, 1], [4, 8], [4, 1])}>",
        f"tensor<?x4xf32, {blocked([1, 1], [4, 8], [4, 1])}>",
        f"tensor<4xf32, {blocked([1, 1], [4, 8], [4, 1])}>",
        "tensor<4x4xf32, #ttg.dot_op<{opIdx = 0, parent = #fork.mma<{}>, kWidth = 1}>>",
        "tensor<4x4xf32, #ttg.shared_memory>",
    ],
)
def test_a_layout_that_cannot_be_drawn_says_so(type_):
    picture = drawn(type_)
    assert (picture.grids, "does not fit" in picture.fault) == ([], True)
    assert not any("Each thread" in line for line in lines(f"!t = {type_}\n", "!t"))


def test_what_older_releases_print_is_unfamiliar_and_no_error():
    text = """
    #old = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4],
      order = [0], CTAsPerCGA = [2]}>
    #mma = #ttg.amd_mfma<{versionMajor = 3, warpsPerCTA = [4, 1], instrShape = [32, 32]}>
    tt.func @f(%p: !tt.ptr<f32>, %i: tensor<8xi32, #old>, %m: tensor<32x32xf32, #mma>) {
      %0 = amdgpu.buffer_load %p[%i] {OpIdx = #amdgpu.OpIdx<0>} : tensor<8xf32, #old>
      %1 = tt.load %p evictionPolicy = evict_last : !tt.ptr<f32>
      %2 = tt.precise_sqrt %m {OpIdx = #amdgpu.OpIdx<0>} : tensor<32x32xf32, #mma>
      tt.return
    }
    """
    found = [(each.severity, each.code) for each in Document(text).diagnostics()]
    assert found == [("warning", "unfamiliar-syntax")] * 4


def test_other_files_load_nothing_of_tritons():
    script = """
import sys
from mlir_analyzer.features.hover import hover
from mlir_analyzer.features.layout_picture import picture_at
from mlir_ir.analysis.document import Document
document = Document("%0 = tensor.empty() : tensor<4xf32, 1>")
document.diagnostics()
for offset in 1, 8, 26:
    hover(document, offset), picture_at(document, offset)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    ours = [name for name in loaded if re.search(r"triton|\.tt(n?g)?\b", name)]
    assert ours == ["mlir_analyzer.features.lookup.triton"]
