"""The built extension in real VS Code. The steps are in vscode-extension/test/editor."""

import subprocess

import pytest

from support import tools
from support.paths import ROOT


def test_the_extension_in_vscode():
    for program in ("code-server", "chromium"):
        tools.require(program)
    if not (ROOT / "dist/mlir-analyzer.vsix").exists():
        pytest.skip("the extension is not built: run `make vsix`")
    command = [tools.require("npm"), "run", "--silent", "test:editor"]
    run = subprocess.run(command, cwd=ROOT / "vscode-extension", capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
