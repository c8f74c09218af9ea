"""Real Neovim, Emacs and Helix, set up exactly as docs/editors.md says."""

import json
import os
import pty
import re
import select
import subprocess
import sysconfig
import termios
import time
from pathlib import Path

from support import tools
from support.cli import environment, write
from support.paths import DOCS

HERE = Path(__file__).parent
TEXT = """\
func.func @add(%a: i32, %b: i32) -> i32 {
  %sum = arith.addi %a, %typo : i32
  return %sum : i32
}
"""
LOWERED = TEXT.replace("arith.addi %a, %typo", "spirv.IAdd %a, %b")


def set_up(folder, language, name):
    """Writes the manual's set-up and a file to edit, and gives the editor's environment."""
    (setup,) = re.findall(rf"```{language}\n(.*?)```", (DOCS / "editors.md").read_text(), re.S)
    write(folder, {name: setup, "add.mlir": TEXT})
    homes = {f"XDG_{it}_HOME": str(folder) for it in ("CONFIG", "DATA", "STATE", "CACHE")}
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    return environment(**homes, HOME=str(folder), PATH=path, TERM="xterm")


def assert_scripted(folder, env, *command):
    run = subprocess.run(
        command, cwd=folder, env=env, input="", capture_output=True, text=True, timeout=120
    )
    assert run.returncode == 0, run.stderr
    seen = json.loads((folder / "seen.json").read_text())
    assert seen == {"code": "undefined-value", "line": 1, "column": 24}
    assert (folder / "add.mlir").read_text() == LOWERED


def test_neovim_shows_a_diagnostic_and_applies_a_lowering(tmp_path):
    nvim = [tools.require("nvim"), "--headless", "-n", "-u", "init.lua"]
    env = set_up(tmp_path, "lua", "init.lua")
    assert_scripted(tmp_path, env, *nvim, "add.mlir", "-S", HERE / "neovim.lua")


def test_emacs_shows_a_diagnostic_and_applies_a_lowering(tmp_path):
    emacs = [tools.require("emacs"), "--batch", "-l", "init.el"]
    env = set_up(tmp_path, "elisp", "init.el")
    assert_scripted(tmp_path, env, *emacs, "-l", HERE / "emacs.el")


def test_helix_shows_a_diagnostic_and_applies_its_fix(tmp_path):
    command, env = (
        [tools.require("hx"), "add.mlir"],
        set_up(tmp_path, "toml", "helix/languages.toml"),
    )
    write(tmp_path, {"add.mlir": TEXT.replace("%typo", "%b").replace("addi", "adi")})
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (30, 200))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    helix = subprocess.Popen(command, cwd=tmp_path, env=env, start_new_session=True, **streams)

    def press(keys, until):
        os.write(ours, keys.encode())
        shown, deadline = b"", time.monotonic() + 60
        while until.encode() not in shown:
            assert time.monotonic() < deadline, f"Helix never showed {until}: {shown[-2000:]}"
            shown += os.read(ours, 65536) if select.select([ours], [], [], 1)[0] else b""

    try:
        press("", until="●")
        press("]d", until="mean")
        press(" a", until="Change")
        press("\r", until="[+]")
        press(":w\r", until="written")
    finally:
        helix.kill()
        helix.wait()
        os.close(ours)
        os.close(theirs)
    assert (tmp_path / "add.mlir").read_text() == TEXT.replace("%typo", "%b")
