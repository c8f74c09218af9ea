"""The files under verify/ have exactly their marked findings, and mlir-opt agrees."""

import pytest

from mlir_ir.analysis.document import Document
from support.markers import assert_marked, markers
from support.paths import VERIFY
from support.tools import SPLIT, first_errors

# By folder, where that is not mlir-opt. jax-opt has no quantized types.
JUDGES = {"stablehlo": "jax-opt", "quantized": "iree-opt"}
FILES = [pytest.param(it, id=str(it.relative_to(VERIFY))) for it in sorted(VERIFY.rglob("*.mlir"))]


@pytest.mark.parametrize("path", FILES)
def test_findings_are_as_marked(path):
    document = Document(path.read_text())
    assert_marked(document, document.diagnostics())


@pytest.mark.parametrize("path", FILES)
def test_mlir_opt_agrees(path):
    sections = path.read_text().split(SPLIT)
    problems, line = [], 1
    errors = first_errors(sections, JUDGES.get(path.parent.name, "mlir-opt-22"))
    for section, error in zip(sections, errors, strict=True):
        faulty = any(kind not in ("warning", "hint") for *_, kind in markers(section))
        if faulty != bool(error):
            problems.append(f"section at line {line}: mlir-opt says {error or 'it is valid'}")
        line += section.count("\n") + 1
    assert not problems, "\n".join(problems)
