import re

from support.cli import run, write
from support.paths import ROOT
from support.tools import require

TANGENT = """\
func.func @f(%x: f32) -> f32 {
  %slope = math.tan %x : f32
  return %slope : f32
}
"""
CALLER = """\
func.func @g(%x: f32) -> f32 {
  %y = call @f(%x) : (f32) -> f32
  %z = math.sin %y : f32
  return %z : f32
}
"""


def apply(*arguments, cwd, given=""):
    return run("apply-passes", *arguments, "--opt", require("mlir-opt-22"), cwd=cwd, given=given)


def test_the_example_of_the_manual_is_true(tmp_path):
    page = (ROOT / "docs/passes.md").read_text()
    before, after = re.findall(r"```mlir\n(.*?)```", page, re.DOTALL)
    pipeline = re.search(r"apply-passes (\S+) kernel", page)[1]
    assert apply(pipeline, "-", cwd=tmp_path, given=before).stdout == after


def test_one_function_is_changed_in_place_and_gets_the_symbols_that_it_needs(tmp_path):
    write(tmp_path, {"a.mlir": TANGENT + CALLER})
    done = apply("convert-math-to-libm", "a.mlir", "--function", "f", "--in-place", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "")
    declared = "func.func private @tanf(f32) -> f32 attributes {llvm.readnone}\n"
    changed = TANGENT.replace("math.tan %x : f32", "call @tanf(%x) : (f32) -> f32")
    assert (tmp_path / "a.mlir").read_text() == declared + changed + CALLER


def test_a_function_is_not_changed_alone_if_that_breaks_its_caller(tmp_path):
    write(tmp_path, {"a.mlir": CALLER + TANGENT})
    done = apply("convert-func-to-llvm", "a.mlir", "--function", "f", "--in-place", cwd=tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith("a.mlir:6:1: these passes cannot change the function alone")
    assert (tmp_path / "a.mlir").read_text() == CALLER + TANGENT


def test_an_error_of_the_tool_is_shown_in_place(tmp_path):
    done = apply("cse", "-", "--diff", cwd=tmp_path, given=TANGENT.replace("n %slope", "n %s"))
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "-:3:10: mlir-opt-22 failed: use of undeclared SSA value name\n"


def test_a_misspelt_pass_is_named(tmp_path):
    done = apply("canonicalise", "-", cwd=tmp_path, given=TANGENT)
    assert done.returncode == 2
    assert "did you mean --canonicalize?" in done.stderr
