"""What holds for any text: here, a truncated program after random edits."""

import random
from contextlib import suppress
from itertools import pairwise

import pytest

from mlir_analyzer.features.inlay_hints import hints
from mlir_analyzer.features.navigation.definition import definition
from mlir_analyzer.features.navigation.folding import folds
from mlir_analyzer.features.navigation.outline import flattened, outline
from mlir_analyzer.features.navigation.references import references
from mlir_analyzer.features.navigation.rename import RenameError, rename
from mlir_analyzer.features.navigation.selection import selections
from mlir_analyzer.features.semantic_tokens import tokens
from mlir_analyzer.features.steps import completed
from mlir_ir.analysis.document import Document
from support.edits import random_edit
from support.paths import VERIFY
from support.properties import formatting_does_no_harm

FILES = sorted(VERIFY.glob("*/*.mlir"))


@pytest.fixture(params=range(30))
def damaged(request):
    rng = random.Random(request.param)
    document = Document(rng.choice(FILES).read_text()[: rng.randrange(200, 3000)])
    for _ in range(6):
        document.diagnostics()
        document.edit(*random_edit(document.text, rng))
    return document, rng


def test_ranges_are_well_formed(damaged):
    document, _ = damaged
    size = len(document.source)
    for entry, _ in flattened(completed(outline(document))):
        assert entry.span[0] <= entry.name_span[0] < entry.name_span[1] <= entry.span[1]
    assert all(it.first < it.last < document.source.line_count for it in completed(folds(document)))
    assert all(a[0] < a[1] <= b[0] for a, b in pairwise(tokens(document, 0, size)))
    assert all(document.text[it.offset - 1].strip() for it in hints(document, 0, size))


def test_features_agree_at_any_offset(damaged):
    document, rng = damaged
    for offset in rng.choices(range(len(document.source) + 1), k=80):
        assert selections(document, offset)[-1] == (0, len(document.source))
        spans = {name.span for name in references(document, offset)}
        assert definition(document, offset) in (spans or [None])
        with suppress(RenameError):
            assert spans <= {edit[:2] for edit in rename(document, offset, "fresh")}


def test_formatting_does_no_harm(damaged):
    document, _ = damaged
    formatting_does_no_harm(document.text)
