"""Each way of installing gives a command that does the main job outside the checkout.

These builds are interpreted, which keeps them short. `make test` runs all else on the compiled one.
"""

import os
import shutil
import subprocess
import sys

import pytest

from support.paths import ROOT
from support.tools import require

ENVIRONMENT = {**os.environ, "MLIR_ANALYZER_INTERPRETED": "1"}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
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
