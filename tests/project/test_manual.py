"""Follows each page of the manual: writes its files, runs its commands, and compares the output."""

import os
import re
import subprocess
import sys

import pytest

from support.cli import environment, write
from support.paths import DOCS
from support.tools import require

BLOCK = re.compile(r"^```(?:\w+ file (\S+)|console\n\$ (.*?))\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", ["linting.md", "configuration.md", "own-dialects.md", "dialects.md", "releases.md"]
)
def test_a_page_shows_what_its_commands_print(tmp_path, page):
    blocks = BLOCK.findall((DOCS / page).read_text())
    assert any(command for _, command, _ in blocks)
    env = environment(PATH=os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"])
    for name, command, text in blocks:
        if name:
            write(tmp_path, {name: text})
            continue
        if "import-dialect" in command:
            require("llvm-tblgen-22")
        done = subprocess.run(command, shell=True, cwd=tmp_path, env=env, capture_output=True)
        assert (done.stdout + done.stderr).decode() == text
