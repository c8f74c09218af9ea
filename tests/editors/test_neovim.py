"""Real Neovim, set up exactly as docs/neovim.md says. The steps are in neovim.lua."""

import json
import os
import re
import subprocess
import sysconfig
from pathlib import Path

from support import tools

HERE = Path(__file__).parent
TEXT = """\
func.func @add(%a: i32, %b: i32) -> i32 {
  %sum = arith.addi %a, %typo : i32
  return %sum : i32
}
"""


def test_neovim_shows_a_diagnostic_and_applies_a_lowering(tmp_path):
    (setup,) = re.findall(r"```lua\n(.*?)```", (HERE / "../../docs/neovim.md").read_text(), re.S)
    (tmp_path / "init.lua").write_text(setup)
    (tmp_path / "add.mlir").write_text(TEXT)
    homes = {f"XDG_{it}_HOME": str(tmp_path) for it in ("CONFIG", "DATA", "STATE", "CACHE")}
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    nvim = [tools.require("nvim"), "--headless", "-n", "-u", "init.lua"]
    run = subprocess.run(
        [*nvim, "add.mlir", "-S", HERE / "neovim.lua"],
        cwd=tmp_path,
        env=os.environ | homes | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert run.returncode == 0, run.stderr
    seen = json.loads((tmp_path / "seen.json").read_text())
    assert seen == {"code": "undefined-value", "line": 1, "column": 24}
    lowered = TEXT.replace("arith.addi %a, %typo", "spirv.IAdd %a, %b")
    assert (tmp_path / "add.mlir").read_text() == lowered
