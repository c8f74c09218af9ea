import shutil

import pytest

from support.cli import BROKEN, run, write
from support.paths import TESTS

SUM = "func.func @f(%a: i32) -> i32 {\n  %b = arith.addi %a, %a : i32\n  return %b : i32\n}\n"
LOWERED = SUM.replace("arith.addi", "spirv.IAdd")
WIDE = SUM.replace("@f", "@wide").replace("i32", "i128")


def lower(*arguments, cwd, given=""):
    return run("lower", "arith-to-spirv", *arguments, cwd=cwd, given=given)


def test_the_result_is_printed_or_diffed_or_written(tmp_path):
    write(tmp_path, {"a.mlir": SUM})
    assert lower("-", cwd=tmp_path, given=SUM).stdout == LOWERED
    assert "+  %b = spirv.IAdd %a, %a : i32\n" in lower("--diff", "a.mlir", cwd=tmp_path).stdout
    assert (tmp_path / "a.mlir").read_text() == SUM
    assert lower("--in-place", "a.mlir", cwd=tmp_path).stdout == ""
    assert (tmp_path / "a.mlir").read_text() == LOWERED


def test_lowerings_are_chained_within_one_function(tmp_path):
    other = SUM.replace("@f", "@other")
    names = "arith-to-spirv,spirv-to-llvm"
    done = run("lower", names, "--function", "f", "-", cwd=tmp_path, given=SUM + other)
    assert done.stdout == SUM.replace("arith.addi", "llvm.add") + other
    done = lower("--function", "@othe", "-", cwd=tmp_path, given=other)
    assert (done.returncode, done.stdout) == (2, "")
    assert "did you mean @other?" in done.stderr


def test_the_status_is_1_only_if_nothing_could_be_lowered(tmp_path):
    partly, stuck, broken = (
        lower("-", cwd=tmp_path, given=text) for text in (SUM + WIDE, WIDE, BROKEN)
    )
    assert (partly.returncode, partly.stdout) == (0, LOWERED + WIDE)
    assert partly.stderr.startswith("-:6:3: arith-to-spirv leaves arith.addi: ")
    assert (stuck.returncode, stuck.stdout) == (broken.returncode, broken.stdout) == (1, "")
    assert "line 2 has an error: %b is not defined" in broken.stderr


@pytest.mark.parametrize("command", [("lower", "arith-to-spirv"), ("format",)])
def test_what_is_not_text_is_refused_and_its_name_is_shown_harmlessly(tmp_path, command):
    write(tmp_path, {"\x1b[2J.mlir": b"ML\xefR\0\1"})
    done = run(*command, "\x1b[2J.mlir", cwd=tmp_path)
    assert done.returncode == 2
    assert r"cannot read \x1b[2J.mlir: it is MLIR bytecode" in done.stderr


def test_a_reason_is_shown_harmlessly(tmp_path):
    write(tmp_path, {"\x1b[2J.mlir": WIDE})
    assert lower("\x1b[2J.mlir", cwd=tmp_path).stderr.startswith(r"\x1b[2J.mlir:2:3: ")


def test_the_dialects_of_the_project_are_used(tmp_path):
    shutil.copy(TESTS / "project/format_1/toy.json", tmp_path)
    text = SUM.replace("  return", "  toy.no_such_op\n  return")
    assert lower("-", cwd=tmp_path, given=text).returncode == 0
    write(tmp_path, {"mlir-analyzer.toml": 'dialects = ["toy.json"]'})
    assert "line 3 has an error" in lower("-", cwd=tmp_path, given=text).stderr
