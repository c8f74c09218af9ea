"""Each use of the command line, as a whole process, from a small input to a large one."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from typing import NamedTuple

from benchmarks import models, texts
from benchmarks.bench import Bench, require, timed
from benchmarks.inputs import function, functions
from benchmarks.tables import Table


class _Case(NamedTuple):
    """The output must have `shows`."""

    arguments: str
    about: str
    make: Callable[[Random, int], str]
    status: int = 0
    shows: str = ""


def _unindented(rng: Random, lines: int) -> str:
    return functions(rng, lines).replace("\n  ", "\n")


_CASES = (
    _Case("check", "many functions", functions),
    _Case("check", "JAX's output", models.jax),
    _Case("check", "Triton's", models.triton),
    _Case("check", "an unknown dialect", models.own_dialect),
    _Case("check", "a lit test", texts.lit_test),
    _Case("check", "MLIR 22", models.older),
    _Case("check --mlir-version=22", "MLIR 22", models.older),
    _Case("check --mlir-version=23", "MLIR 22", models.older, 1, "removed in MLIR 23"),
    _Case("lower upgrade", "MLIR 22", models.older, 0, "xegpu.load_nd %d0["),
    *(
        _Case(f"check --output-format={name}", "slips", models.slips, 1, "divsii")
        for name in ("full", "sarif", "github", "gitlab")
    ),
    _Case("check --diff --unsafe-fixes", "slips", models.slips, 1, "arith.divsi %x"),
    _Case("format --check", "many functions", functions),
    _Case("format --diff", "bad indentation", _unindented, 1, "\n+  return"),
    _Case("dump", "a dump", texts.dump, 0, "pass-0"),
)
_DIALECT = 'include "mlir/IR/OpBase.td"\ndef Shop : Dialect { let name = "shop"; }\n'
_OP = """\
def Shop_Op{0} : Op<Shop, "op{0}"> {{
  let arguments = (ins AnyInteger:$goods);
  let assemblyFormat = "$goods attr-dict `:` type($goods)";
}}
"""
_FILES_PER_FOLDER = 20
_LINES_PER_FILE = 10


def run(bench: Bench) -> Iterator[Table]:
    sizes = 50, *(max(size, 50) for size in bench.sizes)
    columns = (f"{lines:,} lines" for lines in sizes)
    table = Table("Commands, ms", "Command", "Input", *columns, "Growth")
    for case in _CASES:
        times = [_time(bench, case, lines) for lines in sizes]
        table.add(f"`{case.arguments}`", case.about, *times, times[2] / times[1])
    for names, measure in _IN_A_TREE + (_WITH_TOOLS if bench.opt else ()):
        found = (measure(bench, Path(mkdtemp(dir=bench.folder)), lines) for lines in sizes)
        for name, *times in zip(names, *found, strict=True):
            table.add(*name, *times, times[2] / times[1])
    yield table


def _time(bench: Bench, case: _Case, lines: int) -> float:
    path = bench.file("input.mlir", case.make(bench.random(), lines))
    elapsed, output = timed([*bench.command, *case.arguments.split(), path], status=case.status)
    require(case.shows in output, f"{case.arguments} printed {output[:300]}")
    return elapsed


def _adopting(bench: Bench, root: Path, lines: int) -> tuple[float, float]:
    """In a repository of short files, each with an error, and with a pattern for each folder."""
    rng = bench.random()
    for number in range(lines // _LINES_PER_FILE):
        folder = root / str(number // _FILES_PER_FOLDER)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ".gitignore").write_text("*.tmp\n!keep.*\nbuild/**\n")
        (folder / f"{number}.mlir").write_text(models.slips(rng, _LINES_PER_FILE))
    subprocess.run(["git", "init", "--quiet", root], check=True)
    check = [*bench.command, "check", str(root)]
    timed(check, status=1)
    return timed([*check, "--add-baseline"])[0], timed(check)[0]


def _importing(bench: Bench, root: Path, lines: int) -> tuple[float, float, float]:
    """A dialect with an op for every ten lines of the test that uses it."""
    ops = lines // 10
    (root / "Shop.td").write_text(_DIALECT + "".join(map(_OP.format, range(ops))))
    body = [f"shop.op{n % ops} %x : i32" for n in range(lines)]
    (root / "test.mlir").write_text(function("@f(%x: i32)", [*body, "shop.other"]))
    with chdir(root):
        first, again = (timed([*bench.command, "init"])[0] for _ in range(2))
        checking, output = timed([*bench.command, "check"], status=1)
    require("unknown-op" in output, f"the dialect was not imported: {output[:300]}")
    return first, again, checking


def _with_opt(bench: Bench, root: Path, lines: int) -> tuple[float]:
    path = root / "input.mlir"
    path.write_text(functions(bench.random(), lines))
    return (timed([*bench.command, "check", f"--opt={bench.opt}", str(path)])[0],)


# The rows that each measure gives.
_IN_A_TREE = (
    (
        [("`check --add-baseline`", "a tree of short files"), ("`check`", "that tree")],
        _adopting,
    ),
)
_WITH_TOOLS = (
    (
        [("`init`", "a dialect"), ("`init`", "the same again"), ("`check`", "that dialect")],
        _importing,
    ),
    ([("`check --opt`", "many functions")], _with_opt),
)
