"""Hover and definition on locations."""

import pytest

from mlir_analyzer.features.hover import hover
from mlir_analyzer.features.navigation.definition import origin
from mlir_ir.analysis.document import Document

TEXT = """\
#inner = loc("dense"("model.py":2:10 to :15))
func.func @f(%x: f32 loc("x")) {
  %0 = arith.negf %x : f32 loc(#op)
  my.op %0 loc(fused<"why">["gone.py":7, unknown, #inner])
  return loc(#cycle)
}
#op = loc("jit(f)/neg"(#call))
#call = loc(callsite(#inner at "gone.py":9:1))
#cycle = loc(callsite(#cycle at #cycle))
"""
INNER = "From: model.py:2:10 in dense: return -x"
CHAIN = ["Named: jit(f)/neg", INNER, "Called from: gone.py:9:1"]


@pytest.fixture
def folders(tmp_path):
    (tmp_path / "model.py").write_text("def dense(x):\n  return -x\n")
    return [tmp_path]


def shown(word, folders, markdown=False):
    found = hover(Document(TEXT), TEXT.index(word) + 1, folders)
    return found.page.text(markdown).split("\n")


@pytest.mark.parametrize("word", ["arith.negf", "loc(#op)", "#op)", "#op ="])
def test_the_chain_follows_aliases_names_and_calls(word, folders):
    assert shown(word, folders)[-3:] == CHAIN


def test_an_unknown_op_and_an_argument_have_theirs(folders):
    assert shown("my.op", folders)[-2:] == ["From: gone.py:7", INNER]
    assert shown('"x"', folders) == ["Named: x"]


def test_a_cycle_ends(folders):
    assert shown("#cycle)", folders)[0].startswith("#cycle = ")


def test_a_line_of_source_stays_text(folders):
    (folders[0] / "model.py").write_text("\n` [link](x) `\n")
    assert shown("#inner =", folders, markdown=True)[0].endswith(": `\\60 [link](x) \\60`")


def test_definition_goes_to_the_first_file_that_is_there(folders):
    document = Document(TEXT)
    link = origin(document, TEXT.index("fused"), folders)
    assert link[1:] == (str(folders[0] / "model.py"), 2, 10)
    assert origin(document, TEXT.index("fused"), []) is None
