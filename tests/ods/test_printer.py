from pathlib import Path

import pytest

from mlir_ir.model.attributes import TRUE, IntegerAttr
from mlir_ir.model.draft import Draft, Ref, RegionDraft, result_names_of
from mlir_ir.model.types import F32, I32, INDEX, VectorType
from mlir_ir.ods.hooks import UnprintableError
from mlir_ir.ods.printer import print_op
from mlir_ir.ods.registry import bundled
from support.drafting import draft_of, reprinted
from support.findings import pinned
from support.tools import accepted

SAMPLE = Path(__file__).with_name("printed.mlir").read_text()


def top_ops(text, release="22"):
    return pinned(text, release).sections[0].region.blocks[0].operations


def meaning(text, release="22"):
    return accepted(text, "--mlir-print-op-generic", release=release)


@pytest.mark.parametrize("generic", [False, True])
def test_printing_every_op_gives_the_same_ir(generic):
    printed = "\n".join(reprinted(op, generic=generic) for op in top_ops(SAMPLE))
    assert ('"arith.addi"' in printed) == generic
    assert meaning(printed) == meaning(SAMPLE)


@pytest.mark.parametrize("generic", [False, True])
def test_printing_what_mlir_23_changed_gives_the_same_ir(generic):
    sample = Path(__file__).with_name("printed.23.mlir").read_text()
    printed = "\n".join(reprinted(op, generic=generic) for op in top_ops(sample, "23"))
    assert ('"' in printed) == generic
    assert meaning(printed, "23") == meaning(sample, "23")


@pytest.mark.parametrize(
    "text",
    [
        "%r = arith.addi %a, %b overflow<nsw, nuw> {note} : i32",
        "%r = arith.cmpi slt, %a, %b#1 : i32",
        "%lo, %hi = arith.mului_extended %a, %b : i32",
        "%r:2 = func.call @f(%a) : (i32) -> (i32, f32)",
        "%r = memref.alloc(%n) {alignment = 8 : i64} : memref<?xf32>",
        "%r = vector.extract %v[%i, 1] : f32 from vector<4x4xf32>",
        "%r = gpu.thread_id x upper_bound 64",
        "%r = llvm.add %a, %b overflow<nsw, nuw> : i32",
        "%r = xegpu.load_nd %t[%i, 0] <{packed}> {note} : "
        "!xegpu.tensor_desc<8x16xf16> -> vector<4x16x2xf16>",
        "cf.cond_br %c, ^a(%x : i32), ^b",
        "func.return",
        "vector.print %a : i32 punctuation <comma>",
        "spirv.ControlBarrier <Workgroup>, <Device>, <Acquire|UniformMemory>",
        '%r = "my.op"(%a)[^next] <{p = 1 : i64}> {q} : (i32) -> i32',
    ],
)
def test_an_op_is_spaced_as_it_is_usually_written(text):
    (op,) = top_ops(text)
    assert print_op(draft_of(op), bundled(), result_names_of(op)) == text


def test_a_speller_gives_terms_their_aliases():
    tile = VectorType([8], F32)
    draft = Draft("arith.negf", {"operand": [Ref("%a", tile)]}, [tile])
    aliases = {tile: "!tile"}
    assert print_op(draft, bundled(), ["%r"], speller=aliases.get) == "%r = arith.negf %a : !tile"
    assert (
        print_op(draft, bundled(), ["%r"], True, aliases.get)
        == '%r = "arith.negf"(%a) : (!tile) -> !tile'
    )


def test_the_default_dialect_is_left_out():
    assert print_op(Draft("func.return"), bundled(), default_dialect="func") == "return"


def test_what_custom_syntax_cannot_express_is_printed_in_generic_form():
    operands = {"lhs": [Ref("%a", I32)], "rhs": [Ref("%b", I32)]}
    draft = Draft("arith.cmpi", operands, [TRUE.type], {"predicate": IntegerAttr(99)})
    assert print_op(draft, bundled()).startswith('"arith.cmpi"(%a, %b) <{predicate = 99 : i64}>')


def test_an_entry_block_takes_a_label_that_is_free():
    region = RegionDraft([Ref("%i", INDEX)], ["  cf.br ^bb0", "^bb0:", "  my.end"])
    assert (
        print_op(Draft("my.op", regions=[region]), bundled()).split("\n")[1] == "^bb1(%i: index):"
    )


def test_an_unknown_op_has_no_draft_and_keeps_its_text():
    text = "%r = my.loop %i = %a {\n  %s = arith.addi %i, %i : i32\n} done"
    (op,) = top_ops(text)
    assert reprinted(op) == text
    with pytest.raises(UnprintableError):
        draft_of(op)
