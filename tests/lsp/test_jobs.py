"""Long work gives the answer that it would in one go, or is refused if the document changes."""

import json
import os
import time
from itertools import count

import pytest

from mlir_analyzer.features.formatting import format_edits
from mlir_analyzer.features.steps import completed
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import encoded, encoded_in_steps
from mlir_analyzer.lsp.jobs import Jobs, apart
from mlir_analyzer.lsp.opt import in_background
from mlir_analyzer.lsp.server import Server
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import applied
from support.lsp import URI, Client, edited, position

FUNCTIONS = 3_000
FUNCTION = """\
// CHECK: %[[V{0}:.*]] = x
func.func @f{0}(%a: i32) -> i1 {{
 %b = arith.cmpi eq, %a, %a : i32
return %b : i1
}}
"""
LONG = "".join(map(FUNCTION.format, range(FUNCTIONS)))
START = {"line": 0, "character": 0}
ALL = {"start": START, "end": {"line": LONG.count("\n"), "character": 0}}
STYLE = {"tabSize": 2, "insertSpaces": True}
DOCUMENT = {"textDocument": {"uri": URI}}


@pytest.fixture(scope="module")
def client():
    with Client() as client:
        yield client


def actions(client, text, marker):
    at = position(text, marker)
    where = {"range": {"start": at, "end": at}, "context": {"diagnostics": []}}
    return {each["title"]: each for each in client.ask("codeAction", **where)}


def edits_of(edit):
    return edit["documentChanges"][0]["edits"]


@pytest.mark.parametrize("size", [0, 1, 200, 201, 400, 1_001])
def test_json_in_parts_is_the_same_json(size):
    items = [{"é\n": n} for n in range(size)]
    value = {"a": [{"b": items}, None], "c": items, "d": [encoded(items)] * 5, "e": encoded(1)}
    expected = {**value, "d": [items] * 5, "e": 1}
    assert json.loads(completed(encoded_in_steps(value)).text) == expected


def test_answers_have_no_seams(client):
    client.open(LONG)
    hinted = [hint["position"]["line"] for hint in client.ask("inlayHint", range=ALL)]
    assert hinted == list(range(2, 5 * FUNCTIONS, 5))
    tokens = client.ask("semanticTokens/full")["data"]
    assert client.ask("semanticTokens/range", range=ALL)["data"] == tokens
    each = len(tokens) // FUNCTIONS
    assert tokens[each + 1 :: each] == [tokens[1]] * (FUNCTIONS - 1)


def test_a_request_right_after_thousands_of_changes_sees_them_all(client):
    client.open(LONG)
    edits = client.ask("formatting", options=STYLE)
    assert edited(LONG, edits) == applied(LONG, format_edits(Document(LONG)))
    # Those far apart are made one by one, and those close together as one.
    for chosen in edits[::40], [it for at, it in enumerate(edits) if at % 40]:
        client.send_change(*({"range": it["range"], "text": it["newText"]} for it in chosen[::-1]))
    assert client.ask("formatting", options=STYLE) == []


def test_a_long_document_is_lowered_fixed_and_renamed(client):
    client.open(LONG)
    action = actions(client, LONG, "arith.cmpi")["arith-to-spirv: the whole file"]
    edits = edits_of(client.request("codeAction/resolve", action)["edit"])
    assert edited(LONG, edits) == LONG.replace("arith.cmpi eq,", "spirv.IEqual")

    renaming = {**DOCUMENT, "position": position(LONG, "@f1(", 1), "newName": "f2"}
    refusal = client.reply(client.send("textDocument/rename", renaming))["error"]
    assert (refusal["code"], refusal["message"]) == (-32803, "@f2 is already in use, on line 12")

    faulty = LONG.replace("return %b", "return %bb", 1)
    client.change({"text": faulty})
    fix = next(it for it in actions(client, faulty, "%bb").values() if it["kind"] == "quickfix")
    assert edited(faulty, edits_of(fix["edit"])) == LONG


def test_a_lowering_holds_up_no_hover_and_ends_with_a_change_or_a_cancellation(client):
    client.open(LONG)
    action = actions(client, LONG, "arith.cmpi")["arith-to-spirv: the whole file"]
    cancelled, overtaken = (client.send("codeAction/resolve", action) for _ in range(2))
    assert client.ask("hover", position=position(LONG, "%b"))
    client.notify("$/cancelRequest", {"id": cancelled})
    assert client.reply(cancelled)["error"]["code"] == -32800
    client.send_change({"range": {"start": START, "end": START}, "text": "\n"})
    assert client.reply(overtaken)["error"]["code"] == -32801


def test_jobs_that_replace_each_others_ops_begin_again_and_end():
    opened = OpenDocument(URI, 1, Document(FUNCTION.format(0)), "utf-16")
    jobs, beginnings = Jobs({URI: opened}), count(1)

    def trials():
        next(beginnings)
        for _ in range(3):
            opened.document.edit(0, 0, " ")
            opened.document.edit(0, 1, "")
            revision = opened.document.source.revision
            # This outlasts a turn.
            time.sleep(0.01)
            yield
            assert opened.document.source.revision == revision

    outcomes = [jobs.start([opened], trials) for _ in range(2)]
    for _ in range(100):
        if jobs.pending:
            jobs.step()
    assert [outcome.result(0) for outcome in outcomes] == [None, None]
    assert next(beginnings) > 3


def test_a_worker_that_dies_is_an_error_and_no_hang():
    opened = OpenDocument(URI, 1, Document(LONG), "utf-16")
    with pytest.raises(RuntimeError, match="a worker process failed"):
        completed(apart(opened, lambda: os._exit(1)))


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_fault_on_another_thread_is_an_error_and_no_hang():
    server = Server()
    outcome = in_background(server, lambda: 1 / 0)
    server.inbox.get(timeout=60)()
    assert "internal error" in str(outcome.exception(0))
