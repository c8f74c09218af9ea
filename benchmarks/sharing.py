"""What a long analysis does to other work."""

from collections.abc import Iterator
from statistics import median
from time import sleep

from tests.support.lsp import URI

from benchmarks.bench import Bench, require
from benchmarks.editing import opened
from benchmarks.editor import Editor, error_lines, place
from benchmarks.inputs import function, functions
from benchmarks.tables import Table, versus

_SMALL = "file:///small.mlir"
_SECONDS_BETWEEN = 0.01
_BURST = 10


def run(bench: Bench) -> Iterator[Table]:
    table = Table("During a long analysis, ms", "Measure", "Ours", "mlir-lsp-server", "Ratio")
    for lines in bench.scaled(50_000), bench.scaled(500_000):
        text = functions(bench.random(), lines)
        ours, peer = bench.ours(_waits, text), bench.peers(_waits, text)
        for name, pick in ("median", median), ("longest", max):
            measure = f"hover in another file while {lines:,} lines open, {name}"
            table.add(measure, *versus(pick(ours), peer and pick(peer)))
    lines = bench.scaled(50_000)
    text = functions(bench.random(), lines)
    measure = f"the last diagnostics after {_BURST} quick edits of braces in {lines:,} lines"
    table.add(measure, *versus(bench.ours(_burst, text), bench.peers(_burst, text)))
    yield table


def _waits(editor: Editor, text: str) -> list[float]:
    editor.load(function("@small(%x: f32)", []), _SMALL)
    editor.write(editor.did_open(text))
    waits: list[float] = []
    published = []
    while not published:
        sleep(_SECONDS_BETWEEN)
        with editor.stopwatch():
            require(editor.ask("hover", _SMALL, position=place(0, 18)), "a hover is empty")
            published = [it["params"] for it in editor.received if it["params"].get("uri") == URI]
        waits.append(editor.elapsed)
    require(not error_lines(published[0]["diagnostics"]), "a valid file has errors")
    return waits


def _burst(editor: Editor, text: str) -> float:
    """Each edit changes how the braces pair, and the last leaves the file as it was."""
    opened(editor, text)
    edits = [(place(1), place(1), "module {\n"), (place(1), place(2), "")] * (_BURST // 2)
    messages = [editor.did_change(*edit) for edit in edits]
    with editor.stopwatch():
        for message in messages:
            editor.write(message)
            sleep(_SECONDS_BETWEEN)
        require(not error_lines(editor.diagnostics()), "a valid file has errors")
    return editor.elapsed
