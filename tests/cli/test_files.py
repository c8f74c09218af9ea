"""Nothing is lost or cut as files are read, rewritten and printed."""

import gzip
import os
import resource
import subprocess

import pytest

from mlir_analyzer.cli import files
from mlir_analyzer.features.diagnostics.findings import findings
from mlir_ir.analysis.document import Document
from support.cli import CLEAN, COMMAND, environment, run, write
from support.properties import PLANS
from support.tools import require

UNEVEN = CLEAN.replace("  return", "     return")


@pytest.mark.parametrize("linked", [False, True])
@pytest.mark.parametrize("text", ["", CLEAN * 2])
def test_a_write_keeps_the_owner_the_mode_and_hard_links(tmp_path, linked, text):
    write(tmp_path, {"a": CLEAN})
    path = tmp_path / "a"
    if os.geteuid() == 0:
        os.chown(path, 1234, 5678)
    path.chmod(0o640)
    if linked:
        os.link(path, tmp_path / "b")
    before = path.stat()
    files.save(files.read(str(path)), text)
    for each in tmp_path.iterdir():
        assert each.read_text() == text
        for field in ("st_uid", "st_gid", "st_mode", "st_nlink"):
            assert getattr(each.stat(), field) == getattr(before, field)


def test_a_short_write_fails_the_command(tmp_path):
    with open(tmp_path / "out", "wb") as output:
        done = subprocess.run(
            [*COMMAND, "format", "-"],
            input=CLEAN.encode(),
            stdout=output,
            stderr=subprocess.PIPE,
            env=environment(PYTHONUNBUFFERED="1", PYTHONDONTWRITEBYTECODE="1"),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
        )
    assert (done.returncode, b"too large" in done.stderr) == (2, True)


@pytest.mark.parametrize("applied_in", [".", "sub"])
def test_git_applies_every_diff(tmp_path, applied_in):
    names = ["a b.mlir", 'q"\\.mlir', "t\tn\n.mlir", "é.mlir", "\udcff.mlir", "d/-x.mlir"]
    texts = [UNEVEN.rstrip(), UNEVEN.replace("\n", "\r\n"), "\ufeff" + UNEVEN] * 2
    sub = tmp_path / "sub"
    write(sub, dict(zip(names, texts, strict=True)) | {"real.txt": UNEVEN})
    (sub / "link.mlir").symlink_to("real.txt")
    subprocess.run([require("git"), "init", "-q"], cwd=tmp_path, check=True)
    command = [*COMMAND, "format", "--diff", sub / "d", "../sub"]
    patch = subprocess.run(command, cwd=sub, capture_output=True).stdout
    subprocess.run(["git", "apply"], cwd=tmp_path / applied_in, input=patch, check=True)
    for name, text in zip([*names, "real.txt"], [*texts, UNEVEN], strict=True):
        assert (sub / name).read_bytes() == text.replace("     return", "  return").encode()


def prefixed(prefix):
    return "".join(prefix + line for line in CLEAN.splitlines(keepends=True))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (CLEAN.replace("return", "\x1b[1;32mreturn\x1b[0m"), "colour codes"),
        (prefixed("\x1b[0m"), "colour codes"),
        (prefixed("2026-01-02T10:11:12.1234567Z "), "log prefix"),
        (prefixed("I0102 10:11:12.123456 77 dump.cc:12] "), "log prefix"),
        (prefixed("[INFO] "), "log prefix"),
        (prefixed("[rank0]: "), "log prefix"),
        (gzip.compress(CLEAN.encode()).decode(errors="replace"), "gzip"),
    ],
)
def test_what_was_done_to_a_text_is_named(text, named):
    [finding] = findings(Document(text, PLANS))
    assert named in finding.message


def test_a_colour_code_in_a_comment_is_not_blamed():
    [finding] = findings(Document(CLEAN.replace("%a : i32", "%b : i32 // \x1b[0m"), PLANS))
    assert finding.code == "undefined-value"


def test_a_compressed_file_is_not_read(tmp_path):
    write(tmp_path, {"a.mlir": gzip.compress(CLEAN.encode())})
    assert "compressed with gzip" in run("format", cwd=tmp_path).stderr
