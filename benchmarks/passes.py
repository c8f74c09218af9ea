"""The merge of a pass's result into a text. It is CPU time, to leave out the tool's own."""

from collections.abc import Iterator
from time import process_time

from benchmarks.bench import Bench, require
from benchmarks.tables import Table
from mlir_analyzer import garbage
from mlir_analyzer.project.in_place import apply_passes
from mlir_analyzer.project.opt import find_opt
from mlir_ir.syntax.edits import applied

_STEP = """\
  // Step {0}.
  %c{0} = arith.constant {0} : i32
  %twice{0} = arith.addi %c{0}, %c{0} : i32
  %sum{0} = arith.addi %v{0}, %twice{0} : i32
  %same{0} = arith.addi %v{0}, %twice{0} : i32 // Again.
  %v{1} = arith.muli %sum{0}, %same{0} : i32
"""
_OPS_PER_STEP = 5
_STEPS_PER_FUNCTION = {"Many functions": 4, "One function": None}
_TOOL_SECONDS = 300


def run(bench: Bench) -> Iterator[Table]:
    if not bench.opt:
        return
    small, large = (max(size, 50) for size in bench.sizes)
    columns = f"{small:,} ops", f"{large:,} ops", "Growth"
    table = Table("Merging `canonicalize,cse`, CPU ms", "File", *columns)
    for shape, steps in _STEPS_PER_FUNCTION.items():
        first, second = (_merging(bench.opt, _text(ops, steps)) for ops in (small, large))
        table.add(shape, first, second, second / first)
    yield table


def _text(ops: int, steps: int | None) -> str:
    steps = steps or ops // _OPS_PER_STEP
    body = "".join(_STEP.format(step, step + 1) for step in range(1, steps + 1))
    return "".join(
        f"func.func @f{number}(%v1: i32) -> i32 {{\n{body}  return %v{steps + 1} : i32\n}}\n"
        for number in range(ops // (steps * _OPS_PER_STEP))
    )


@garbage.paused()
def _merging(opt: str, text: str) -> float:
    start = process_time()
    flags = "--canonicalize", "--cse"
    edits = apply_passes(find_opt(opt, _TOOL_SECONDS), flags, text, [(0, len(text))])
    elapsed = (process_time() - start) * 1000
    merged = applied(text, edits)
    require("%same" not in merged, "the passes were not applied")
    require(merged.count("//") == text.count("//"), "a comment was lost")
    return elapsed
