"""How much one unrolling takes on, and what is offered."""

from mlir_analyzer.features.lowerings import offers
from mlir_ir.analysis.document import Document
from mlir_ir.limits import MAX_TILES
from mlir_ir.syntax.edits import applied
from passes.unroll.snippets import (
    BLOCK,
    PLAIN,
    TURNED,
    X,
    chunks,
    create,
    desc,
    gather,
    kernel,
    layout,
    load,
    product,
    to_slm,
)
from support.lowering import lowered, outcome_of


def test_an_instruction_sized_op_is_neither_changed_nor_left():
    text = kernel(*load(desc("8x16xf32"), "vector<8x16xf32>"))
    for tile in (None, (8, 16), (32, 32), (16,)):
        assert outcome_of("unroll", text, tile) == ((), [], "")


def test_an_op_takes_its_descriptor_along_and_nothing_else():
    others = (
        f"%w = arith.negf %v : {X}",
        to_slm("%w", (8, 16)),
    )
    text = kernel(*load(BLOCK), *others)
    at = text.index("%v =")
    text = applied(text, outcome_of("unroll", text, span=(at, at + 1)).edits)
    assert BLOCK not in text
    assert all(line in text for line in others)
    assert text.count("insert_strided_slice") == 4
    assert "strided_slice" not in lowered("unroll", text)


def offered(lines, at):
    text = kernel(*lines)
    found = offers(Document(text), text.index(at), text.index(at))
    return [offer.tile for offer in found if (offer.lowering, offer.scope) == ("unroll", "op")]


def test_the_sizes_of_xe2_are_offered_where_there_is_no_inst_data():
    store = (create(PLAIN), f"xegpu.store_nd %x, %t[0, 0] : {X}, {PLAIN}")
    rows = [None, (8, 16), (4, 16), (2, 16), (1, 16)]
    chosen, *loads = offered(load(PLAIN), "%v =")
    assert chosen is None
    assert loads[0] == (16, 16)
    assert set(loads) == {(height, width) for height in (1, 2, 4, 8, 16) for width in (8, 16)}
    assert offered(store, "xegpu.store_nd") == offered(store, "%t =") == rows
    assert offered(load(PLAIN, "vector<32x16xf32>", TURNED), "%v =") == [None, (16, 8)]
    assert offered([product()], "%v =") == rows
    assert offered(gather(desc("32x4xf32", chunks(4)), "vector<32x4xf32>"), "%v =")[1:] == [(16, 4)]
    assert offered(load(BLOCK), "%v =") == [None]
    assert offered(load(desc("8x16xf32"), "vector<8x16xf32>"), "%v =") == []


def test_a_dpas_is_cut_only_to_heights_that_xe2_has():
    text = """func.func @f(%a: vector<12x16xf16>, %b: vector<16x32xf16>) -> vector<12x32xf32> {
      %c = xegpu.dpas %a, %b : vector<12x16xf16>, vector<16x32xf16> -> vector<12x32xf32>
      return %c : vector<12x32xf32>
    }"""
    found = offers(Document(text), text.index("%c"), text.index("%c"))
    assert [it.tile for it in found if it.scope == "op"] == [None, (4, 16), (2, 16), (1, 16)]
    text = text.replace("%b :", "%b {layout_b = #xegpu.layout<inst_data = [16, 16]>} :")
    assert lowered("unroll", text).count("-> vector<4x16xf32>") == 6


def test_too_many_tiles_are_refused_before_any_is_made():
    vast = "1073741824x1073741824xf32"
    outcome = outcome_of("unroll", kernel(*load(desc(vast, layout(8, 16)), f"vector<{vast}>")))
    assert f"the limit of {MAX_TILES:,}" in outcome.failure
    many = [f"xegpu.prefetch_nd %t[0, 0] : {desc('1024x1024xf32')}"] * 100
    outcome = outcome_of("unroll", kernel(create(desc("1024x1024xf32")), *many), (8, 16))
    assert "more than the limit" in outcome.failure
