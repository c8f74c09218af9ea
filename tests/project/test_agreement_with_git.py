"""Discovery and `exclude`, with git as the judge."""

import json
import os
import random
import subprocess

import pytest

from mlir_analyzer.project.discovery import discover
from support.cli import program, write
from support.tools import require

FOLDERS = ["a", "d", "b c", "é", "node_modules"]
FILES = ["a.mlir", "keep.mlir", "B.mlir", "#x.mlir", "[a].mlir", "é.mlir"]
GLOBS = ["*", "**", "*.mlir", "?", "??", "?.mlir", "[a-d]", "[!a]*", "[[:upper:]]*", "*e*p*", "[a"]
ODD = ["\\#x.mlir", "\\[a].mlir", "[]a]*", "[z-a]*", "b\\ c", "***", "[[:no:]]", "a\\", ""]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


def git(*arguments):
    return subprocess.run([require("git"), *arguments], capture_output=True, check=True).stdout


def listed(*arguments):
    names = os.fsdecode(git("ls-files", "-z", *arguments)).split("\0")
    return {name for name in names if name.endswith(".mlir")}


def patterns(rng):
    def pattern():
        names = [rng.choice(rng.choice([FOLDERS, FILES, GLOBS, GLOBS, ODD])) for _ in range(3)]
        path = "/".join(names[: rng.choice([1, 1, 2, 2, 3])])
        return rng.choice(["", "", "!", "!", "/", "!/"]) + path + rng.choice(["", "", "", "/", " "])

    return [pattern() for _ in range(rng.randint(1, 6))]


@pytest.mark.parametrize("seed", range(8))
def test_random_patterns(tmp_path, seed):
    rng, work = random.Random(seed), tmp_path / "work"
    folders = ["/".join([".", *rng.choices(FOLDERS, k=rng.randrange(4))]) for _ in range(12)]
    files = sorted({f"{rng.choice(folders)}/{rng.choice(FILES)}" for _ in range(40)})
    write(work, dict.fromkeys(files, ""))
    git("init", f"--object-format={'sha256' if seed == 1 else 'sha1'}")
    git("--literal-pathspecs", "add", *rng.sample(files, 4))
    git("--literal-pathspecs", "add", "--intent-to-add", rng.choice(files))
    git("update-index", *[["--index-version", "4"], ["--split-index"], []][seed % 3])
    ignores = [f"{it}/.gitignore" for it in (".", *folders[:2])]
    ignores += [".git/info/exclude", "../.config/git/ignore"]
    for _ in range(12):
        git("config", "core.ignoreCase", str(seed == 2))
        written = {name: rng.choice(["\n", "\r\n"]).join(patterns(rng)) for name in ignores}
        write(work, written | {"mlir-analyzer.toml": ""})
        assert set(discover(["."])) == listed("-co", "--exclude-standard"), written

        git("config", "core.ignoreCase", "false")
        exclude = patterns(rng)
        write(work, dict.fromkeys(ignores, "") | {"../exclude": "\n".join(exclude)})
        write(work, {"mlir-analyzer.toml": f"exclude = {json.dumps(exclude)}"})
        kept = listed("-co") - listed("-coi", "--exclude-from=../exclude")
        assert set(discover(["."])) == kept, exclude
        assert set(discover(listed("-co"), force_exclude=True)) == kept, exclude


@pytest.mark.parametrize("lines", ["*\n!*/\n!*.mlir", "d/**\n!d/keep.mlir", "*a" * 40 + "b"])
def test_files_that_are_let_back_in(tmp_path, lines):
    git("init")
    write(tmp_path / "work", {".gitignore": lines, "d/keep.mlir": "", "a" * 99 + ".mlir": ""})
    assert discover(["."]) == ["a" * 99 + ".mlir", "d/keep.mlir"]


def test_no_program_that_the_repository_names_is_run(tmp_path):
    write(tmp_path / "work", {".gitignore": "build/", "build/a.mlir": "", "build/b.mlir": ""})
    git("init")
    git("add", "--force", "build/a.mlir")
    for key in ("core.fsmonitor", "core.pager", "pager.config"):
        git("config", key, str(program(tmp_path, f"touch {tmp_path}/ran")))
    assert discover(["."]) == ["build/a.mlir"]
    assert not (tmp_path / "ran").exists()
