import gzip
import os
import subprocess

import pytest

from mlir_ir.limits import MAX_FILE_BYTES
from support.cli import BROKEN, CLEAN, check, codes, run, write
from support.tools import require

WARNED = 'func.func @f() {\n  "llvm.novel"() : () -> ()\n  return\n}\n'
UNUSED = "func.func @f() {\n  %c = arith.constant 1 : i32\n  return\n}\n"
EXPECTED = BROKEN.replace("%b : i32", "%b : i32 // expected-error {{undeclared}}")


@pytest.mark.parametrize(
    ("text", "flags", "status", "summary"),
    [
        (CLEAN, [], 0, "no errors"),
        ("", [], 0, "no errors"),
        (BROKEN, [], 1, "1 error"),
        (BROKEN, ["--ignore", "undefined-value"], 0, "no errors"),
        (BROKEN, ["--select", "type-mismatch,unknown-op"], 0, "no errors"),
        (WARNED, [], 0, "no errors, 1 warning"),
        (WARNED, ["--error-on-warning"], 1, "no errors, 1 warning"),
        (EXPECTED, ["--error-on-warning"], 0, "no errors, 1 expected error"),
        (UNUSED, [], 0, "no errors"),
        (UNUSED, ["--select", "unused-result"], 0, "no errors, 1 hint"),
        (UNUSED, ["--select", "all"], 0, "no errors, 1 hint"),
        (UNUSED, ["--extend-select", "unused-result"], 0, "no errors, 1 hint"),
    ],
)
def test_the_status_and_the_summary(tmp_path, text, flags, status, summary):
    done = run("check", *flags, "-", cwd=tmp_path, given=text)
    assert (done.returncode, done.stderr) == (status, "")
    assert done.stdout.splitlines()[-1] == f"Checked 1 file: {summary}."


def test_a_misspelt_code_is_corrected(tmp_path):
    done = run("check", "--select", "unknown-opp", cwd=tmp_path)
    assert done.returncode == 2
    assert "did you mean `unknown-op`?" in done.stderr


def test_an_unreadable_file_does_not_stop_the_rest(tmp_path):
    write(tmp_path, {"z.mlir": BROKEN})
    done = run("check", "absent.mlir", "z.mlir", cwd=tmp_path)
    assert done.returncode == 2
    assert done.stderr == "mlir-analyzer: cannot read absent.mlir: No such file or directory\n"
    assert "z.mlir:2:10: error[undefined-value]" in done.stdout
    assert done.stdout.endswith("Checked 1 file: 1 error. 1 file could not be checked.\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN.encode("utf-16"), "it is in UTF-16"),
        (CLEAN.encode("utf-16-le"), "it is in UTF-16"),
        (f"\ufeff{CLEAN}".encode("utf-16-be"), "iconv -f UTF-16"),
        (gzip.compress(CLEAN.encode(), mtime=0), "it is compressed with gzip"),
        (bytes(range(32)) * 8, "it is a binary file"),
    ],
)
def test_a_file_that_is_not_text_is_named_as_such(tmp_path, content, cause):
    write(tmp_path, {"a.mlir": content})
    done = run("check", cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr


def test_bytecode_gets_the_command_that_converts_it(tmp_path):
    command = [require("mlir-opt-22"), "--emit-bytecode", "-o", tmp_path / "a.mlir"]
    subprocess.run(command, input=CLEAN, text=True, check=True)
    done = run("check", "a.mlir", cwd=tmp_path)
    assert done.returncode == 2
    assert "MLIR bytecode, not text; convert it with `mlir-opt FILE" in done.stderr


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    write(tmp_path, {"a.mlir": ""})
    os.truncate(tmp_path / "a.mlir", MAX_FILE_BYTES + 1)
    done = run("check", "a.mlir", cwd=tmp_path)
    assert done.returncode == 2
    assert "larger than the limit of 1,024 MiB" in done.stderr


def test_standard_input_can_stand_for_a_path(tmp_path):
    write(tmp_path, {"sub/mlir-analyzer.toml": 'extend-select = ["unused-result"]'})
    found = check("--stdin-filename", "sub/a.mlir", "-", cwd=tmp_path, given=UNUSED)
    assert (found[0]["path"], codes(found)) == ("sub/a.mlir", ["unused-result"])
