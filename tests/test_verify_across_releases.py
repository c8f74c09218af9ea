"""Each release judges every file under verify/ as its mlir-opt does."""

import re
from functools import cache
from itertools import accumulate

import pytest

from mlir_ir.releases import RELEASES
from support.findings import pinned
from support.paths import UPSTREAM_CASES, VERIFY
from support.tools import SPLIT, accepted, first_errors

# What main's judge lacks.
NOT_JUDGED_ON_MAIN = re.compile(
    r"\b(acc|async|dlti|index|irdl|mpi|omp|ptr|shard|sparse_tensor|wasmssa|x86|xegpu|xevm)[.<]"
    r"|\btest_consume_operand|\btransform\.(tune|with_pdl_patterns)"
)
UNJUDGED = "crashed"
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
    sections = list(sections_in(folder).values())
    return [
        UNJUDGED if release == "main" and NOT_JUDGED_ON_MAIN.search(section) else error
        for section, error in zip(sections, first_errors(sections, release), strict=True)
    ]


def our_error(section, version):
    findings = pinned(section, version).diagnostics()
    return next((each.message for each in findings if each.severity == "error"), "")


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_pinned_release_agrees_with_its_judge(folder, release):
    judged = zip(sections_in(folder).items(), verdicts(folder, release), strict=True)
    problems = [
        f"{place}: we say {ours or 'it is valid'}; mlir-opt says {theirs or 'it is valid'}"
        for (place, section), theirs in judged
        if theirs != UNJUDGED and bool(ours := our_error(section, release)) != bool(theirs)
    ]
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize("folder", FOLDERS)
def test_what_any_release_accepts_is_no_error_by_default(folder):
    judges = (verdicts(folder, release) for release in RELEASES)
    problems = [
        f"{place}: {ours}"
        for (place, section), *theirs in zip(sections_in(folder).items(), *judges, strict=True)
        if not all(theirs) and (ours := our_error(section, "auto"))
    ]
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize("folder", FOLDERS)
def test_what_main_prints_is_read(folder):
    judged = zip(sections_in(folder).values(), verdicts(folder, "main"), strict=True)
    valid = [section for section, error in judged if not error]
    printed = accepted(SPLIT.join(valid), "--split-input-file", release="main")
    refused = {it: ours for it in printed.split(SPLIT) if (ours := our_error(it, "main"))}
    # A printer may leave out a type, and then MLIR cannot read its own text.
    theirs = first_errors(list(refused), "main") if refused else []
    assert not [each for each, error in zip(refused.items(), theirs, strict=True) if not error]
