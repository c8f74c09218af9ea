"""Hover, completion, signature help and quick fixes, through the real server."""

import pytest

from support.lsp import URI, Client, edited, position, position_at

TEXT = """func.func @f(%tile: !xegpu.tensor_desc<8x16xf16>) {
  %v = xegpu.load_nd %tiel[0, 0] : !xegpu.tensor_desc<8x16xf16> -> vector<8x16xf16>
  return
}
"""
TYPING = TEXT.replace("  return", "  %w = xegpu.load_n\n  return")


@pytest.fixture(scope="module")
def client():
    with Client() as started:
        yield started


def load_offered(client):
    client.open(TYPING)
    items = client.ask("completion", position=position(TYPING, "load_n\n", 6))["items"]
    return next(item for item in items if item["label"] == "xegpu.load_nd")


def test_hover(client):
    client.open(TEXT)
    found = client.ask("hover", position=position(TEXT, "%tile", 1))
    assert found["contents"]["kind"] == "markdown"
    assert "- **Size:** 128 elements, 256 bytes" in found["contents"]["value"]
    assert found["range"] == {"start": position(TEXT, "%tile"), "end": position(TEXT, "%tile", 5)}


def test_completion(client):
    item = load_offered(client)
    assert item["insertTextFormat"] == 2
    assert "%w = xegpu.load_nd ${1:%TensorDesc}[" in edited(TYPING, [item["textEdit"]])


def test_signature_help(client):
    client.open(TEXT)
    found = client.ask("signatureHelp", position=position(TEXT, "0, 0"))
    active = found["signatures"][0]["parameters"][found["activeParameter"]]
    assert active == {"label": "%offsets, ...", "documentation": "index"}


def test_a_quick_fix_removes_its_diagnostic(client):
    (error,) = [it for it in client.open(TEXT) if it["severity"] == 1]
    context = {"diagnostics": [error], "only": ["quickfix"]}
    action, _ = client.ask("codeAction", range=error["range"], context=context)
    assert (action["title"], action["diagnostics"]) == ("Change to %tile", [error])
    (change,) = action["edit"]["documentChanges"]
    assert change["textDocument"] == {"uri": URI, "version": 1}
    left = client.change({"text": edited(TEXT, change["edits"])})
    assert [it for it in left if it["severity"] == 1] == []


def test_a_plain_client_gets_neither_markdown_nor_snippets():
    with Client({}) as plain:
        assert load_offered(plain)["textEdit"]["newText"] == "xegpu.load_nd"
        contents = plain.ask("hover", position=position(TEXT, "%tile", 1))["contents"]
    assert contents["kind"] == "plaintext"
    assert not set("`*") & set(contents["value"])


@pytest.mark.parametrize(
    ("slot", "filtered_by", "offered"),
    [(": type", "type", "f32"), ("%rhs", "%rhs", "%x"), ("%lhs", None, "%lhs")],
)
def test_a_snippets_placeholder_filters_nothing_out(client, slot, filtered_by, offered):
    text = "func.func @f(%x: f32, %lhs: f32) {\n  arith.addf %lhs, %rhs : type\n  return\n}\n"
    client.open(text)
    at = position_at(text, text.rindex(slot) + len(slot))
    items = client.ask("completion", position=at)["items"]
    assert {it.get("filterText") for it in items} == {filtered_by}
    assert offered in [it["label"] for it in items]
