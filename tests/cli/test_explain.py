import re

import pytest

from mlir_analyzer.features.diagnostics.explanations import explanation, reference
from mlir_analyzer.features.diagnostics.findings import findings
from mlir_analyzer.lints import document_lints
from mlir_analyzer.project.rules import CODES, UNCONDITIONAL
from support import cli
from support.findings import linted
from support.paths import DOCS
from support.tools import first_errors, require

PAGE = DOCS / "rules.md"
OF_THE_ANALYSIS = sorted(set(CODES) - UNCONDITIONAL - {"opt-diagnostic", "unknown-pass"})


def example(code):
    return re.search(r"```mlir\n(.*?)```", explanation(code), re.DOTALL)[1]


def found(code):
    document = linted(example(code))
    return findings(document, document_lints(document, lambda each: each == code))


def test_the_page_is_current():
    assert PAGE.read_text() == reference(), "run `mlir-analyzer explain all > docs/rules.md`"


@pytest.mark.parametrize("code", OF_THE_ANALYSIS)
def test_an_example_gives_its_code_and_no_other(code):
    assert {each.code for each in found(code)} == {code}


def test_mlir_opt_rejects_exactly_the_examples_of_errors():
    # It cannot read the custom syntax of a dialect that it lacks.
    unjudged = "unchecked-dialect", "unfamiliar-syntax", "mixed-releases"
    codes = [code for code in OF_THE_ANALYSIS if code not in unjudged]
    examples = [example(code) for code in codes]
    verdicts = zip(codes, first_errors(examples), first_errors(examples, "23"), strict=True)
    rejected = [code for code, *errors in verdicts if all(errors)]
    assert rejected == [code for code in codes if found(code)[0].severity == "error"]


@pytest.mark.parametrize("code", ["opt-diagnostic", "unknown-pass"])
def test_the_examples_for_the_opt_tool(code, tmp_path):
    given = example(code)
    reported = cli.check("--opt", require("mlir-opt-22"), "-", cwd=tmp_path, given=given)
    assert code in cli.codes(reported)


def test_explain_prints_the_entry_of_the_page(tmp_path):
    printed = cli.run("explain", "type-mismatch", cwd=tmp_path).stdout
    assert printed.startswith("## type-mismatch\n")
    assert printed in PAGE.read_text()


def test_explain_lists_the_codes_and_corrects_a_slip(tmp_path):
    listed = cli.run("explain", cwd=tmp_path).stdout
    assert tuple(line.split()[0] for line in listed.splitlines()) == CODES
    slip = cli.run("explain", "type-mismach", cwd=tmp_path)
    assert slip.returncode == 2
    assert "did you mean `type-mismatch`?" in slip.stderr
