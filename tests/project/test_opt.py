import pytest

from mlir_analyzer.project import opt
from mlir_analyzer.project.verification import verify
from support.cli import BROKEN, CLEAN, check, codes, program, run
from support.tools import require

# Only mlir-opt has the `test` dialect, so only it can find this error.
OPT_ONLY = 'func.func @f(%a: f32) {\n  %0 = "test.op_a"(%a) : (f32) -> i32\n  return\n}\n'


def errors(folder, text, tool=None, *flags):
    found = check("--opt", tool or require("mlir-opt-22"), *flags, "-", cwd=folder, given=text)
    return [each for each in found if each["severity"] == "error"]


def test_the_tool_adds_what_we_miss_and_repeats_nothing(tmp_path):
    found = errors(tmp_path, "// -----\n".join([BROKEN, OPT_ONLY, CLEAN, "module {\n\n\n"]))
    assert codes(found) == ["undefined-value", "opt-diagnostic", "syntax-error"]
    assert [found[1][key] for key in ("line", "column", "end_column")] == [6, 8, 19]
    assert found[1]["message"].startswith("mlir-opt-22: 'test.op_a' op")


@pytest.mark.parametrize("gap", ["\n", " // why\n\n  // and how\n"])
def test_a_wrong_token_that_the_tool_blames_on_an_earlier_line_is_not_repeated(tmp_path, gap):
    text = f"func.func @f() {{{gap}  /* no comment */\n  return\n}}\n"
    assert codes(errors(tmp_path, text)) == ["syntax-error"]


@pytest.mark.parametrize("location", ['"model.py":40:1', "unknown", '"<stdin>":1:1'])
def test_a_finding_stays_in_this_file_whatever_its_location(tmp_path, location):
    text = OPT_ONLY.replace("-> i32", f"-> i32 loc(fused[{location}])")
    assert [each["line"] for each in errors(tmp_path, text)] == [2]


def test_columns_count_characters(tmp_path):
    text = OPT_ONLY.replace("  %0", '"a.b"() {s = "é漢"} : () -> () %0')
    assert [each["column"] for each in errors(tmp_path, text)] == [36]


@pytest.mark.parametrize(
    "text",
    [
        OPT_ONLY.replace("-> i32", "-> i32 // expected-error {{requires}}"),
        OPT_ONLY.replace("-> i32", "-> i32 // mlir-analyzer: ignore[opt-diagnostic]"),
        BROKEN.replace("%b : i32", "%b : i32 // mlir-analyzer: ignore[undefined-value]"),
        "// expected-error @below {{only a pass says this}}\nmodule {}\n",
        "toy.print\n",
        "// -----// IR Dump After CSE (cse) //----- //\n"
        "func.func @f() {\n  call @elsewhere() : () -> ()\n  return\n}\n",
    ],
)
def test_what_is_expected_ignored_or_unknown_is_no_error(tmp_path, text):
    assert errors(tmp_path, text) == []


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("echo 'x.cpp:1: Assertion `a` failed.' >&2; kill -ABRT $$", "crashed (Aborted): x.cpp"),
        ("echo '<stdin>:1:1: error: one' >&2; exit 70", "exit status 70"),
        ("echo 'no such flag' >&2; exit 1", "fake-opt failed: no such flag"),
        ("(sleep 60; touch $0.survived) & sleep 60", "stopped after 1 second"),
    ],
)
def test_a_tool_that_fails_is_one_finding(tmp_path, script, message):
    found = errors(tmp_path, BROKEN, program(tmp_path, script), "--opt-timeout", "1")
    assert codes(found) == ["opt-failure", "undefined-value"]
    assert message in found[0]["message"]
    assert not (tmp_path / "fake-opt.survived").exists()


def test_a_tool_that_prints_without_end_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(opt, "MAX_OPT_OUTPUT", 1000)
    verdict = verify(opt.find_opt(str(program(tmp_path, "yes >&2"))), CLEAN)
    assert verdict.failure == "fake-opt printed more than the limit of 1,000 bytes"


def test_the_path_is_not_given_to_a_shell(tmp_path):
    done = run("check", "--opt", "touch made; true", "-", cwd=tmp_path, given=CLEAN)
    assert done.returncode == 2
    assert "no such executable file" in done.stderr
    assert not (tmp_path / "made").exists()
