import subprocess

from support.cli import BROKEN, CLEAN, run, write
from support.tools import accepted, require

SLIPS = (
    b"\xef\xbb\xbf// caf\xe9\r\n"
    b"func.func @f(%a: f32) {\r\n"
    b"\t%0 = arith.maxf   %a, %a : f32\n"
    b"\t%1 = arith.negf %0 : f32 // kept\n"
    b"}"
)
FIXED = SLIPS.replace(b"maxf", b"maximumf").replace(b"kept", b"kept\r\n\treturn")


def test_fix_keeps_every_other_byte_the_mode_and_the_link(tmp_path):
    write(tmp_path, {"real.txt": SLIPS})
    (tmp_path / "real.txt").chmod(0o640)
    (tmp_path / "a.mlir").symlink_to("real.txt")
    done = run("check", "--fix", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "Checked 1 file: no errors. Fixed 2 findings.\n")
    assert (tmp_path / "real.txt").read_bytes() == FIXED
    assert (tmp_path / "real.txt").stat().st_mode & 0o777 == 0o640
    assert (tmp_path / "a.mlir").is_symlink()
    accepted(FIXED.decode("utf-8-sig", "replace"))


def test_a_guess_or_an_ignored_finding_is_not_fixed(tmp_path):
    write(tmp_path, {"guess.mlir": BROKEN, "ignored.mlir": SLIPS})
    done = run("check", "--fix", "--select", "undefined-value", cwd=tmp_path)
    assert done.returncode == 1
    assert (tmp_path / "guess.mlir").read_text() == BROKEN
    assert (tmp_path / "ignored.mlir").read_bytes() == SLIPS


def test_diff_writes_nothing_and_prints_a_patch(tmp_path):
    text = CLEAN.replace("return", "retrun")
    write(tmp_path, {"a.mlir": text})
    done = run("check", "--diff", "--unsafe-fixes", cwd=tmp_path)
    assert (done.returncode, (tmp_path / "a.mlir").read_text()) == (1, text)
    assert "would fix 1 finding" in done.stderr
    command = [require("git"), "apply"]
    subprocess.run(command, cwd=tmp_path, input=done.stdout, text=True, check=True)
    assert (tmp_path / "a.mlir").read_text() == text.replace("retrun", "return")


def test_fixed_standard_input_goes_to_standard_output(tmp_path):
    done = run(
        "check", "--fix", "-", cwd=tmp_path, given=BROKEN + "%x = llvm.mlir.null : !llvm.ptr"
    )
    assert (done.returncode, done.stdout) == (1, BROKEN + "%x = llvm.mlir.zero : !llvm.ptr")
    assert "undefined-value" in done.stderr


def test_a_spelling_is_guessed_only_on_request(tmp_path):
    text = "func.func @f(%a: f32) {\n  %0 = math.cot %a : f32\n  return\n}\n"
    kept = run("check", "--fix", "-", cwd=tmp_path, given=text)
    guessed = run("check", "--fix", "--unsafe-fixes", "-", cwd=tmp_path, given=text)
    assert (kept.returncode, kept.stdout) == (1, text)
    assert (guessed.returncode, guessed.stdout) == (0, text.replace("cot", "cos"))
    assert "needs --fix" in run("check", "--unsafe-fixes", cwd=tmp_path).stderr
