"""How long a hover waits: just after opening, and behind a request about the whole document."""

from collections.abc import Iterator

from tests.support.lsp import URI

from benchmarks.bench import Bench, require
from benchmarks.editing import opened
from benchmarks.editor import Editor, Json, place
from benchmarks.inputs import SHAPES, uses
from benchmarks.tables import Table, versus

_WHOLE = ("semanticTokens/full", "documentSymbol", "foldingRange", "documentLink")


def run(bench: Bench) -> Iterator[Table]:
    title = f"A hover's wait in {bench.sizes[1]:,} lines, ms"
    table = Table(title, "File", "Measure", "Ours", "mlir-lsp-server", "Ratio")
    for shape, make in SHAPES.items():
        text = make(bench.random(), bench.sizes[1])
        [use] = uses(bench.random(), text, 1)
        at = {"position": place(use.line, use.column - 1)}
        ours, peer = bench.ours(_first_hover, text, at), bench.peers(_first_hover, text, at)
        table.add(shape, "from opening", *versus(ours, peer))
        for method, longest in bench.ours(_longest_waits, text, at).items():
            table.add("", f"the longest during the first `{method}`", *versus(longest, None))
    yield table


def _first_hover(editor: Editor, text: str, at: Json) -> float:
    message = editor.did_open(text)
    with editor.stopwatch():
        editor.write(message)
        require(editor.ask("hover", **at), "there is no hover")
    return editor.elapsed


def _longest_waits(editor: Editor, text: str, at: Json) -> dict[str, float]:
    opened(editor, text)
    editor.ask("hover", **at)
    return {method: max(_waits(editor, method, at)) for method in _WHOLE}


def _waits(editor: Editor, method: str, at: Json) -> Iterator[float]:
    """Of one hover after another, until the request is answered."""
    document = {"textDocument": {"uri": URI}}
    pending = {editor.send(f"textDocument/{method}", document)}
    while pending:
        with editor.stopwatch():
            pending.add(hover := editor.send("textDocument/hover", {**document, **at}))
            while hover in pending:
                if "method" not in (reply := editor.read()):
                    require("result" in reply, f"a request was refused during {method}")
                    pending.remove(reply["id"])
        yield editor.elapsed
