import json

import pytest

from mlir_passes.registry import NAMES
from support.paths import ROOT


@pytest.mark.parametrize("prefix", ["mlir-analyzer.apply.", "mlir-analyzer.preview."])
def test_the_extension_has_a_command_for_each_lowering(prefix):
    manifest = json.loads((ROOT / "vscode-extension/package.json").read_text(encoding="utf-8"))
    commands = [each["command"] for each in manifest["contributes"]["commands"]]
    assert [it.removeprefix(prefix) for it in commands if it.startswith(prefix)] == list(NAMES)
