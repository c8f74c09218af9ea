"""Each lowering on a whole file, through the server and the command line."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from tests.support.lsp import edited

from benchmarks import kernels
from benchmarks.bench import Bench, require, timed
from benchmarks.editing import opened
from benchmarks.editor import Editor, error_lines, place
from benchmarks.tables import Table, versus


class _Case(NamedTuple):
    """The result must have no `gone`, and must have `made`."""

    name: str
    make: Callable[[Random, int], str]
    gone: str
    made: str
    upstream: str | None


_OURS = "Server, choice to edit", "Server, edit to diagnostics", "Command line"
_CASES = (
    _Case("unroll", kernels.blocks, "vector<16x32", "vector<8x16", "--xegpu-blocking"),
    _Case("arith-to-spirv", kernels.arithmetic, "arith.", "spirv.IAdd", "--convert-arith-to-spirv"),
    _Case("spirv-to-llvm", kernels.shader, "spirv.", "llvm.add", "--convert-spirv-to-llvm"),
    _Case("gather-to-linalg", kernels.gathers, "stablehlo.", "linalg.generic", None),
)


def run(bench: Bench) -> Iterator[Table]:
    table = Table(
        "Lowering a whole file, ms",
        *("Lowering", "Ops", *_OURS, "mlir-opt's pass", "Ratio"),
    )
    small, large = (max(size, 50) for size in bench.sizes)
    growth = Table(f"Lowering {large:,} ops over {small:,}", "Lowering", *_OURS)
    for case in _CASES:
        times = {ops: _times(bench, case, ops) for ops in sorted({50, small, large})}
        for ops, (*server, command, peer) in times.items():
            table.add(f"`{case.name}`", f"{ops:,}", *server, *versus(command, peer))
        growth.add(f"`{case.name}`", *(times[large][at] / times[small][at] for at in range(3)))
    yield from (table, growth)


def _times(bench: Bench, case: _Case, ops: int) -> tuple[float, float, float, float | None]:
    text = case.make(bench.random(), ops)
    path = bench.file("lowered.mlir", text)
    command, result = timed([*bench.command, "lower", case.name, path])
    require(_is_lowered(case, result), f"{case.name} left ops as they were")
    choosing, applying, in_editor = bench.ours(_resolved, case, text)
    require(in_editor == result, f"the server and the command line differ on {case.name}")
    peer = None
    if bench.opt:
        timed([bench.opt], result)
    if bench.opt and case.upstream:
        peer, result = timed([bench.opt, case.upstream, path])
        require(_is_lowered(case, result), f"{case.upstream} left ops as they were")
    return choosing, applying, command, peer


def _is_lowered(case: _Case, text: str) -> bool:
    return case.gone not in text and case.made in text


def _resolved(editor: Editor, case: _Case, text: str) -> tuple[float, float, str]:
    opened(editor, text)
    params = {"range": {"start": place(2), "end": place(2)}, "context": {"diagnostics": []}}
    actions = editor.answer("textDocument/codeAction", params)
    chosen = [it for it in actions if it["title"] == f"{case.name}: the whole file"]
    require(chosen, f"{case.name} is not offered")
    with editor.stopwatch():
        action = editor.request("codeAction/resolve", chosen[0])
    require("edit" in action, f"{case.name} gave no edit")
    choosing, edits = editor.elapsed, action["edit"]["documentChanges"][0]["edits"]
    message = editor.did_apply(edits)
    with editor.stopwatch():
        editor.write(message)
        diagnostics = editor.diagnostics()
    require(not error_lines(diagnostics), f"the result of {case.name} has errors")
    return choosing, editor.elapsed, edited(text, edits)
