"""Every request about a document. Each follows an edit, as it does while somebody works."""

import json
from collections.abc import Callable, Iterator
from statistics import median
from typing import Any, NamedTuple

from benchmarks.bench import Bench, require
from benchmarks.editing import misspell, opened
from benchmarks.editor import Editor, Json, place
from benchmarks.inputs import SHAPES, Use, uses
from benchmarks.tables import Table, versus

# The end of each file, so that every request has something to find.
_DESCRIPTOR = "!xegpu.tensor_desc<16x16xf32, #xegpu.layout<inst_data = [8, 16]>>"
_TAIL = f"""\
func.func @last(%d: {_DESCRIPTOR}, %x: f32) -> i1 {{
     %less = arith.cmpf olt, %x, %x : f32 loc({json.dumps(__file__)}:1:1)
  return %less : i1
}}
"""
_SCREEN_LINES = 60
_FIRST = ", the first time"
_MOST_CHANGED = 10_000


class _Spot(NamedTuple):
    use: Use
    tail: int
    # The id of the latest semantic tokens.
    tokens: str = ""

    @property
    def at(self) -> Json:
        return {"position": place(self.use.line, self.use.column - 1)}

    @property
    def cursor(self) -> Json:
        return {"range": {"start": self.at["position"], "end": self.at["position"]}}

    @property
    def screen(self) -> Json:
        top = max(self.tail + 4 - _SCREEN_LINES, 0)
        return {"range": {"start": place(top), "end": place(self.tail + 4)}}


class _Request(NamedTuple):
    method: str
    params: Callable[[_Spot], Json]
    is_right: Callable[[Any, _Spot], object]
    has_peer: bool = False


def _lines(found: list[Json]) -> set[int]:
    return {each["range"]["start"]["line"] for each in found}


def _has_both_ends(found: list[Json], spot: _Spot) -> bool:
    return _lines(found) >= {spot.use.line, spot.use.definition}


def _has_tail(tokens: Json, spot: _Spot) -> bool:
    return sum(tokens["data"][::5]) == spot.tail + 2


def _mends_tail(edits: list[Json], spot: _Spot) -> bool:
    return _lines(edits) == {spot.tail + 1}


_STYLE = {"options": {"tabSize": 2, "insertSpaces": True}}
_LOCAL = (
    _Request("hover", lambda it: it.at, lambda got, _: got["contents"]["value"], True),
    _Request(
        "definition", lambda it: it.at, lambda got, it: _lines(got) == {it.use.definition}, True
    ),
    _Request(
        "references",
        lambda it: {**it.at, "context": {"includeDeclaration": True}},
        _has_both_ends,
        True,
    ),
    _Request(
        "completion",
        lambda it: {
            "position": place(it.use.line, it.use.column - len(it.use.name) + 1),
            "context": {"triggerKind": 2, "triggerCharacter": "%"},
        },
        lambda got, it: it.use.name in [each["label"] for each in got["items"]],
        True,
    ),
    _Request("documentHighlight", lambda it: it.at, _has_both_ends),
    _Request("prepareRename", lambda it: it.at, lambda got, it: got["placeholder"] in it.use.name),
    _Request(
        "rename",
        lambda it: {**it.at, "newName": "renamed"},
        lambda got, it: _has_both_ends(got["documentChanges"][0]["edits"], it),
    ),
    _Request("signatureHelp", lambda it: it.at, lambda got, _: "arith." in str(got["signatures"])),
    _Request(
        "selectionRange",
        lambda it: {"positions": [it.at["position"]]},
        lambda got, it: _lines(got) == {it.use.line},
    ),
    _Request(
        "codeAction",
        lambda it: {**it.cursor, "context": {"diagnostics": []}},
        lambda got, _: any("arith-to-spirv" in each["title"] for each in got),
    ),
    _Request(
        "mlir-analyzer/layoutPicture",
        lambda it: {"position": place(it.tail, _TAIL.index("16x16"))},
        lambda got, _: got["grids"],
    ),
    _Request(
        "inlayHint",
        lambda it: it.screen,
        lambda got, it: got[-1]["position"]["line"] == it.tail + 1,
    ),
    _Request("semanticTokens/range", lambda it: it.screen, _has_tail),
    _Request("rangeFormatting", lambda it: {**it.screen, **_STYLE}, _mends_tail),
)
_WHOLE = (
    _Request("documentSymbol", lambda _: {}, lambda got, _: "last" in str(got[-1]), True),
    _Request(
        "workspace/symbol", lambda _: {"query": "last"}, lambda got, _: "last" in got[0]["name"]
    ),
    _Request(
        "foldingRange",
        lambda _: {},
        lambda got, it: it.tail in [each["startLine"] for each in got],
    ),
    _Request("documentLink", lambda _: {}, lambda got, it: _lines(got) == {it.tail + 1}),
    _Request("semanticTokens/full", lambda _: {}, _has_tail),
    _Request(
        "semanticTokens/full/delta",
        lambda it: {"previousResultId": it.tokens},
        lambda got, _: len(got["edits"][0]["data"]) < _MOST_CHANGED,
    ),
    _Request("formatting", lambda _: _STYLE, _mends_tail),
)


def run(bench: Bench) -> Iterator[Table]:
    for shape, make in SHAPES.items():
        columns, sessions = [], []
        for lines in bench.sizes:
            text = make(bench.random(), lines)
            spots = [_Spot(use, text.count("\n")) for use in uses(bench.random(), text, 7)]
            given = _session, text + _TAIL, spots
            sessions.append((bench.ours(*given), bench.peers(*given) or {}))
            columns += f"{lines:,} lines", "mlir-lsp-server", "Ratio"
        table = Table(f"Requests in {shape}, median ms", "Request", *columns)
        for name in sorted(sessions[0][0], key=lambda name: name.endswith(_FIRST)):
            cells = (versus(ours[name], peer.get(name)) for ours, peer in sessions)
            table.add(name, *(cell for three in cells for cell in three))
        yield table


def _session(editor: Editor, text: str, spots: list[_Spot]) -> dict[str, float]:
    opened(editor, text)
    times: dict[str, list[float]] = {}
    for turn, spot in enumerate(spots):
        for request in (*_LOCAL, *(_WHOLE if turn < 3 else ())):
            if editor.is_peer and not request.has_peer:
                continue
            # The peer keeps nothing between requests, and would take long over each edit.
            if not editor.is_peer:
                misspell(editor, spot.use)
            got = _checked(editor, request, spot)
            if "resultId" in got:
                spot = spot._replace(tokens=got["resultId"])
            is_first = request in _WHOLE and not turn and "edits" not in got
            name = f"`{request.method}`" + _FIRST * is_first
            times.setdefault(name, []).append(editor.elapsed)
    return {name: median(each) for name, each in times.items()}


def _checked(editor: Editor, request: _Request, spot: _Spot) -> Any:
    qualified = request.method.startswith(("workspace/", "mlir-analyzer/"))
    method = request.method if qualified else f"textDocument/{request.method}"
    got = editor.answer(method, request.params(spot))
    require(got and request.is_right(got, spot), f"{method} at {spot.use} gave {str(got)[:300]}")
    return got
