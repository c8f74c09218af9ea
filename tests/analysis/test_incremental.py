"""After any series of edits, the analysis equals a fresh one of the same text."""

import random
from pathlib import Path

import pytest

from mlir_analyzer.features.findings import plans_for
from mlir_ir.analysis.document import Document
from mlir_ir.ods.registry import bundled
from support.edits import picture, random_edit
from support.tools import SPLIT

ROOT = Path(__file__).parents[2]
FILES = sorted([*ROOT.glob("tests/verify/*/*.mlir"), *ROOT.glob("examples/*.mlir")])
SECTIONS = [it for path in FILES for it in path.read_text().split(SPLIT) if 200 < len(it) < 4000]
PLANS = plans_for(bundled())


def edit_at_random(text, rng, edits):
    document, undo = Document(text, PLANS), []
    for _ in range(edits):
        document.diagnostics()
        if undo and rng.random() < 0.45:
            start, end, replacement = undo.pop()
        else:
            start, end, replacement = random_edit(text, rng)
            undo.append((start, start + len(replacement), text[start:end]))
        before, text = text, text[:start] + replacement + text[end:]
        document.edit(start, end, replacement)
        assert document.text == text
        assert picture(document) == picture(Document(text, PLANS)), (
            before,
            start,
            end,
            replacement,
        )
        assert "internal-error" not in (each.code for each in document.diagnostics()), text


@pytest.mark.parametrize("seed", range(8))
def test_edits_of_small_texts(seed):
    rng = random.Random(seed)
    for _ in range(40):
        edit_at_random(SPLIT.join(rng.sample(SECTIONS, rng.choice([1, 1, 2]))), rng, 12)


@pytest.mark.parametrize("seed", range(2))
def test_edits_of_a_text_in_many_pieces(seed):
    rng = random.Random(seed)
    edit_at_random(SPLIT.join(rng.sample(SECTIONS, 30)), rng, 40)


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


def test_a_whole_new_text_is_taken_as_an_edit():
    document = Document("func.func @f(%a: i32) -> i32 {\r\n  return %a : i32\r\n}\r\n")
    function = next(document.walk())
    document.replace(document.text.replace("return %a", "return %b"))
    assert [each.message for each in document.diagnostics()] == ["%b is not defined"]
    assert next(document.walk()) is function
