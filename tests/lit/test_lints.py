import random
import subprocess

import pytest

from mlir_analyzer.features.diagnostics.findings import findings
from mlir_analyzer.features.fixes.quick_fixes import quick_fixes
from mlir_ir.syntax.edits import applied
from support.findings import linted
from support.tools import mlir_opt, require

RUN = "// RUN: mlir-opt %s | FileCheck %s"
ACROSS_A_LABEL = ["CHECK: [[X:a]]", "CHECK-LABEL: b", "CHECK: [[X]]"]


def commented(*lines, run=""):
    return "\n".join([f"{RUN} {run}", *(f"// {line}" for line in lines), "module {}\n"])


def found(text):
    return [(each.code, text[each.start : each.end]) for each in findings(linted(text))]


def fixed(text):
    """The text after each fix of its only finding."""
    document = linted(text)
    [finding] = findings(document)
    return [applied(text, fix.edits) for fix in quick_fixes(document, finding)]


@pytest.mark.parametrize(
    ("wrong", "code", "right"),
    [
        ("CHEKC: a", "misspelt-directive", "CHECK: a"),
        ("CEHCK-DAG: a", "misspelt-directive", "CHECK-DAG: a"),
        ("CHECK-NXT: a", "misspelt-directive", "CHECK-NEXT: a"),
        ("CHECK_NEXT: a", "misspelt-directive", "CHECK-NEXT: a"),
        ("CHECK-label: a", "misspelt-directive", "CHECK-LABEL: a"),
        ("check: %0 = a", "misspelt-directive", "CHECK: %0 = a"),
        ("CHECK-NEXT-NOT: a", "misspelt-directive", "CHECK-NOT: a"),
        ("CHECK-COUNT: a", "misspelt-directive", "CHECK: a"),
        ("CHECK-COUNT2: a", "misspelt-directive", "CHECK-COUNT-2: a"),
        ("CHECK{literal}: a", "misspelt-directive", "CHECK{LITERAL}: a"),
        ("CHECK{LITERAL}-SAME: a", "misspelt-directive", "CHECK-SAME{LITERAL}: a"),
        ("CHECK-SAME-LITERAL: a", "misspelt-directive", "CHECK-SAME{LITERAL}: a"),
        ("CHECK return", "missing-colon", "CHECK: return"),
        ("CHECK-NOT  : a", "missing-colon", "CHECK-NOT: a"),
        ("CHECK; a", "missing-colon", "CHECK: a"),
        ("RNU: cat %s", "misspelt-directive", "RUN: cat %s"),
        ("RUN cat %s", "missing-colon", "RUN: cat %s"),
        ("CHECK: [[VALEU]]", "undefined-capture", "CHECK: [[VALUE]]"),
        ("CHECK: [[OTHER]]", "undefined-capture", "CHECK: [[OTHER:.+]]"),
        ("CHECK: {{(a}}", "invalid-pattern", r"CHECK: {{\(a}}"),
        ("CHECK: {{.*}", "invalid-pattern", "CHECK: {{.*}}"),
        ("CHECK: [[0, 1]]", "invalid-pattern", r"CHECK: {{\[\[}}0, 1]]"),
        ("CHECK-NEXT:", "invalid-pattern", "CHECK-EMPTY:"),
        ("CHECK-LABEL: [[VALUE]]", "invalid-pattern", "CHECK: [[VALUE]]"),
        ("CHECK-32: a", "inactive-prefix", "CHECK: a"),
        ("expected-note @ +1 {{a}}", "invalid-expectation", "expected-note @+1 {{a}}"),
        ("expected-note@1: {a}", "invalid-expectation", "expected-note @+1 {{a}}"),
        ("expected-ntoe @belwo {{a}}.", "invalid-expectation", "expected-note @below {{a}}"),
    ],
)
def test_a_slip_is_found_and_fixed(wrong, code, right):
    before, after = (commented("CHECK: [[VALUE:.*]]", line) for line in (wrong, right))
    assert [each for each, _ in found(before)] == [code]
    assert fixed(before)[0] == after
    assert found(after) == []
    assert found("\ufeff" + before.replace("\n", "\r\n")) == found(before)


