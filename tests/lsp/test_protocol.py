"""What the protocol asks of a server: positions, versions, and the right reply to a bad request."""

import pytest

from support.lsp import CAPABILITIES, LITERALS, URI, Client, edited, position

ADD = "func.func @f(%a: i32) -> i32 {\n  %b = arith.addi %a, %a : i32\n  return %b : i32\n}\n"
LARGE = "func.func @f(%0: i32) {\n%s  return\n}\n".replace(
    "%s", "".join(f"  %{n + 1} = arith.addi %{n}, %{n} {{n = {n}}} : i32\n" for n in range(30_000))
)
START = {"line": 0, "character": 0}


@pytest.fixture(scope="module")
def client():
    with Client() as client:
        yield client


def code(client, method, params):
    return client.reply(client.send(method, params))["error"]["code"]


def actions(client, text, marker, uri=URI):
    at = position(text, marker)
    where = {"range": {"start": at, "end": at}, "context": {"diagnostics": []}}
    return {each["title"]: each for each in client.ask("codeAction", uri, **where)}


def open_large(client, uri):
    client.versions[uri] = 1
    document = {"uri": uri, "languageId": "mlir", "version": 1, "text": LARGE}
    client.notify("textDocument/didOpen", {"textDocument": document})
    return client.send("textDocument/hover", {"textDocument": {"uri": uri}, "position": START})


def type_at_the_start(client, uri, text):
    client.send_change({"range": {"start": START, "end": START}, "text": text}, uri=uri)


@pytest.mark.parametrize(("encoding", "width"), [("utf-8", 10), ("utf-16", 5), ("utf-32", 4)])
def test_positions_are_in_the_clients_encoding(encoding, width):
    text = '// a\fb\u2028c\n"a.b"() {s = "é\U0001f600\u2028\f"} : () -> () "a.c"(%x) : (i1) -> ()\n'
    column = len('"a.b"() {s = ""} : () -> () "a.c"(') + width
    with Client({"general": {"positionEncodings": [encoding]}}) as client:
        [error] = [each for each in client.open(text) if each["severity"] == 1]
        assert error["range"]["start"] == {"line": 1, "character": column}
        [_, error] = client.change({"range": error["range"], "text": "%renamed"})
        assert error["message"] == "%renamed is not defined"


@pytest.mark.parametrize("order", [1, -1])
def test_many_changes_at_once_apply_in_their_order(client, order):
    uri, lines = "file:///many.mlir", 60
    client.open("".join(f"// é: %v{n} = a.b\n" for n in range(lines)), uri)
    changes = []
    for n in range(lines)[::order]:
        # Going down, each change finds its line moved by those before it.
        line = 2 * n if order == 1 else n
        start, end = ({"line": line, "character": column} for column in (0, 5))
        changes.append(
            {"range": {"start": start, "end": end}, "text": f'"a.c"(%no{n}) : (i1) -> ()\n'}
        )
    errors = [it for it in client.change(*changes, uri=uri) if it["severity"] == 1]
    found = [(it["range"]["start"]["line"], it["message"]) for it in errors]
    assert found == [(2 * n, f"%no{n} is not defined") for n in range(lines)]
    client.notify("textDocument/didClose", {"textDocument": {"uri": uri}})


def test_bad_requests_get_the_protocols_errors(client):
    closed = {"textDocument": {"uri": "file:///closed.mlir"}, "position": START}
    assert code(client, "textDocument/hover", closed) == -32602
    assert code(client, "textDocument/hover", {"position": "here"}) == -32602
    assert code(client, "no/such", {}) == -32601
    assert code(client, 7, {}) == -32600
    client.write(b"{not json")
    assert client.reply(None)["error"]["code"] == -32700
    client.write(b"[]")
    assert client.reply(None)["error"]["code"] == -32600
    client.notify("textDocument/didChange", {"textDocument": 3})
    assert client.open(ADD) == []
    assert not any(each["method"] == "window/showMessage" for each in client.received)


def test_an_action_for_an_older_version_is_refused(client):
    client.open(ADD)
    action = actions(client, ADD, "arith.addi")["arith-to-spirv: this arith.addi"]
    client.change({"text": "\n" + ADD})
    assert code(client, "codeAction/resolve", action) == -32801


def test_a_large_document_holds_up_no_other_and_its_requests_can_be_cancelled(client):
    client.open(ADD)
    waiting = open_large(client, "file:///large.mlir")
    client.received.clear()
    assert client.ask("hover", position=position(ADD, "%b"))
    assert not client.received
    client.notify("$/cancelRequest", {"id": waiting})
    assert client.reply(waiting)["error"]["code"] == -32800
    client.notify("textDocument/didClose", {"textDocument": {"uri": "file:///large.mlir"}})
    assert client.wait("textDocument/publishDiagnostics")["diagnostics"] == []


def test_a_request_that_a_change_overtakes_is_answered_as_stale(client):
    uri = "file:///overtaken.mlir"
    waiting = open_large(client, uri)
    type_at_the_start(client, uri, "\n")
    assert client.reply(waiting)["error"]["code"] == -32801
    assert [each["code"] for each in client.diagnostics(uri)] == ["unused-result"]


def test_a_hover_in_a_short_function_does_not_wait_for_a_long_one():
    with Client() as client:
        document = {"uri": URI, "languageId": "mlir", "version": 1, "text": ADD + LARGE}
        client.notify("textDocument/didOpen", {"textDocument": document})
        hover = client.ask("hover", position=position(ADD, "%b : i32"))
        assert "%b : i32" in hover["contents"]["value"]
        assert not [it for it in client.received if it["method"].endswith("publishDiagnostics")]


def test_all_tokens_hold_up_no_other_request_and_a_change_makes_them_stale(client):
    uri = "file:///coloured.mlir"
    client.reply(open_large(client, uri))
    tokens = client.send("textDocument/semanticTokens/full", {"textDocument": {"uri": uri}})
    assert client.ask("hover", uri, position=START)
    type_at_the_start(client, uri, " ")
    assert client.reply(tokens)["error"]["code"] == -32801


def test_a_client_that_cannot_resolve_gets_the_edit_or_a_command():
    with Client(
        {"textDocument": {"codeAction": LITERALS}, "workspace": {"applyEdit": True}}
    ) as client:
        client.open(ADD)
        edit = actions(client, ADD, "arith.addi")["arith-to-spirv: this arith.addi"]["edit"]
        assert edited(ADD, edit["changes"][URI]) == ADD.replace("arith.addi", "spirv.IAdd")

        long = ADD + "// more\n" * 5000
        client.change({"text": long})
        command = actions(client, long, "arith.addi")["arith-to-spirv: function @f"]["command"]
        client.request("workspace/executeCommand", command)
        [asked] = [each for each in client.received if each["method"] == "workspace/applyEdit"]
        assert asked["params"]["edit"] == edit


def test_after_shutdown_requests_are_refused_and_exit_is_clean():
    with Client(CAPABILITIES) as client:
        client.request("shutdown", None)
        assert code(client, "workspace/symbol", {"query": ""}) == -32600
        client.notify("exit", None)
        assert client.process.wait() == 0
