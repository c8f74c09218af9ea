"""Both documented hooks, under real pre-commit."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.cli import BROKEN, CLEAN, environment, write
from support.paths import ROOT
from support.tools import require


def commit(folder):
    git = [require("git"), "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Start"]):
        subprocess.run([*git, *command], cwd=folder, check=True, capture_output=True)
    return subprocess.check_output([*git, "rev-parse", "HEAD"], cwd=folder, text=True).strip()


def local_hook(_folder):
    page = (ROOT / "docs" / "linting.md").read_text()
    return re.search(r"```yaml\n(repos:.*?)```", page, re.DOTALL)[1]


def hook_of_a_clone(hooks):
    """pre-commit installs this checkout's sources, as users' does."""
    built = shutil.ignore_patterns("__pycache__", "*.so", "*.egg-info", "node_modules")
    for package in ("grammar", "ir", "passes", "server"):
        shutil.copytree(ROOT / package, hooks / package, ignore=built)
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, hooks)
    return f"repos: [{{repo: {hooks}, rev: '{commit(hooks)}', hooks: [{{id: mlir-analyzer}}]}}]"


@pytest.mark.parametrize("hook", [local_hook, hook_of_a_clone])
def test_the_hook_fails_on_an_error_and_passes_without(tmp_path, hook):
    project, settings = tmp_path / "project", hook(tmp_path / "hooks")
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    files = {
        ".pre-commit-config.yaml": settings,
        "mlir-analyzer.toml": 'exclude = ["vendored"]',
        "vendored/b.mlir": BROKEN,
        "notes.txt": BROKEN,
        "a.mlir": BROKEN,
    }
    write(project, files)
    commit(project)

    def pre_commit():
        return subprocess.run(
            [sys.executable, "-m", "pre_commit", "run", "--all-files"],
            cwd=project,
            env=environment(PATH=path, PRE_COMMIT_HOME=str(tmp_path / "home")),
            capture_output=True,
            text=True,
        )

    failed = pre_commit()
    assert failed.returncode == 1, failed.stdout
    assert "a.mlir:2:10: error[undefined-value]" in failed.stdout
    assert "Checked 1 file: 1 error." in failed.stdout
    write(project, {"a.mlir": CLEAN})
    assert pre_commit().returncode == 0
