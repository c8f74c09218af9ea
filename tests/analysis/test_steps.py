"""Long work is done in steps, so that a server can attend to other things in between."""

from mlir_ir.analysis.document import Document
from support.edits import picture

BODY = "".join(f"  %{n + 1} = arith.addi %{n}, %{n} : i32\n" for n in range(12_000))
TEXT = f"func.func @f(%0: i32) {{\n{BODY}  return\n}}\n"


def test_a_text_can_be_edited_before_it_is_all_scanned():
    document, at = Document(TEXT), TEXT.index("%11999,")
    assert document.work()
    document.edit(at, at + 6, "%lost")
    assert [it.message for it in document.diagnostics()] == ["%lost is not defined"]


def test_an_edit_that_reshapes_most_of_the_text_is_left_to_steps():
    document, at = Document(TEXT), TEXT.index("  %6000 =")
    assert not document.diagnostics()
    document.edit(at, at, "  cf.br ^rest\n^rest:\n")
    assert document.work()
    assert picture(document) == picture(Document(document.text))
    document.edit(at, at, "  %one = arith.constant 1 : i32\n")
    assert not document.work()
