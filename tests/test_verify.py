"""The files under verify/ have exactly their marked findings, and mlir-opt agrees."""

import pytest

from support.findings import pinned, release_of
from support.markers import assert_marked, markers
from support.paths import VERIFY
from support.tools import SPLIT, first_errors

FILES = [pytest.param(it, id=str(it.relative_to(VERIFY))) for it in sorted(VERIFY.rglob("*.mlir"))]

# The judges of the folders that mlir-opt cannot read.
DOWNSTREAM = {"stablehlo": "jax", "triton": "triton"}


@pytest.mark.parametrize("path", FILES)
def test_findings_are_as_marked(path):
    document = pinned(path.read_text(), release_of(path))
    assert_marked(document, document.diagnostics())


@pytest.mark.parametrize("path", FILES)
def test_mlir_opt_agrees(path):
    sections = path.read_text().split(SPLIT)
    problems, line = [], 1
    # jaxlib has no quantized types, so that file names another judge.
    judge = ("." not in path.stem and DOWNSTREAM.get(path.parent.name)) or release_of(path)
    for section, error in zip(sections, first_errors(sections, judge), strict=True):
        # The judge is the very release that is bundled, so it rejects what is unfamiliar.
        faulty = any(
            kind not in ("warning", "hint") or code == "unfamiliar-syntax"
            for _, _, code, _, kind in markers(section)
        )
        if faulty != bool(error):
            problems.append(f"section at line {line}: mlir-opt says {error or 'it is valid'}")
        line += section.count("\n") + 1
    assert not problems, "\n".join(problems)