def test_no_fix_is_applied_unseen():
    text = commented("CHECK: a", "CHECK : b", "CHECK-NEXT b", "CHEKC: b")
    assert [each.safe_fix for each in findings(linted(text))] == [False] * 3


@pytest.mark.parametrize(
    "prose",
    [
        "CHECK that the loop is gone",
        "CHECK-DAG directives are used since the order varies",
        "Check: nothing is folded",
        "NOTE: %[[A]] is the sum",
        "CRITICAL: Must use %[[A]] here",
        "TODO-CHECK-NEXT: a",
        "DISABLED-CHECK: a",
        "xCHECK: a",
        "COM: CHEKC: [[B]]",
        "The expected-error below is from the parser",
    ],
)
def test_prose_and_what_is_switched_off_stay_quiet(prose):
    assert found(commented("CHECK: a", prose, "CHECK: b")) == []


def test_a_bare_word_is_a_prefix_only_between_directives():
    assert found(commented("CHECK: a", "OTHER: b", "CHECK: c")) == [("inactive-prefix", "OTHER")]
    assert found(commented("CHECK: a", "CSR: row major")) == []


@pytest.mark.parametrize(
    "script",
    [
        ["RUN: opt %s \\", "RUN: | FileCheck-22 -check-prefix GPU %s"],
        ["DEFINE: %{check} = FileCheck %s --check-prefix=GPU", "RUN: opt %s | %{check}"],
        ["RUN: %if a && !b %{ opt %s | FileCheck %s --check-prefix=GPU %}"],
        ["RUN: opt %s > %t && FileCheck --input-file %t %s --check-prefix=GPU"],
        ["RUNx: opt %s | FileCheck %s --check-prefix=GPU"],
        ["RUN: opt %s | FileCheck %s %gpu_flags"],
        ["RUN: %check_on_gpu %s"],
    ],
)
def test_a_prefix_that_some_line_may_give_is_not_inactive(script):
    assert found(commented("CHECK: a", "GPU-LABEL: b")) == [("inactive-prefix", "GPU")]
    assert found(commented(*script, "CHECK: a", "GPU-LABEL: b")) == []


def test_prefixes_are_added_to_and_taken_from_the_run_line():
    [added] = fixed(commented("CHECK: a", "GPU-LABEL: b"))
    assert "FileCheck --check-prefixes=CHECK,GPU %s" in added
    [removed] = fixed(commented("CHECK: a", run="--check-prefixes=CHECK,GPU"))
    assert removed == commented("CHECK: a", run="--check-prefixes=CHECK")


@pytest.mark.parametrize(
    ("options", "lines", "code"),
    [
        ("", ["CHECK-DAG: a", "CHECK-SAME: b"], "misplaced-directive"),
        ("--check-prefixes=A,B", ["A: a", "B-SAME: b"], None),
        ("--check-prefixes=A,B", ["A: a"], "unused-prefix"),
        ("--check-prefixes=A,B --allow-unused-prefixes", ["A: a"], None),
        ("--allow-unused-prefixes", [], "unused-prefix"),
        ("--implicit-check-not=z", [], None),
        ("", ["CHECK: [[X]]"], "undefined-capture"),
        ("-DX=a -D#%u,N=1", ["CHECK: [[X]] b [[#N]]"], None),
        ("", ["CHECK: [[X]] [[X:b]]"], "undefined-capture"),
        ("", ["CHECK-NOT: [[X]]", "CHECK: [[X:b]]"], None),
        ("", ACROSS_A_LABEL, None),
        ("-enable-var-scope", ACROSS_A_LABEL, "undefined-capture"),
        ("-enable-var-scope", ["CHECK: [[$X:a]]", "CHECK-LABEL: b", "CHECK: [[$X]]"], None),
        ("", ["CHECK: a", "OFF: CHECK: [[X]]"], "undefined-capture"),
        ("--comment-prefixes=OFF,RUN", ["CHECK: a", "OFF: CHECK: [[X]]"], None),
    ],
)
def test_filecheck_fails_exactly_where_there_is_a_warning(options, lines, code, tmp_path):
    text = commented(*lines, run=options)
    assert [each for each, _ in found(text)] == ([code] if code else [])
    (tmp_path / "test").write_text(text)
    command = [require("FileCheck-22"), tmp_path / "test", *options.split()]
    run = subprocess.run(command, input=b"a b 1 a\n", capture_output=True, timeout=20)
    assert bool(run.returncode) == bool(code)


