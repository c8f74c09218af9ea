"""Inlining, through a small lowering that dissolves each `scf.execute_region`."""

from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import Lowering, lower
from support.tools import accepted


def dissolve(rewriter, ops, options):
    for op in ops:
        end = op.regions[0].blocks[-1].operations[-1]
        rewriter.inline(op.regions[0], end.operands)
        rewriter.replace(end)
        rewriter.replace(op, end.operands)


DISSOLVE = Lowering("dissolve", ["scf."], lambda op: op.name == "scf.execute_region", dissolve)
NESTED = """\
func.func @f(%a: i32) -> i32 {
  %r = scf.execute_region -> i32 {  // outer
    %0:2 = arith.addui_extended %a, %a : i32, i1
    cf.br ^1(%0#0 : i32)

  ^1(%b: i32):
    // inner
    %s = scf.execute_region -> i32 {
      cf.cond_br %0#1, ^1(%b : i32), ^1(%a : i32)
    ^1(%c: i32):
      scf.yield %c : i32  // last
    }
    scf.yield %s : i32
  }
  cf.br ^1(%r : i32)
^1(%b: i32):
  %0 = arith.addi %b, %r : i32
  return %0 : i32
}
"""
FLAT = """\
func.func @f(%a: i32) -> i32 {
  // outer
  %v0:2 = arith.addui_extended %a, %a : i32, i1
  cf.br ^bb1_1(%v0#0 : i32)

^bb1_1(%b_1: i32):
  // inner
  cf.cond_br %v0#1, ^bb1_2(%b_1 : i32), ^bb1_2(%a : i32)
^bb1_2(%r: i32):
  // last
  cf.br ^1(%r : i32)
^1(%b: i32):
  %0 = arith.addi %b, %r : i32
  return %0 : i32
}
"""


def dissolved(text):
    outcome = lower(Document(text), DISSOLVE, [(0, len(text))])
    assert not outcome.failure
    return applied(text, outcome.edits)


def test_names_that_clash_change_and_lines_move_left_with_their_comments():
    assert dissolved(NESTED) == FLAT
    accepted(FLAT)


def test_tabs_and_line_ends_stay():
    def respelt(text):
        return text.replace("  ", "\t").replace("\n", "\r\n")

    assert dissolved(respelt(NESTED)) == respelt(FLAT)


def test_regions_that_share_a_line():
    region = "scf.execute_region { ^entry: cf.br ^next ^next: scf.yield }"
    text = dissolved(f"func.func @f() {{ {region} {region} return }}")
    assert text == "func.func @f() { cf.br ^next ^next: cf.br ^next_1 ^next_1: return }"
