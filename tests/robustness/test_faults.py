"""A fault in one rule or feature is logged and reported once, and the rest go on."""

import json
import subprocess
import sys

import pytest

from support.cli import BROKEN, CLEAN, codes, write
from support.lsp import URI, Client, position
from support.texts import function

FAULTS = {
    "parser": "from mlir_ir.dialects import scf; hooks.parses('arith.negf')(lambda _: 1 / 0)",
    "rule": "hooks.verifies('arith.negf')(lambda _: 1 / 0)",
    "context rule": "hooks.verifies_in_context('arith.negf')(lambda *_: 1 / 0)",
    "type rule": "hooks.verifies_term('!gpu.async.token')(lambda _: 1 / 0)",
}
TWICE = function("arith.negf %a : f32\narith.negf %b : f64", "%a: f32, %b: f64")
TOKENS = "!a = !gpu.async.token\na.b {\n^b(%x: !gpu.async.token):\n}\n"


def command(fault, *arguments):
    script = f"""
import sys
from mlir_ir.ods import hooks
{fault}
from mlir_analyzer.cli.main import main
sys.exit(main())
"""
    return [sys.executable, "-c", script, *arguments]


@pytest.mark.parametrize("kind", FAULTS)
def test_check_reports_it_once_and_exits_with_2(tmp_path, kind):
    write(tmp_path, {"a.mlir": TOKENS + TWICE + BROKEN.replace("@f", "@g")})
    arguments = command(FAULTS[kind], "check", "--output-format", "json")
    done = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True)
    found = [each for each in json.loads(done.stdout) if each["severity"] != "hint"]
    assert codes(found) == ["internal-error", "undefined-value"]
    assert (done.returncode, done.stderr.count("Traceback")) == (2, 1)


@pytest.mark.parametrize("name", ["check", "format"])
def test_a_fault_outside_the_rules_costs_one_file(tmp_path, name):
    fault = """
from mlir_analyzer.cli import files
read = files.read
files.read = lambda path, *more: 1 / 0 if path == "a.mlir" else read(path, *more)
"""
    write(tmp_path, {"a.mlir": "module {}", "b.mlir": BROKEN.replace("  return", "return")})
    arguments = command(fault, name, *["--check"] * (name == "format"))
    done = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("Traceback")) == (2, 1)
    assert "a.mlir" in done.stderr
    assert "b.mlir" in done.stdout


def test_the_server_reports_a_faulty_feature_once(capfd):
    fault = "from mlir_analyzer.features import hover; hover.hover = lambda *_: 1 / 0"
    at = {"textDocument": {"uri": URI}, "position": position(CLEAN, "%a : i32")}
    with Client(command=command(fault, "serve")) as client:
        client.open(CLEAN)
        for _ in range(2):
            assert client.reply(client.send("textDocument/hover", at))["error"]["code"] == -32603
        assert client.request("textDocument/definition", at)
        assert [each["method"] for each in client.received].count("window/showMessage") == 1
    assert capfd.readouterr().err.count("\nZeroDivisionError") == 1


def test_the_server_shows_a_faulty_rule_beside_the_other_findings():
    with Client(command=command(FAULTS["rule"], "serve")) as client:
        found = client.open(TWICE + BROKEN.replace("@f", "@g"))
    assert codes(found) == ["internal-error", "undefined-value"]
