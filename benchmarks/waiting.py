"""How long a hover waits: just after opening, and while the server does anything long."""

from collections.abc import Callable, Iterator, Sequence
from time import perf_counter, sleep
from typing import Any

from tests.support.lsp import URI

from benchmarks.bench import Bench, require
from benchmarks.editor import Editor, Json, place
from benchmarks.inputs import SHAPES, function, uses
from benchmarks.tables import Table, versus
from benchmarks.workloads import Workload, workloads

_SMALL = "file:///small.mlir"
_HOVER = {"textDocument": {"uri": _SMALL}, "position": place(0, 18)}
_SECONDS_BETWEEN = 0.002
# The server puts some work off until the editor has been quiet for a while.
_PAUSE_SECONDS = 0.32


def run(bench: Bench) -> Iterator[Table]:
    lines = bench.sizes[1]
    title = f"The first hover in {lines:,} lines, from opening, ms"
    table = Table(title, "File", "Ours", "mlir-lsp-server", "Ratio")
    for shape, make in SHAPES.items():
        text = make(bench.random(), lines)
        [use] = uses(bench.random(), text, 1)
        at = {"position": place(use.line, use.column - 1)}
        ours, peer = bench.ours(_first_hover, text, at), bench.peers(_first_hover, text, at)
        table.add(shape, *versus(ours, peer))
    yield table

    title = f"A hover in another file, during work on {lines:,} lines, ms"
    table = Table(title, "File", "Work", "Its time", "The longest wait")
    for workload in workloads(bench.random(), max(lines, 300)):
        for index, row in enumerate(bench.ours(_rows, workload)):
            table.add("" if index else workload.name, *row)
    yield table


def _first_hover(editor: Editor, text: str, at: Json) -> float:
    message = editor.did_open(text)
    with editor.stopwatch():
        editor.write(message)
        require(editor.ask("hover", **at), "there is no hover")
    return editor.elapsed


def _rows(editor: Editor, workload: Workload) -> list[tuple[str, float | None, float]]:
    return list(_session(editor, workload))


def _session(editor: Editor, workload: Workload) -> Iterator[tuple[str, float | None, float]]:
    editor.load(function("@small(%x: f32)", []), _SMALL)
    editor.request("textDocument/hover", _HOVER)
    editor.write(editor.did_open(workload.text))
    yield "opening", *_until(editor, _is_published)[1:]
    yield "the pause after it", None, _after_a_pause(editor)
    for request in workload.requests:
        result, *times = _answer(editor, request.method, request.params)
        require(request.is_right(result), f"{request.name} gave {str(result)[:300]}")
        yield request.name, *times
        yield from _chosen(editor, result, request.chosen)
        if request.is_applied:
            editor.write(editor.did_apply(result))
            yield "making its edits", *_until(editor, _is_published)[1:]
    editor.write(editor.did_change(place(0), place(0), "\n"))
    yield "adding a line", *_until(editor, _is_published)[1:]
    editor.notify("textDocument/didClose", {"textDocument": {"uri": URI}})
    yield "closing", *_until(editor, _is_published)[1:]
    yield "the pause after it", None, _after_a_pause(editor)


def _chosen(
    editor: Editor, actions: list[Json], titles: Sequence[str]
) -> Iterator[tuple[str, float, float]]:
    for title in titles:
        offered = [action for action in actions if action["title"].startswith(title)]
        require(offered, f"{title} is not offered")
        action, *times = _answer(editor, "codeAction/resolve", offered[0])
        require("edit" in action, f"{title} gave no edit")
        yield f"choosing {offered[0]['title']}", *times


def _is_published(message: Json) -> bool:
    return message.get("params", {}).get("uri") == URI and "diagnostics" in message["params"]


def _answer(editor: Editor, method: str, params: Json) -> tuple[Any, float, float]:
    request = editor.send(method, params)
    reply, *times = _until(editor, lambda it: "method" not in it and it["id"] == request)
    require("result" in reply, f"{method} was refused: {reply}")
    return reply["result"], *times


def _after_a_pause(editor: Editor) -> float:
    sleep(_PAUSE_SECONDS)
    end = editor.send("textDocument/hover", _HOVER)
    with editor.stopwatch():
        editor.reply(end)
    return editor.elapsed


def _until(editor: Editor, is_awaited: Callable[[Json], bool]) -> tuple[Json, float, float]:
    """Hovers until a message comes. Returns it, its time and the longest wait, less decoding."""
    start, awaited, elapsed, longest = perf_counter(), None, 0.0, 0.0
    while awaited is None:
        sleep(_SECONDS_BETWEEN)
        asked, decoding = perf_counter(), editor.decoding
        hover = editor.send("textDocument/hover", _HOVER)
        while "method" in (message := editor.read()) or message["id"] != hover:
            if is_awaited(message):
                awaited, elapsed = message, perf_counter() - start
        longest = max(longest, perf_counter() - asked - (editor.decoding - decoding))
    return awaited, elapsed * 1000, longest * 1000
