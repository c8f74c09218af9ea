"""What must hold for any text. The tests try a few seeded texts, and the fuzzers try many."""

import re

from mlir_analyzer.features.diagnostics.findings import plans_for
from mlir_analyzer.features.formatting import format_edits
from mlir_ir.analysis.document import Document
from mlir_ir.ods.registry import bundled
from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import Options, lower
from mlir_passes.registry import NAMES, lowering_named
from support.edits import picture, random_edit
from support.paths import ROOT
from support.tools import SPLIT

FILES = sorted([*ROOT.glob("tests/verify/*/*.mlir"), *ROOT.glob("examples/*.mlir")])
SECTIONS = [it for path in FILES for it in path.read_text().split(SPLIT) if 200 < len(it) < 4000]
PLANS = plans_for(bundled())


def assert_no_fault(document):
    faults = [it.message for it in document.diagnostics() if it.code == "internal-error"]
    assert not faults, f"{faults[0]}\n{document.text}"


def edits_match_a_fresh_analysis(text, rng, edits=2):
    document, undo = Document(text, PLANS), []
    assert_no_fault(document)
    for _ in range(edits):
        if undo and rng.random() < 0.45:
            edit = undo.pop()
        else:
            start, end, replacement = edit = random_edit(text, rng)
            undo.append((start, start + len(replacement), text[start:end]))
        start, end, replacement = edit
        before, text = text, text[:start] + replacement + text[end:]
        document.edit(*edit)
        assert document.text == text
        kept, fresh = picture(document), picture(Document(text, PLANS))
        for part in kept:
            assert kept[part] == fresh[part], f"the {part} differ\n{edit} in {before!r}"
        assert_no_fault(document)


def formatting_does_no_harm(text, _rng=None):
    def findings(document):
        return [(document.source.line_of(it.start), it.code) for it in document.diagnostics()]

    before = Document(text, PLANS)
    after = Document(applied(text, format_edits(before)), PLANS)
    assert re.sub("[ \t]", "", after.text) == re.sub("[ \t]", "", text), "more than space changed"
    assert findings(after) == findings(before), "the findings changed"
    assert format_edits(after) == [], "a second run changes more"


def lowerings_give_valid_text(text, rng):
    for name in NAMES:
        lowering = lowering_named(name)
        if any(mark in text for mark in lowering.marks):
            start = rng.choice([0, 0, rng.randrange(len(text))])
            span = start, rng.choice([len(text), len(text), rng.randint(start, len(text))])
            tile = rng.choice([None, None, (8, 16), (16, 16), (4,), (1, 8)])
            document = Document(text, PLANS)
            # An error that was there before may be worded differently afterwards.
            clean = not any(it.severity == "error" or it.expected for it in document.diagnostics())
            outcome = lower(document, lowering, [span], Options(tile))
            spoilt = clean and "the result would have" in outcome.failure
            assert not spoilt, f"{name}: {outcome.failure}"
            text = applied(text, outcome.edits)
