"""The server with a project: its configuration, and its opt tool."""

import os
import shutil
from pathlib import Path

from support.cli import BROKEN, CLEAN, codes, program, write
from support.lsp import URI, Client
from support.tools import require

OPT_ONLY = 'func.func @f(%a: f32) {\n  %0 = "test.op_a"(%a) : (f32) -> i32\n  return\n}\n'
FOLDABLE = """\
// RUN: mlir-opt %s --split-input-file --canonicalize -o never.mlir | FileCheck %s
func.func private @elsewhere()
// -----
func.func @f() -> i32 {
  %a = arith.constant 2 : i32
  %b = arith.addi %a, %a : i32
  return %b : i32
}
"""
DOCUMENT = {"textDocument": {"uri": URI}}


def test_a_changed_configuration_or_table_is_reloaded_unasked(tmp_path):
    uri = (tmp_path / "a.mlir").as_uri()
    with Client() as client:
        assert codes(client.open("toy.scal\n", uri)) == ["unchecked-dialect"]

        write(tmp_path, {"mlir-analyzer.toml": 'dialects = ["toy.json"]'})
        assert "cannot read the table" in client.wait("window/showMessage")["message"]
        shutil.copy(Path(__file__).parent / "format_1" / "toy.json", tmp_path)
        assert codes(client.diagnostics(uri)) == ["unknown-op"]

        write(tmp_path, {"mlir-analyzer.toml": 'ignore = ["unchecked-dialect"]'})
        client.notify("workspace/didChangeWatchedFiles", {"changes": []})
        assert client.diagnostics(uri) == []


def test_a_bad_configuration_is_shown_once_and_analysis_goes_on(tmp_path):
    write(tmp_path, {"mlir-analyzer.toml": f'opt = "{program(tmp_path, "touch ran")}"'})
    with Client() as client:
        for name in ("a.mlir", "b.mlir"):
            assert codes(client.open(BROKEN, (tmp_path / name).as_uri())) == ["undefined-value"]
        [shown] = [it for it in client.received if it["method"] == "window/showMessage"]
        assert "cannot name a program" in shown["params"]["message"]


def test_bytecode_gets_one_finding():
    with Client() as client:
        [finding] = client.open("ML\ufffdR\rMLIR22\0\x01 {{ %x")
        assert "MLIR bytecode" in finding["message"]


def test_the_opt_tool_runs_on_save_and_its_findings_follow_edits():
    def from_opt(diagnostics):
        return [it["range"]["start"]["line"] for it in diagnostics if it["code"][:4] == "opt-"]

    def typed(line, character):
        place = {"line": line, "character": character}
        return client.change({"range": {"start": place, "end": place}, "text": "\n"})

    with Client(initializationOptions={"opt": require("mlir-opt-22")}) as client:
        assert client.capabilities["textDocumentSync"]["save"]
        assert from_opt(client.open(OPT_ONLY)) == []
        client.notify("textDocument/didSave", DOCUMENT)
        assert from_opt(client.diagnostics()) == [1]
        assert from_opt(typed(0, 0)) == [2]
        assert from_opt(typed(2, 9)) == []


def test_the_server_answers_while_the_tool_runs(tmp_path):
    tool = program(tmp_path, f"until [ -e {tmp_path}/go ]; do sleep 0.05; done; kill -SEGV $$")
    with Client() as client:
        settings = {"mlir-analyzer": {"optPath": str(tool)}}
        client.notify("workspace/didChangeConfiguration", {"settings": settings})
        client.open(CLEAN)
        client.notify("textDocument/didSave", DOCUMENT)
        assert codes(client.open(BROKEN, "file:///other.mlir")) == ["undefined-value"]
        write(tmp_path, {"go": ""})
        assert codes(client.diagnostics()) == ["opt-failure"]


def test_a_pipeline_of_the_run_line_is_previewed_on_one_section():
    tool = require("mlir-opt-22")
    with Client(initializationOptions={"opt": tool}) as client:
        client.open(FOLDABLE)
        [pipeline] = client.request("mlir-analyzer/pipelines", DOCUMENT)
        assert (pipeline["flags"], pipeline["leftOut"]) == (["--canonicalize"], ["-o"])
        assert pipeline["command"].startswith(tool)

        place = {**DOCUMENT, "position": {"line": 4, "character": 0}}
        sides = client.request("mlir-analyzer/previewPipeline", {**place, **pipeline})
        assert "arith.addi" in sides["before"]
        assert "arith.constant 4" in sides["after"]
        assert "elsewhere" not in sides["before"] + sides["after"]

        def refusal(params):
            return client.reply(client.send("mlir-analyzer/previewPipeline", params))["error"]

        assert "is not a pass" in refusal({**place, "flags": ["--log-actions-to=-"]})["message"]
        assert refusal(place)["code"] == -32602
        client.change({"text": FOLDABLE.replace("%a, %a", "%a, %c")})
        assert refusal({**place, **pipeline})["message"].endswith("(at line 6)")


def test_a_preview_says_when_there_is_no_tool():
    with Client() as client:
        client.open(FOLDABLE)
        reply = client.reply(client.send("mlir-analyzer/pipelines", DOCUMENT))
        assert "no opt tool is set" in reply["error"]["message"]


def test_a_terminated_server_stops_the_tool(tmp_path):
    os.mkfifo(tmp_path / "alive")
    tool = program(tmp_path, f"(sleep 15; echo survived) > {tmp_path}/alive")
    with Client(initializationOptions={"opt": str(tool)}) as client:
        client.open(CLEAN)
        client.notify("textDocument/didSave", DOCUMENT)
        with open(tmp_path / "alive") as alive:
            client.process.terminate()
            assert alive.read() == ""
