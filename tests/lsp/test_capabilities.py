"""A client is sent only what it has declared that it understands."""

import pytest

from support.lsp import URI, Client, edited, position

TEXT = """!t = i32
func.func @f(%first: i32, %wide: i64) -> i32 {
  %sum = arith.addi %first, %wide : i32
  %idle = arith.constant 0 : i32
  return %frist : i32
}
"""
SOUND = TEXT.replace("%frist", "%sum").replace(", %wide :", ", %first :")
DOCUMENT = {"textDocument": {"uri": URI}}


@pytest.fixture(scope="module")
def bare():
    with Client({"workspace": {"applyEdit": True}}) as client:
        yield client


def test_a_related_place_goes_into_the_message(bare):
    found = bare.open(TEXT)
    [mismatch] = [it["message"] for it in found if it["code"] == "type-mismatch"]
    assert "(line 2: " in mismatch
    assert "unused-result" in [it["code"] for it in found]
    assert not [it for it in found if it.keys() & {"relatedInformation", "tags"}]


@pytest.mark.parametrize(
    ("text", "marker", "title", "written"),
    [
        (TEXT, "%frist", "Change to %first", "return %first"),
        (SOUND, "arith.addi", "arith-to-spirv: this arith.addi", "spirv.IAdd"),
    ],
)
def test_actions_are_commands_without_literal_support(bare, text, marker, title, written):
    assert bare.capabilities["codeActionProvider"] is True
    bare.open(text)
    at = position(text, marker)
    found = bare.ask("codeAction", range={"start": at, "end": at}, context={"diagnostics": []})
    assert all(it.keys() == {"title", "command", "arguments"} for it in found)
    bare.request("workspace/executeCommand", next(it for it in found if it["title"] == title))
    asked = [it["params"] for it in bare.received if it["method"] == "workspace/applyEdit"]
    assert written in edited(text, asked[-1]["edit"]["changes"][URI])


def test_only_the_first_kinds_of_symbol_and_completion_are_sent(bare):
    text = SOUND.replace("%idle = arith.constant 0", "%c = arith.cmpi ")
    bare.open(text)
    items = bare.ask("completion", position=position(text, "cmpi ", 5))["items"]
    assert "slt" in [it["label"] for it in items]
    assert max(it["kind"] for it in [*items, *bare.ask("documentSymbol")]) <= 18


def test_a_slow_tool_shows_progress_and_a_missing_one_its_status(tmp_path):
    tool = tmp_path / "slow-opt"
    wants = {
        "window": {"workDoneProgress": True},
        "experimental": {"mlir-analyzer": {"optStatus": True}},
    }
    with Client(wants, initializationOptions={"opt": str(tool)}) as client:
        item = {"uri": URI, "languageId": "mlir", "version": 1, "text": SOUND}
        client.notify("textDocument/didOpen", {"textDocument": item})
        assert str(tool) in client.wait("mlir-analyzer/optStatus")["problem"]

        tool.write_text(f"#!/bin/sh\nuntil [ -e {tmp_path}/go ]; do sleep 0.05; done\n")
        tool.chmod(0o755)
        client.notify("textDocument/didSave", DOCUMENT)
        assert client.wait("mlir-analyzer/optStatus") == {"problem": ""}
        assert client.wait("$/progress")["value"] == {"kind": "begin", "title": "Running slow-opt"}
        (tmp_path / "go").touch()
        assert client.wait("$/progress")["value"] == {"kind": "end"}


def test_the_releases_that_a_file_fits_follow_its_edits():
    with Client({"experimental": {"mlir-analyzer": {"releases": True}}}) as client:
        client.open(SOUND)
        status = client.wait("mlir-analyzer/releases")
        assert status == {"uri": URI, "releases": ["22", "23", "main"], "pinned": False}
        client.change({"text": f"{SOUND}%tile = amx.tile_zero : !amx.tile<16x16xf32>\n"})
        assert client.wait("mlir-analyzer/releases")["releases"] == ["22"]
