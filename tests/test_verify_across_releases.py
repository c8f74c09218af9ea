"""Each release judges every file under verify/ as its mlir-opt does."""

from functools import cache
from itertools import accumulate

import pytest

from support.findings import pinned
from support.paths import UPSTREAM_CASES, VERIFY
from support.tools import SPLIT, first_errors

NUMBERED = ("22", "23")
FOLDERS = sorted({it.parent.name for it in UPSTREAM_CASES})


@cache
def sections_in(folder):
    """Each section by its file and line."""
    found = {}
    for path in sorted((VERIFY / folder).glob("*.mlir")):
        sections = path.read_text().split(SPLIT)
        lines = accumulate((each.count("\n") + 1 for each in sections), initial=1)
        found |= {f"{path.name}:{line}": each for line, each in zip(lines, sections, strict=False)}
    return found


@cache
def verdicts(folder, release):
    return first_errors(list(sections_in(folder).values()), release)


def our_error(section, version):
    findings = pinned(section, version).diagnostics()
    return next((each.message for each in findings if each.severity == "error"), "")


@pytest.mark.parametrize("release", NUMBERED)
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_pinned_release_agrees_with_its_judge(folder, release):
    judged = zip(sections_in(folder).items(), verdicts(folder, release), strict=True)
    problems = [
        f"{place}: we say {ours or 'it is valid'}; mlir-opt says {theirs or 'it is valid'}"
        for (place, section), theirs in judged
        if theirs != "crashed" and bool(ours := our_error(section, release)) != bool(theirs)
    ]
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize("folder", FOLDERS)
def test_what_any_release_accepts_is_no_error_by_default(folder):
    judges = (verdicts(folder, release) for release in NUMBERED)
    problems = [
        f"{place}: {ours}"
        for (place, section), *theirs in zip(sections_in(folder).items(), *judges, strict=True)
        if not all(theirs) and (ours := our_error(section, "auto"))
    ]
    assert not problems, "\n".join(problems)