def test_each_check_file_is_read_by_itself():
    assert found("// RUN: opt %s | FileCheck %S/other.mlir --check-prefix=A\n") == []
    text = """// RUN: split-file %s %t
// RUN: opt %t/a.mlir | FileCheck %t/a.mlir
// RUN: opt %t/b.mlir | FileCheck %t/b.mlir
//--- a.mlir
// CHECK: [[A:.*]]
//--- b.mlir
// CHECK-SAME: [[A]]
"""
    assert found(text) == [("misplaced-directive", "CHECK-SAME"), ("undefined-capture", "A")]


def test_an_expectation_must_point_into_its_section():
    text = """// RUN: mlir-opt %s --split-input-file --verify-diagnostics
// expected-remark @-2 {{the implicit module}}
// expected-remark @+3 {{a}}
module {}
// -----
// expected-remark @-2 {{the implicit module}}
module {}
// expected-remark @below {{a}}
"""
    assert [at for _, at in found(text)] == ["expected-remark @+3", "expected-remark @below"]


def test_mlir_opt_passes_over_the_expectations_that_are_called_malformed():
    forms = ["@+1 {{a}}", "@ +1 {{a}}", "@1 {{a}}", "@+1 {{a}} b", "@below{{a}} ", "@+1 {{a}"]
    for text in (f"// expected-error {form}\nmodule {{}}\n" for form in forms):
        assert bool(found(text)) == (mlir_opt(text, "--verify-diagnostics").returncode == 0)


def test_a_comment_silences_the_directive_below_it():
    ignore = "mlir-analyzer: ignore[missing-colon]"
    assert found(commented("CHECK: a", ignore, "CHECK b", "CHECK-NOT c")) == [
        ("missing-colon", "CHECK-NOT")
    ]


@pytest.mark.parametrize("options", ["", "--enable-var-scope"])
def test_findings_after_edits_are_those_of_a_fresh_reading(options):
    rng = random.Random(options)

    def line():
        name = f"V{rng.randrange(60)}"
        checks = [f": [[{name}:.*]]", f"-NEXT: [[{name}]]", f"-NOT: [[{name}]]", "-LABEL: a", " b"]
        comments = [*(f"// CHECK{each}" for each in checks), "// expected-note @+40 {{a}}"]
        return rng.choices([*comments, '"a.b"() : () -> ()'], [9, 5, 2, 1, 1, 1, 9])[0] + "\n"

    run = "".join(f"// CHECK: {number}\n" for number in range(300))
    document = linted(f"{RUN} {options}\n{run}" + "".join(line() for _ in range(600)))
    for _ in range(40):
        for _ in range(rng.randint(1, 2)):
            number = rng.randrange(1, document.source.line_count)
            start, end = (document.source.line_start(number + it) for it in (0, rng.randrange(3)))
            document.edit(start, end, "".join(line() for _ in range(rng.randrange(3))))
        edited, fresh = findings(document), findings(linted(document.text))
        assert [each[:5] for each in edited] == [each[:5] for each in fresh]
