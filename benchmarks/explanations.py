"""What the server says of the output of JAX and Triton, and of a dialect that it does not know."""

import json
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from tests.support.lsp import position

from benchmarks import models
from benchmarks.bench import Bench, require
from benchmarks.editing import opened
from benchmarks.editor import Editor, place
from benchmarks.tables import Table


class _Question(NamedTuple):
    """It is asked at the end of the first `marker`, and its answer must have `shows`."""

    method: str
    marker: str
    shows: str


_HOVER, _PICTURE = "textDocument/hover", "mlir-analyzer/layoutPicture"
_FILES: dict[str, tuple[Callable[[Random, int], str], list[_Question]]] = {
    "JAX's output": (
        models.jax,
        [
            _Question(_HOVER, "stablehlo.dot_gen", "ultiply-add"),
            _Question(_HOVER, "sdy.sharding_con", "device"),
            _Question(_HOVER, "loc(#loc", "models.py"),
            _Question("textDocument/definition", "loc(#loc", "uri"),
            _Question("textDocument/completion", "= stablehlo.", "stablehlo.add"),
        ],
    ),
    "Triton's": (
        models.triton,
        [
            _Question(_HOVER, "ttg.convert_lay", "warp"),
            _Question(_HOVER, "%r", "registers"),
            _Question(_PICTURE, "%r", "Lanes"),
            _Question(_PICTURE, "%m", "grids"),
        ],
    ),
    "an unknown dialect": (
        models.own_dialect,
        [
            _Question(_HOVER, "seal %a", "shop.crate"),
            _Question("textDocument/completion", "seal %", "%a0"),
        ],
    ),
}


def run(bench: Bench) -> Iterator[Table]:
    sizes = 50, max(bench.sizes[1], 50)
    columns = (f"{lines:,} lines, {when}" for lines in sizes for when in ("first", "after an edit"))
    table = Table("Explaining, ms", "File", "Request", *columns)
    for name, (make, questions) in _FILES.items():
        small, large = (bench.ours(_session, make(bench.random(), it), questions) for it in sizes)
        for request in small:
            table.add(name, request, *small[request], *large[request])
            name = ""
    yield table


def _session(editor: Editor, text: str, questions: list[_Question]) -> dict[str, list[float]]:
    times = {"opening, and the edit": [opened(editor, text)]}
    for again in False, True:
        if again:
            require(not editor.edit(place(0), place(0), " "), "a valid file has errors")
            times["opening, and the edit"].append(editor.elapsed)
        for method, marker, shows in questions:
            answer = editor.answer(method, {"position": position(text, marker, len(marker))})
            require(shows in json.dumps(answer), f"{method} at {marker} gave {str(answer)[:300]}")
            name = f"`{method.partition('/')[2]}` at `{marker}`"
            times.setdefault(name, []).append(editor.elapsed)
    return times
