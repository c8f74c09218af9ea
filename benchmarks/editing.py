"""Starting the server, opening a file, and the time from a keystroke to its diagnostics."""

from collections.abc import Callable, Iterator
from statistics import median, quantiles

from benchmarks.bench import Bench, require
from benchmarks.editor import Editor, place
from benchmarks.inputs import SHAPES, Use, functions, one_function, uses
from benchmarks.tables import Table, versus

_TYPED = '%typed = "arith.constant"() <{value = dense<[1, 2]> : vector<2xi8>}> : () -> vector<2xi8>'
_KEYS_AT_ONCE = 3


def run(bench: Bench) -> Iterator[Table]:
    table = Table("Editing", "File", "Measure", "Ours", "mlir-lsp-server", "Ratio")
    runs = range(bench.scaled(5))
    start = median(bench.ours(_start) for _ in runs)
    peer = median(bench.peers(_start) or 0 for _ in runs) or None
    table.add("None", "start to the initialize reply, median ms", *versus(start, peer))
    for name, text in _files(bench):
        compare(bench, table, name, _session, text)
    yield table


def compare(
    bench: Bench, table: Table, name: str, session: Callable[..., dict[str, float]], text: str
) -> None:
    """Adds a row for each figure of a session, which is given the text and places to work at."""
    spots = uses(bench.random(), text, 5)
    ours, theirs = bench.ours(session, text, spots), bench.peers(session, text, spots) or {}
    for measure, figure in ours.items():
        table.add(name, measure, *versus(figure, theirs.get(measure)))
        name = ""


def _files(bench: Bench) -> Iterator[tuple[str, str]]:
    small = max(bench.scaled(500), 50)
    yield f"{small} lines, many functions", functions(bench.random(), small)
    for shape, make in SHAPES.items():
        for lines in bench.sizes:
            yield f"{lines:,} lines, {shape}", make(bench.random(), lines)
    size = bench.scaled(20_000_000)
    yield f"{size / 1e6:g} MB of weights", one_function(bench.random(), 2 * small, size)


def _start(editor: Editor) -> float:
    require(editor.capabilities.get("hoverProvider"), "the server offers no hover")
    return editor.elapsed


def opened(editor: Editor, text: str) -> float:
    errors = editor.load(text)
    require(not errors, f"a valid file has errors on lines {errors[:5]}")
    return editor.elapsed


def misspell(editor: Editor, use: Use, suffix: str = "_zz") -> tuple[float, float]:
    """The times of breaking a name and of mending it."""
    end = place(use.line, use.column)
    require(use.line in editor.edit(end, end, suffix), "an undefined name was missed")
    breaking = editor.elapsed
    require(not editor.edit(end, place(use.line, use.column + len(suffix)), ""), "an error stayed")
    return breaking, editor.elapsed


def _session(editor: Editor, text: str, spots: list[Use]) -> dict[str, float]:
    opening = opened(editor, text)
    edits = [time for use in spots for time in misspell(editor, use)]
    line, typing, faulty = sorted(spots)[len(spots) // 2].line, [], []
    editor.edit(place(line), place(line), "\n")
    for column in range(0, len(_TYPED), _KEYS_AT_ONCE):
        at = place(line, column)
        faulty.append(bool(editor.edit(at, at, _TYPED[column : column + _KEYS_AT_ONCE])))
        typing.append(editor.elapsed)
    require(any(faulty) and not faulty[-1], "an op must have errors until it is typed in full")
    return {
        "open, ms": opening,
        "edit to diagnostics, median ms": median(edits),
        "typing a new op, p95 ms": quantiles(typing, n=20, method="inclusive")[-1],
        "peak memory, MB": editor.megabytes(peak=True),
    }
