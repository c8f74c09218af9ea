"""How time and memory grow with the size of a file, and with the length of a session."""

from collections.abc import Iterator
from time import sleep

from tests.support.lsp import URI

from benchmarks.bench import Bench, require
from benchmarks.editing import misspell, opened
from benchmarks.editor import Editor, place
from benchmarks.inputs import SHAPES, Use, functions, uses
from benchmarks.tables import Table, versus

# The server frees a closed document at its next pause.
_PAUSE_SECONDS = 1


def run(bench: Bench) -> Iterator[Table]:
    small, large = bench.scaled(50_000), bench.scaled(500_000)
    columns = f"{small:,} lines", f"{large:,} lines", "mlir-lsp-server", "Ratio", "Our growth"
    table = Table("Ten times the lines", "File", "Measure", *columns)
    for shape, make in SHAPES.items():
        before = bench.ours(_opening, make(bench.random(), small))
        text = make(bench.random(), large)
        after, peer = bench.ours(_opening, text), bench.peers(_opening, text) or {}
        for measure, figure in after.items():
            against = versus(figure, peer.get(measure))
            table.add(shape, measure, before[measure], *against, figure / before[measure])
    yield table

    text = functions(bench.random(), small)
    spots = uses(bench.random(), text, bench.scaled(5_000))
    table = Table(f"Memory in a session with {small:,} lines", "Moment", "MB")
    for row in bench.ours(_session, text, spots).items():
        table.add(*row)
    yield table


def _opening(editor: Editor, text: str) -> dict[str, float]:
    return {"open, ms": opened(editor, text), "peak memory, MB": editor.megabytes(peak=True)}


def _session(editor: Editor, text: str, spots: list[Use]) -> dict[str, float]:
    """Every name and constant is a new one, so that no cache can stay small by luck."""
    memory = {"started": editor.megabytes()}
    opened(editor, text)
    memory["opened"] = editor.megabytes()
    for turn, use in enumerate(spots, 1):
        misspell(editor, use, f"_{turn}")
        start, added = place(use.line), f"%new{turn} = arith.constant {turn} : i64\n"
        require(not editor.edit(start, start, added), "a valid op has an error")
        require(not editor.edit(start, place(use.line + 1), ""), "a valid file has errors")
        if turn in (len(spots) // 4, len(spots) // 2, len(spots)):
            memory[f"after {4 * turn:,} edits"] = editor.megabytes()
    editor.notify("textDocument/didClose", {"textDocument": {"uri": URI}})
    editor.wait("textDocument/publishDiagnostics")
    sleep(_PAUSE_SECONDS)
    # The reply shows that the collection is over.
    editor.request("workspace/symbol", {"query": ""})
    memory["closed"] = editor.megabytes()
    opened(editor, text)
    memory["opened again"] = editor.megabytes()
    return memory
