"""Ops that differ only in their location share a reading, and an alias knows its users."""

import random

import pytest

from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.ods.registry import bundled
from support.edits import picture
from support.properties import edits_match_a_fresh_analysis

TEXT = """\
#a = loc("f.py":1:2)
#one = 1 : i32
#b = loc(callsite(#a at #a))
#list = [#one, #b]
func.func @f(%x: i32 loc(#a)) -> i32 {
  %0 = arith.addi %x, %x : i32 loc(#a)
  %1 = arith.addi %0, %x : i32 loc(#late)
  %2 = arith.addi %1, %x : i32 loc("g.py":3:4 to :9)
  %3 = arith.addi %2, %x {k = #list} : i32 loc(#b)
  %4 = arith.addi %3, %x {k = #list} : i32 loc(fused[#a, #late])
  %5 = arith.constant #one loc(#a)
  cf.br ^next(%5 : i32) loc(#b)
^next(%y: i32 loc(#b)):
  return %y : i32 loc(unknown)
} loc(#late)
#late = loc("name"(#b))
"""


def test_ops_that_differ_in_their_location_are_read_once_and_keep_their_own():
    document = Document(TEXT, Plans(bundled()))
    assert document.diagnostics() == []
    forms = [op.form for op in document.walk()][1:6]
    assert forms[0].operands is forms[1].operands is forms[2].operands
    assert forms[3].operands is forms[4].operands
    assert forms[1].text[slice(*forms[1].location)] == "loc(#late)"
    assert [set(it.aliases) for it in forms[1:3]] == [{"#late"}, set()]
    assert set(forms[4].aliases) == {"#list", "#a", "#late"}


def test_an_undefined_location_is_found_in_an_op_that_shares_a_reading():
    text = TEXT.replace("i32 loc(#late)", "i32 loc(#lost)")
    [found] = Document(text, Plans(bundled())).diagnostics()
    assert (found.code, text[found.start : found.end]) == ("undefined-alias", "#lost")


def test_an_edit_of_an_alias_reaches_the_users_of_the_aliases_that_name_it():
    document = Document(TEXT)
    before = {op: op.form for op in document.walk()}
    document.replace(TEXT.replace("1 : i32", "2 : i32"))
    changed = [op for op, form in before.items() if op.form is not form]
    assert [op.results[0].name for op in changed] == ["%3", "%4", "%5"]
    assert picture(document) == picture(Document(document.text, Plans(bundled())))


@pytest.mark.parametrize("seed", range(3))
def test_edits_among_aliases_and_locations(seed):
    rng = random.Random(seed)
    for _ in range(15):
        edits_match_a_fresh_analysis(TEXT, rng, 12)
