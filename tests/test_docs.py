"""The examples in the README and the docs are true, and their links lead somewhere."""

import re

import pytest

from mlir_ir.syntax.edits import applied
from support.lowering import outcome_of
from support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
_PAIR = re.compile(r"```mlir before (\S+)\n(.*?)```\n.*?```mlir after\n(.*?)```", re.DOTALL)
PAIRS = [
    pytest.param(*match.groups(), id=f"{page.stem}-{number}")
    for page in PAGES
    for number, match in enumerate(_PAIR.finditer(page.read_text()))
]


@pytest.mark.parametrize(("names", "before", "after"), PAIRS)
def test_a_lowering_gives_what_is_shown(names, before, after):
    for name in names.split(","):
        before = applied(before, outcome_of(name, before).edits)
    assert before == after


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
