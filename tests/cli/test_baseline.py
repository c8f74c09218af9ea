import pytest

from support.cli import BROKEN, CLEAN, check, run, write

NAME = "mlir-analyzer-baseline.json"


def test_only_new_findings_are_reported_wherever_the_old_ones_move(tmp_path):
    write(tmp_path, {".git/HEAD": "", "sub/a.mlir": BROKEN})
    assert run("check", "--add-baseline", cwd=tmp_path / "sub").returncode == 0
    moved = "// new\r\n\r\n" + BROKEN.replace("  return", "\treturn ")
    write(tmp_path, {"sub/a.mlir": moved})
    assert check(cwd=tmp_path) == []
    assert len(check("--ignore-baseline", cwd=tmp_path)) == 1
    write(tmp_path, {"sub/a.mlir": BROKEN.replace("@f", "@g") + moved, "b.mlir": BROKEN})
    found = [(each["path"], each["line"]) for each in check(cwd=tmp_path)]
    assert found == [("b.mlir", 2), ("sub/a.mlir", 2)]


def test_recording_again_keeps_only_the_files_that_were_not_checked(tmp_path):
    write(tmp_path, dict.fromkeys(["fixed.mlir", "gone.mlir", "other.mlir"], BROKEN))
    run("check", "--add-baseline", cwd=tmp_path)
    write(tmp_path, {"fixed.mlir": CLEAN})
    (tmp_path / "gone.mlir").unlink()
    assert "Recorded 1 finding" in run("check", "--add-baseline", "fixed.mlir", cwd=tmp_path).stderr
    assert "other.mlir" in (tmp_path / NAME).read_text()


@pytest.mark.parametrize(("text", "said"), [('{"format": 2}', "has format 2"), ("<<<<", "line 1")])
def test_a_baseline_that_cannot_be_read_is_named_and_kept(tmp_path, text, said):
    write(tmp_path, {NAME: text, "a.mlir": BROKEN})
    done = run("check", "--add-baseline", cwd=tmp_path)
    assert (done.returncode, (tmp_path / NAME).read_text()) == (2, text)
    assert said in done.stderr
