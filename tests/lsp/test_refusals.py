"""What an editor is told of the ops that a lowering leaves."""

import pytest

from support.lsp import CAPABILITIES, LITERALS, URI, Client, edited, position

SIMT = """func.func @f(%t: !xegpu.tensor_desc<8x16xf16>) {
  %v = xegpu.load_nd %t[0, 0] : !xegpu.tensor_desc<8x16xf16> -> vector<8xf16>
  return
}
"""
MIXED = """!rows = !xegpu.tensor_desc<16x32xf16, #xegpu.layout<inst_data = [8, 16]>>
!plain = !xegpu.tensor_desc<64x60xf16>
func.func @f(%m: memref<64x64xf16>, %t: !xegpu.tensor_desc<8x16xf16>) {
  %rows = xegpu.create_nd_tdesc %m : memref<64x64xf16> -> !rows
  %a = xegpu.load_nd %rows[0, 0] : !rows -> vector<16x32xf16>
  %lane = xegpu.load_nd %t[0, 0] : !xegpu.tensor_desc<8x16xf16> -> vector<8xf16>
  %plain = xegpu.create_nd_tdesc %m : memref<64x64xf16> -> !plain
  return
}
"""
NO_SPIRV = """func.func @f(%a: tensor<?xf32>) -> tensor<?xf32> {
  %b = arith.addf %a, %a : tensor<?xf32>
  return %b : tensor<?xf32>
}
"""
RESOLVES = {**LITERALS, "dataSupport": True, "resolveSupport": {"properties": ["edit"]}}
RICH = {
    "textDocument": {"codeAction": {**RESOLVES, "disabledSupport": True}},
    "experimental": {"mlir-analyzer": {"opsLeft": True}},
}


@pytest.fixture(scope="module")
def plain():
    with Client(CAPABILITIES) as client:
        yield client


@pytest.fixture(scope="module")
def rich():
    with Client(RICH) as client:
        yield client


def actions(client, text, marker):
    client.open(text)
    at = position(text, marker)
    context = {"diagnostics": [], "only": ["refactor"]}
    found = client.ask("codeAction", range={"start": at, "end": at}, context=context)
    return {it["title"]: it for it in found}


def sent(client, method):
    return [it["params"] for it in client.received if it["method"] == method][-1]


@pytest.mark.parametrize(
    ("text", "marker", "reason"),
    [
        (SIMT, "xegpu.load_nd", "It is in SIMT form"),
        (NO_SPIRV, "arith.addf", "tensor<?xf32>"),
        (NO_SPIRV.replace("%a, %a", "%a, %c"), "arith.addf", "has an error"),
    ],
)
def test_an_action_that_can_only_refuse_is_disabled_or_absent(plain, rich, text, marker, reason):
    found = actions(rich, text, marker)
    usable = [title for title, it in found.items() if "disabled" not in it]
    assert usable == list(actions(plain, text, marker)) == []
    assert len(found) == 3
    assert all(reason in it["disabled"]["reason"] for it in found.values())


def test_every_reason_is_told_first_and_without_flags(plain):
    action = actions(plain, MIXED, "%a =")["unroll: function @f"]
    [change] = plain.request("codeAction/resolve", action)["edit"]["documentChanges"]
    line = position(edited(MIXED, change["edits"]), "%lane =")["line"] + 1
    assert sent(plain, "window/showMessage")["message"] == (
        "It is in SIMT form: each lane already has its own share "
        f"(unroll left xegpu.load_nd on line {line}). "
        "It needs a tile size, since no instruction suits 64x60 "
        f"(unroll left xegpu.create_nd_tdesc on line {line + 1})."
    )


def test_a_client_that_asks_gets_every_op_with_its_lines(rich):
    action = actions(rich, MIXED, "%a =")["unroll: function @f"]
    edits = rich.request("codeAction/resolve", action)["edit"]["changes"][URI]
    texts = MIXED, edited(MIXED, edits)
    assert [(it["line"], it["lineAfter"]) for it in sent(rich, "mlir-analyzer/opsLeft")["ops"]] == [
        tuple(position(text, name)["line"] for text in texts) for name in ("%lane =", "%plain =")
    ]
