"""A lowering writes the pinned release, or else what the releases that the file fits accept."""

import pytest

from mlir_ir.analysis.document import Document
from mlir_ir.dialects.spirv.types import struct_type
from mlir_ir.model.attributes import UNIT
from mlir_ir.model.types import I1, I32, I64, INDEX
from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import Lowering, lower
from support.findings import pinned
from support.lowering import outcome_of
from support.paths import VERIFY
from support.tools import SPLIT, first_errors

ONLY_22 = "%old = llvm.mlir.none : !llvm.token"
IN_22_AND_23 = "%m = memref.alloc() {alignment = 4} : memref<f32>"
ONLY_23 = "%new = llvm.mlir.none : token"


def outcome(build, line, release):
    """A function that has `line`, and what comes of lowering its arith.negf with `build`."""

    def run(rewriter, ops, _):
        for op in ops:
            builder = rewriter.at(op)
            build(builder, *op.block.arguments)
            builder.replace(op.operands[0])

    text = f"""func.func @f(%x: f32, %n: i32, %lanes: vector<2xi1>) {{
      {line}
      %0 = arith.negf %x : f32
      return
    }}
    """
    lowering = Lowering("trial", ["arith.negf"], lambda op: op.name == "arith.negf", run)
    return text, lower(pinned(text, release), lowering, [(0, len(text))])


def spelt_two_ways(builder, x, n, lanes):
    builder.value("arith.extui", I64, n, nonNeg=UNIT)


def new_in_23(builder, x, n, lanes):
    builder.value("spirv.All", I1, lanes)


def removed_in_23(builder, x, n, lanes):
    builder.value("rocdl.grid.dim.x", I32)


@pytest.mark.parametrize(
    ("build", "line", "release", "written", "judges"),
    [
        (spelt_two_ways, "", "22", "%n {nonNeg} :", ["22", "23"]),
        (spelt_two_ways, "", "23", "%n nneg :", ["23"]),
        (spelt_two_ways, IN_22_AND_23, "auto", "%n {nonNeg} :", ["22", "23"]),
        (spelt_two_ways, ONLY_22, "auto", "%n {nonNeg} :", ["22"]),
        (spelt_two_ways, ONLY_23, "auto", "%n nneg :", ["23"]),
        (new_in_23, "", "auto", "spirv.All %lanes", ["23"]),
        (removed_in_23, ONLY_22, "auto", "rocdl.grid.dim.x :", ["22"]),
    ],
)
def test_the_syntax_that_is_chosen(build, line, release, written, judges):
    text, done = outcome(build, line, release)
    result = applied(text, done.edits)
    assert written in result
    assert [it for it in ("22", "23") if not first_errors([result], it)[0]] == judges


@pytest.mark.parametrize("line", ["", ONLY_23])
def test_an_op_that_the_written_release_lacks_is_not_written(line):
    _, done = outcome(removed_in_23, line, "auto")
    assert not done.edits
    assert "which MLIR 23 lacks" in done.failure


def test_an_op_of_a_later_release_is_not_written_into_an_earlier_one():
    _, done = outcome(new_in_23, ONLY_22, "auto")
    assert not done.edits
    assert "which MLIR 22 lacks" in done.failure


def test_a_type_that_only_an_earlier_release_takes_is_not_written():
    def build(builder, *_):
        builder.value("spirv.Undef", struct_type([INDEX]))

    assert "error in MLIR 23: member #0" in outcome(build, "", "auto")[1].failure
    assert outcome(build, ONLY_22, "auto")[1].edits


def test_lowered_spirv_fits_the_releases_that_it_did():
    paths = sorted((VERIFY / "spirv").glob("valid_*.mlir"))
    results = []
    for text in (section for path in paths for section in path.read_text().split(SPLIT)):
        result = applied(text, outcome_of("spirv-to-llvm", text, release="auto").edits)
        fitting = Document(text).releases()
        assert set(Document(result).releases()) >= set(fitting), result
        results.append((result, fitting))
    assert sum(result.count("llvm.") for result, _ in results) > 300
    for release in ("22", "23"):
        assert not any(first_errors([it for it, fit in results if release in fit], release))
