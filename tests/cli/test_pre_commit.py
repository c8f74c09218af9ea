"""The hook under real pre-commit, which installs this checkout's sources as users' does."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from support.cli import BROKEN, CLEAN, environment, write
from support.tools import require

ROOT = Path(__file__).parents[2]


def commit(folder):
    git = [require("git"), "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Start"]):
        subprocess.run([*git, *command], cwd=folder, check=True, capture_output=True)
    return subprocess.check_output([*git, "rev-parse", "HEAD"], cwd=folder, text=True).strip()


def test_the_documented_hook_fails_on_an_error_and_passes_without(tmp_path):
    hooks, project = tmp_path / "hooks", tmp_path / "project"
    built = shutil.ignore_patterns("__pycache__", "*.so", "*.egg-info", "node_modules")
    for package in ("grammar", "ir", "passes", "server"):
        shutil.copytree(ROOT / package, hooks / package, ignore=built)
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, hooks)
    page = (ROOT / "docs" / "linting.md").read_text()
    settings = re.search(r"```yaml\n(repos:.*?)```", page, re.DOTALL)[1]
    settings = re.sub(
        r"repo: .*\n(\s+)rev: .*", rf"repo: {hooks}\n\1rev: {commit(hooks)}", settings
    )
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
            env=environment(PRE_COMMIT_HOME=str(tmp_path / "home"), MLIR_ANALYZER_INTERPRETED="1"),
            capture_output=True,
            text=True,
        )

    failed = pre_commit()
    assert failed.returncode == 1, failed.stdout
    assert "a.mlir:2:10: error[undefined-value]" in failed.stdout
    assert "Checked 1 file: 1 error." in failed.stdout
    write(project, {"a.mlir": CLEAN})
    assert pre_commit().returncode == 0
