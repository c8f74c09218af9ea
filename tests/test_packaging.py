"""Each way of installing gives a command that does the main job outside the checkout.

These are the quick builds. `make test` runs all else on the compiled one.
"""

import shutil
import subprocess
import sys
import textwrap

import pytest

from support.cli import BROKEN, environment, write
from support.paths import ROOT
from support.tools import require


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_git(folder):
    require("git")
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


def wheel_of_the_sdist(folder):
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT, cwd=folder)
    [wheel] = folder.glob("dist/*-abi3-*.whl")
    return wheel


@pytest.mark.parametrize("source", [from_git, wheel_of_the_sdist])
def test_an_install_checks_and_unrolls(source, tmp_path):
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run("env/bin/pip", "install", source(tmp_path), cwd=tmp_path)
    shutil.copy(ROOT / "examples/gemm.mlir", tmp_path)
    run("env/bin/mlir-analyzer", "lower", "unroll", "--in-place", "gemm.mlir", cwd=tmp_path)
    assert (tmp_path / "gemm.mlir").read_text().count("xegpu.dpas") > 1
    assert run("env/bin/mlir-analyzer", "check", "--output-format", "json", cwd=tmp_path) == "[]\n"
    assert "undefined-value" in run("env/bin/mlir-analyzer", "explain", "all", cwd=tmp_path)
    assert "MLIR_ANALYZER_COMPILED=1" in run("env/bin/mlir-analyzer", "--version", cwd=tmp_path)


def test_the_release_workflow_is_well_formed():
    run(require("actionlint"), ".github/workflows/release.yml", cwd=ROOT)


def test_the_actions_script_annotates_a_repository(tmp_path):
    script = textwrap.dedent((ROOT / "action.yml").read_text().partition("run: |\n")[2])
    write(tmp_path / "work", {"my kernels/a.mlir": BROKEN, "other/b.mlir": BROKEN})
    given = {"PYTHON": sys.executable, "PATHS": "my kernels\n", "VERSION": "23"}
    runner = {"RUNNER_TEMP": str(tmp_path), "GITHUB_ACTION_PATH": str(ROOT)}
    done = subprocess.run(
        ["bash", "-e", "-c", script],
        cwd=tmp_path / "work",
        env=environment(**given, **runner),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stderr
    [annotation] = done.stdout.splitlines()
    assert annotation.startswith("::error ") and "file=my kernels/a.mlir" in annotation
