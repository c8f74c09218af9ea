"""Long work is done in steps, so that a server can attend to other things in between."""

import random
import re
from functools import partial

from mlir_analyzer.features.hover import hover
from mlir_analyzer.features.navigation.definition import definition
from mlir_ir.analysis.document import Document
from support.edits import picture
from support.properties import SECTIONS
from support.tools import SPLIT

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


def reading_ahead(text):
    document = Document(text)
    while not document.can_ask_ahead:
        assert document.work()
    return document


def test_a_function_is_read_ahead_of_the_others():
    last = "func.func @last(%a: i32) {\n  %b = arith.addi %a, %none : i32\n  return\n}\n"
    text = "func.func @f() {\n" + "a.b\n" * 2_000 + f"}}\nmodule {{\n{last}}}\n"
    document, at = reading_ahead(text), text.index("%none")
    op = document.ask_ahead(at, lambda: document.owner_at(at))
    assert [it and it.name for it in op.operands] == ["%a", None]
    assert document.can_ask_ahead
    assert document.ask_ahead(at, lambda: document.owner_at(50)) is None
    assert document.ask_ahead(at, document.diagnostics) is None
    assert document.ask_ahead(50, lambda: "in a long function") is None
    assert picture(document) == picture(Document(text))


def test_reading_ahead_changes_no_answer_and_no_result():
    rng = random.Random(0)
    filler = "module {\n" + "a.b\n" * 2_000 + "}\n"
    text = SPLIT.join([*rng.sample(SECTIONS, 150), filler])
    names = [match.start() + 1 for match in re.finditer(r"[%@^]\w|= \w", text)]
    document, whole, answered = reading_ahead(text), Document(text), 0
    for count, at in enumerate(rng.sample(names, 150)):
        if count == 75:
            document.work()
        if early := document.ask_ahead(at, partial(definition, document, at)):
            assert early == definition(whole, at)
        answered += bool(document.ask_ahead(at, partial(hover, document, at)))
    assert answered > 30
    assert picture(document) == picture(whole)
