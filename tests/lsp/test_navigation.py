"""Each navigation request, through the real server."""

import json

import pytest

from mlir_ir.ods.importer.__main__ import include_folder
from support.cli import write
from support.importing import import_dialect
from support.lsp import URI, Client, edited, position
from support.paths import TESTS
from support.tools import require

TEXT = """\
func.func @main(%a: i32) -> i1 {
  %less = arith.cmpi slt, %a, %a : i32 loc("model.py":3:5)
    return %less : i1 loc("missing.py":1:1)
}
"""
USE = position(TEXT, "%less :")
WHOLE = {"start": {"line": 0, "character": 0}, "end": {"line": 99, "character": 0}}
OTHER = """\
gpu.module @kernels {
  gpu.func @matmul() kernel {
    func.call @mapped() : () -> ()
  }
}
"func.func"() <{note = "😀", sym_name = "max"}> ({}) : () -> ()
"""


def at(line, start, end):
    return {"start": {"line": line, "character": start}, "end": {"line": line, "character": end}}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workspace")
    (folder / "model.py").touch()
    (folder / "other.mlir").write_text(OTHER)
    return folder


@pytest.fixture(scope="module")
def client(root):
    with Client(rootUri=root.as_uri()) as client:
        client.open(TEXT)
        yield client


def test_definition_references_and_highlights(client):
    assert client.ask("definition", position=USE) == [{"uri": URI, "range": at(1, 2, 7)}]
    uses = client.ask("references", position=USE, context={"includeDeclaration": False})
    assert uses == [{"uri": URI, "range": at(2, 11, 16)}]
    assert [it["kind"] for it in client.ask("documentHighlight", position=USE)] == [3, 2]


def test_rename(client):
    assert client.ask("prepareRename", position=USE)["placeholder"] == "%less"
    (change,) = client.ask("rename", position=USE, newName="lt")["documentChanges"]
    assert edited(TEXT, change["edits"]) == TEXT.replace("%less", "%lt")
    clash = {"textDocument": {"uri": URI}, "position": USE, "newName": "%a"}
    error = client.reply(client.send("textDocument/rename", clash))["error"]
    assert (error["code"], error["message"]) == (-32803, "%a is already in use, on line 1")
    assert not [it for it in client.received if it["method"] == "window/showMessage"]


def test_the_outline_is_nested_or_flat(client):
    (main,) = client.ask("documentSymbol")
    assert (main["name"], main["selectionRange"]) == ("@main", at(0, 10, 15))
    with Client({}) as plain:
        plain.open(OTHER)
        found = [(it["containerName"], it["name"]) for it in plain.ask("documentSymbol")]
    assert found[:2] == [("", "@kernels"), ("@kernels", "@matmul")]


def test_workspace_symbols_follow_the_files(client, root):
    def found(query):
        symbols = client.request("workspace/symbol", {"query": query})
        return {it["name"]: it["location"]["range"] for it in symbols}

    assert found("MA") == {"@main": at(0, 10, 15), "@matmul": at(1, 11, 18), "@max": at(5, 40, 45)}
    (root / "other.mlir").write_text("memref.global @mask : memref<i1>")
    assert list(found("ma")) == ["@main", "@mask"]
    (root / "other.mlir").unlink()
    assert list(found("")) == ["@main"]


def test_folding_and_selection(client):
    assert client.ask("foldingRange") == [{"startLine": 0, "endLine": 2}]
    (chain,) = client.ask("selectionRange", positions=[USE])
    assert (chain["range"], chain["parent"]["range"]) == (at(2, 11, 16), at(2, 4, 43))


def test_links_lead_to_files_that_exist(client, root):
    target = f"{(root / 'model.py').as_uri()}#L3,5"
    assert client.ask("documentLink") == [{"range": at(1, 43, 57), "target": target}]


def test_definition_on_a_location_goes_to_its_file(client, root):
    found = client.ask("definition", position=position(TEXT, "model.py"))
    assert found == [{"uri": (root / "model.py").as_uri(), "range": at(2, 4, 4)}]
    assert client.ask("definition", position=position(TEXT, "missing.py")) == []


