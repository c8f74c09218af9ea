"""The findings on gathers. They take spellings that no judge has, so the specification rules."""

import random
import re
from pathlib import Path

from mlir_ir.analysis.document import Document
from support.gathers import function, random_case
from support.markers import assert_marked

MARKED = Path(__file__).with_name("stablehlo_gather.mlir").read_text()


def test_findings_are_as_marked():
    document = Document(MARKED)
    assert_marked(document, document.diagnostics())


def test_the_rest_of_mhlo_has_one_hint_and_the_gather_none():
    gather, _ = function("f", random_case(random.Random(0), "i32"), random.Random(0))
    others = '"mhlo.odd"() : () -> ()', "mhlo.even 1"
    text = gather + "\n".join(others)
    found = [(it.code, text[it.start : it.end]) for it in Document(text).diagnostics()]
    assert found == [("unchecked-dialect", '"mhlo.odd"')]


def test_a_changed_number_gives_at_most_one_finding():
    rng, counts = random.Random(1), set()
    for _ in range(400):
        text, _ = function("f", random_case(rng, "i32"), rng, 0.2)
        first, last = text.index("dimension_numbers"), text.index("}", text.index("slice_sizes"))
        number = rng.choice([*re.compile(r"\b\d+\b|(?=\])").finditer(text, first, last)] or [None])
        if number:
            slip = rng.choice(["-1", "0", "1", "2", "7", "0, 0", "1, 0", "2.5"])
            changed = text[: number.start()] + slip + text[number.end() :]
            counts.add(len(Document(changed).diagnostics()))
    assert counts == {0, 1}
