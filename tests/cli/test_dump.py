"""`dump`, and bytecode on the command line and in the server."""

import re
import subprocess
from pathlib import Path

import pytest

from support import cli
from support.lsp import CAPABILITIES, Client, position
from support.tools import accepted, mlir_opt, require

PROGRAM = """func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.muli %x, %x : i32
  return %b : i32
}
func.func @g(%x: i32) {
  %a = arith.subi %x, %x : i32
  return
}
"""
PIPELINE = "--pass-pipeline=builtin.module(symbol-dce,func.func(cse,cse))"


@pytest.fixture(scope="module")
def log():
    flags = "--mlir-print-ir-after-all", "--mlir-disable-threading", "--mlir-timing"
    return mlir_opt(PROGRAM, PIPELINE, *flags).stderr


@pytest.fixture
def packed(tmp_path):
    accepted(PROGRAM, "--emit-bytecode", "-o", str(tmp_path / "a.mlirbc"))
    return tmp_path / "a.mlirbc"


def test_the_passes_that_changed_the_ir_are_listed(log, tmp_path):
    done = cli.run("dump", "-", cwd=tmp_path, given=log)
    assert [re.split(" {2,}", line)[1:] for line in done.stdout.splitlines()[1:-1]] == [
        ["symbol-dce:1", "module", "11", "8", "first copy"],
        ["cse:1", "@f", "5 -> 4", "4 -> 3"],
        ["cse:3", "@g", "4 -> 3", "3 -> 2"],
    ]


@pytest.mark.parametrize(
    ("wanted", "removed"),
    [("cse", ["addi", "subi"]), ("CSE:3", ["subi"]), ("cse@f", ["addi"]), ("17", ["addi"])],
)
def test_a_run_is_picked(log, tmp_path, wanted, removed):
    done = cli.run("dump", "-", "--diff", wanted, cwd=tmp_path, given=log)
    assert re.findall(r"(?m)^[-+] .*arith\.(\w+)", done.stdout) == removed


@pytest.mark.parametrize(
    ("wanted", "status", "said"),
    [("cse:2", 0, "changed nothing"), ("cs", 2, "did you mean cse?"), ("cse:9", 2, "up to cse:4")],
)
def test_a_run_with_no_diff_says_why(log, tmp_path, wanted, status, said):
    done = cli.run("dump", "-", "--diff", wanted, cwd=tmp_path, given=log)
    assert (done.returncode, done.stdout, said in done.stderr) == (status, "", True)


def test_the_tool_finds_no_error_in_its_own_dump(log, tmp_path):
    assert cli.check("-", "--opt", require("mlir-opt-22"), cwd=tmp_path, given=log) == []


def test_a_banner_offers_its_diff(log):
    capabilities = {**CAPABILITIES, "experimental": {"mlir-analyzer": {"showPassDiff": True}}}
    with Client(capabilities) as client:
        client.open(log)
        commands = [lens["command"] for lens in client.ask("codeLens")]
        assert [bool(it["command"]) for it in commands] == [False, True, False, True, False]
        uri, banner = commands[1]["arguments"]
        place = {"textDocument": {"uri": uri}, "position": banner}
        diff = client.request("mlir-analyzer/passDiff", place)
        assert "addi" in diff["before"]
        assert "addi" not in diff["after"]
        life = client.request("mlir-analyzer/traceOp", place | {"position": position(log, "addi")})
        assert life["first"]["pass"] is None
        assert life["last"]["pass"] == {"title": "cse:1 on @f", "position": banner}


def test_check_takes_bytecode_through_the_tool_and_never_writes_it(packed):
    before = packed.read_bytes()
    flags = "--opt", require("mlir-opt-22"), "--select", "unused-result", "--fix", "--unsafe-fixes"
    findings = cli.check(packed, *flags, cwd=packed.parent)
    assert (cli.codes(findings), packed.read_bytes()) == (["unused-result"] * 2, before)


def test_damaged_bytecode_gets_the_reason_of_the_tool(packed):
    packed.write_bytes(packed.read_bytes()[:40])
    done = cli.run("check", packed.name, "--opt", require("mlir-opt-22"), cwd=packed.parent)
    assert (done.returncode, "cannot read a.mlirbc: mlir-opt-22: " in done.stderr) == (2, True)


def test_the_server_prints_bytecode_only_with_a_tool(packed):
    params = {"uri": packed.as_uri()}
    with Client() as client:
        reply = client.reply(client.send("mlir-analyzer/bytecodeText", params))
        assert "`mlir-opt FILE" in reply["error"]["message"]
        settings = {"settings": {"opt": require("mlir-opt-22")}}
        client.notify("workspace/didChangeConfiguration", settings)
        assert client.request("mlir-analyzer/bytecodeText", params) == accepted(PROGRAM)


def converted(file, first_word, program, *flags):
    """Runs the command that `check` gives, with a program for its first word."""
    said = cli.run("check", file.name, *flags, cwd=file.parent).stderr
    command = re.search(f"`{first_word} (.*)`", said)[1].replace("FILE", file.name)
    subprocess.run(f"{program} {command}", shell=True, cwd=file.parent, check=True, timeout=120)
    return (file.parent / "TEXT.mlir").read_text()


def test_the_command_for_bytecode_works(tmp_path):
    accepted('"my.op"() : () -> ()', "--emit-bytecode", "-o", str(tmp_path / "a"))
    assert "my.op" in converted(tmp_path / "a", "mlir-opt", require("mlir-opt-22"))


def test_the_command_for_a_portable_artifact_works(tmp_path):
    python = re.search(r"\S+/python\S*", Path(require("jax-opt")).read_text())[0].strip("\"'")
    program = (
        "func.func @main(%a: tensor<f32>) { %0 = stablehlo.tanh %a : tensor<f32> func.return }"
    )
    script = (
        "import sys; from jaxlib.mlir.dialects import stablehlo as s; sys.stdout.buffer.write("
        "s.serialize_portable_artifact_str(sys.argv[1], s.get_current_version()))"
    )
    data = subprocess.check_output([python, "-c", script, program], timeout=120)
    cli.write(tmp_path, {"a.bc": data})
    text = converted(tmp_path / "a.bc", "python", python, "--opt", require("mlir-opt-22"))
    assert "stablehlo.tanh" in text
