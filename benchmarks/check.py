"""`mlir-analyzer check` as a whole process, beside one mlir-opt for each file."""

import json
import os
from collections.abc import Iterator
from statistics import median

from benchmarks.bench import Bench, require, timed
from benchmarks.inputs import functions
from benchmarks.tables import Table, versus

_FAULT = "%0 = arith.addi %none, %none : i32\n"
# The status of xargs when any of its commands has failed.
_SOME_FAILED = 123


def run(bench: Bench) -> Iterator[Table]:
    table = Table("`check`, median ms", "Files", "Ours", "mlir-opt", "Ratio")
    rng = bench.random()
    for count, lines, runs in (1, 50, 9), (bench.scaled(300), 200, 1), (1, bench.sizes[1], 1):
        texts = [functions(rng, lines) for _ in range(count)]
        texts[-1] += _FAULT
        paths = [bench.file(f"{index}.mlir", text) for index, text in enumerate(texts)]
        ours = median(_ours(bench, paths) for _ in range(runs))
        peer = median(_peer(bench.opt, paths) for _ in range(runs)) if bench.opt else None
        table.add(f"{count} of {lines:,} lines", *versus(ours, peer))
    yield table


def _ours(bench: Bench, paths: list[str]) -> float:
    elapsed, output = timed([*bench.command, "check", "--output-format", "json", *paths], status=1)
    found = json.loads(output)
    right = len(found) == 1 and os.path.basename(paths[-1]) in str(found) and "%none" in str(found)
    require(right, f"check must find the one planted error, but found {output[:300]}")
    return elapsed


def _peer(opt: str, paths: list[str]) -> float:
    command = [opt, "-o", os.devnull]
    if len(paths) == 1:
        return timed([*command, *paths], status=1)[0]
    each = ["xargs", "-0", "-n1", f"-P{os.cpu_count()}", *command]
    return timed(each, "\0".join(paths), _SOME_FAILED)[0]
