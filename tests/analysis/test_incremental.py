"""After any series of edits, the analysis equals a fresh one of the same text."""

import random

import pytest

from mlir_ir.analysis.document import Document
from support.edits import picture
from support.properties import SECTIONS, edits_match_a_fresh_analysis
from support.tools import SPLIT


@pytest.mark.parametrize("seed", range(8))
def test_edits_of_small_texts(seed):
    rng = random.Random(seed)
    for _ in range(40):
        edits_match_a_fresh_analysis(
            SPLIT.join(rng.sample(SECTIONS, rng.choice([1, 1, 2]))), rng, 12
        )


@pytest.mark.parametrize("seed", range(2))
def test_edits_of_a_text_in_many_pieces(seed):
    rng = random.Random(seed)
    edits_match_a_fresh_analysis(SPLIT.join(rng.sample(SECTIONS, 30)), rng, 40)


def test_an_edit_keeps_the_ops_that_it_does_not_touch():
    body = "".join(f"  %{n + 1} = arith.addi %{n}, %{n} : i32\n" for n in range(2000))
    text = f"func.func @f(%0: i32) {{\n{body}  return\n}}\n"
    document = Document(text)
    before = list(document.walk())
    for old, new in [("%1000 = arith.addi", "%1000 = arith.muli"), ("@f(", "@longer(")]:
        at = document.text.index(old)
        document.edit(at, at + len(old), new)
    at = document.text.index("  %1500 =")
    document.edit(at, at, "  scf.execute_region {\n    scf.yield\n  }\n")
    assert document.diagnostics() == []
    assert len(set(before) - set(document.walk())) <= 1


def test_an_edit_that_replaces_an_ops_opening_and_hands_on_its_closing():
    loop = "scf.execute_region {\n%sscf.yield\n}\n"
    old, new = (f"{line}{loop % line}a.c\n" for line in ("a.b\n", "a.b\na.b\n"))
    document = Document(f"module {{\n{old}}}\n")
    document.diagnostics()
    document.edit(len("module {\n"), len(f"module {{\n{old}"), new)
    assert picture(document) == picture(Document(document.text))


def test_an_edit_that_empties_a_region_and_breaks_the_op_around_it():
    document = Document("module {\nmodule @m {\na.b\n}\n}\n")
    document.diagnostics()
    document.replace("module 1 {\nmodule @m {\n}\n}\n")
    assert picture(document) == picture(Document(document.text))


def test_a_whole_new_text_is_taken_as_an_edit():
    document = Document("func.func @f(%a: i32) -> i32 {\r\n  return %a : i32\r\n}\r\n")
    function = next(document.walk())
    document.replace(document.text.replace("return %a", "return %b"))
    assert [each.message for each in document.diagnostics()] == ["%b is not defined"]
    assert next(document.walk()) is function