def test_inlay_hints(client):
    (hint,) = client.ask("inlayHint", range=WHOLE)
    assert (hint["position"], hint["label"]) == (at(1, 7, 7)["end"], ": i1")


def test_formatting(client):
    options = {"tabSize": 8, "insertSpaces": False}
    edits = client.ask("formatting", options=options)
    assert edited(TEXT, edits) == TEXT.replace("    return", "  return")
    assert client.ask("rangeFormatting", range=at(2, 5, 6), options=options) == edits
    assert client.ask("rangeFormatting", range=at(1, 5, 6), options=options) == []


def test_formatting_names_a_merge_conflict(client):
    uri = "file:///conflict.mlir"
    client.open("module {\n<<<<<<< HEAD\na.b\n}\n", uri)
    assert client.ask("formatting", uri, options={"tabSize": 2, "insertSpaces": True}) == []
    assert "line 2 starts a merge conflict" in str(client.received)


def test_semantic_tokens_count_the_clients_units(client):
    uri = "file:///tokens.mlir"
    client.open('\n  a.b "😀", %x\r\n\r\n a.c', uri)
    expected = [1, 2, 3, 4, 0, 0, 10, 2, 0, 0, 2, 1, 3, 4, 0]
    assert client.ask("semanticTokens/full", uri)["data"] == expected
    assert client.ask("semanticTokens/range", uri, range=at(3, 0, 4))["data"] == [3, 1, 3, 4, 0]
    client.notify("textDocument/didClose", {"textDocument": {"uri": uri}})


def test_a_delta_turns_the_last_tokens_into_the_present_ones(client):
    uri, everything = "file:///delta.mlir", {**WHOLE, "end": {"line": 9999, "character": 0}}
    client.open("".join(f"a.use %x{n}\n" for n in range(1000)), uri)
    last = client.ask("semanticTokens/full", uri)
    data = last["data"]
    for line, end, text in (
        (500, 0, "\n%new = a.b\n"),
        (0, 5, "a.longer"),
        (900, 11, ""),
        (9, 0, ""),
    ):
        client.change({"range": at(line, 0, end), "text": text}, uri=uri)
        last = client.ask("semanticTokens/full/delta", uri, previousResultId=last["resultId"])
        [edit] = last["edits"]
        data[edit["start"] : edit["start"] + edit["deleteCount"]] = edit["data"]
        assert data == client.ask("semanticTokens/range", uri, range=everything)["data"]
        assert len(edit["data"]) < len(data) / 4
    assert client.ask("semanticTokens/full/delta", uri, previousResultId="lost")["data"] == data
    client.notify("textDocument/didClose", {"textDocument": {"uri": uri}})


def test_kept_tokens_follow_an_edit_far_away(client):
    uri, everything = "file:///long.mlir", {**WHOLE, "end": {"line": 999, "character": 0}}
    client.open("func.func @f(%y: i1) {\n" + "  a.use %x\n" * 400 + "}", uri)
    before = client.ask("semanticTokens/full", uri)
    client.change({"range": at(0, 13, 15), "text": "\n%x"}, uri=uri)
    after = client.ask("semanticTokens/full", uri)
    assert after["data"][-2] != before["data"][-2]
    assert after["data"] == client.ask("semanticTokens/range", uri, range=everything)["data"]
    client.notify("textDocument/didClose", {"textDocument": {"uri": uri}})


def test_an_imported_op_is_defined_in_its_tablegen_file(tmp_path):
    toy, tblgen = TESTS / "ods/toy/Toy.td", require("llvm-tblgen-22")
    table = import_dialect([toy], [include_folder("22")], tblgen=tblgen)
    write(tmp_path, {"toy.json": table.text, "mlir-analyzer.toml": 'dialects = ["toy.json"]'})
    name, uri = next(iter(json.loads(table.text)["ops"])), (tmp_path / "a.mlir").as_uri()
    with Client() as client:
        client.open(f'"toy.{name.removeprefix("toy.")}"() : () -> ()', uri)
        (found,) = client.ask("definition", uri, position={"line": 0, "character": 3})
    assert found["uri"] == toy.resolve().as_uri()
    line = toy.read_text().splitlines()[found["range"]["start"]["line"]]
    assert f'"{name.removeprefix("toy.")}"' in line
