"""What model exporters write: long constants, resources and a location for each op."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import median

from benchmarks.bench import Bench, require
from benchmarks.editing import compare, misspell, opened
from benchmarks.editor import Editor, place
from benchmarks.inputs import Use, function, one_function
from benchmarks.tables import Table

_ALIAS = '#loc{0} = loc("model.py":{0}:1)'


def run(bench: Bench) -> Iterator[Table]:
    table = Table("Exported models", "File", "Measure", "Ours", "mlir-lsp-server", "Ratio")
    cases: list[tuple[str, Callable[[Random, int], str], int]] = [
        ("a constant of {:,} elements", _long_constant, bench.scaled(1_000_000)),
        ("a resource of {:,} characters", _resource, bench.scaled(50_000_000)),
        ("{:,} distinct ops with locations", distinct_ops, bench.sizes[1]),
        ("{:,} recurring ops with locations", _recurring_ops, bench.sizes[1]),
    ]
    for title, make, size in cases:
        compare(bench, table, title.format(size), _session, make(bench.random(), size))
    yield table


def _session(editor: Editor, text: str, spots: list[Use]) -> dict[str, float]:
    figures = {"open, ms": opened(editor, text)}
    edits = [time for use in spots for time in misspell(editor, use)]
    figures["edit to diagnostics, median ms"] = median(edits)
    if (at := text.find(_ALIAS.format(1))) >= 0:
        line = text.count("\n", 0, at)
        figures["edit of a location alias, median ms"] = median(_break_alias(editor, line))
    return {**figures, "peak memory, MB": editor.megabytes(peak=True)}


def _break_alias(editor: Editor, line: int) -> Iterator[float]:
    column = _ALIAS.format(1).index('"')
    for _ in range(3):
        require(editor.edit(place(line, column), place(line, column), "?"), "a fault was missed")
        yield editor.elapsed
        require(not editor.edit(place(line, column), place(line, column + 1), ""), "it stayed")
        yield editor.elapsed


def _beside(op: str) -> str:
    """A function with an op between two that can be edited."""
    body = ["%x = arith.constant 1.0 : f32", "%y = arith.addf %x, %x : f32"]
    return function("@main()", [*body, op, "%z = arith.mulf %y, %x : f32"])


def _long_constant(rng: Random, elements: int) -> str:
    listed = ", ".join(f"{rng.random():.4f}" for _ in range(elements))
    return _beside(f"%w = arith.constant dense<[{listed}]> : tensor<{elements}xf32>")


def _resource(rng: Random, characters: int) -> str:
    elements = characters // 8
    blob = f'w: "0x04000000{rng.randbytes(4 * elements).hex()}"'
    code = _beside(f"%w = arith.constant dense_resource<w> : tensor<{elements}xf32>")
    return f"{code}{{-#\n  dialect_resources: {{builtin: {{{blob}}}}}\n#-}}\n"


def distinct_ops(rng: Random, ops: int) -> str:
    body = []
    for n in range(0, ops, 3):
        kind = f"tensor<{rng.randrange(1, 999)}x{rng.randrange(1, 99)}xf32>"
        body += [
            f"%a{n} = arith.constant dense<{rng.random():.6f}> : {kind}",
            f'%b{n} = arith.addf %a{n}, %a{n} {{layer = "dense_{n}"}} : {kind}',
            f"%c{n} = math.tanh %b{n} : {kind}",
        ]
    return _located(function("@main()", body))


def _recurring_ops(rng: Random, ops: int) -> str:
    return _located(one_function(rng, ops))


def _located(text: str) -> str:
    """Gives each op of a function a location, and defines those below it."""
    head, *ops, tail = text.splitlines()
    located = [f"{op} loc(#loc{n})" for n, op in enumerate(ops)]
    return "\n".join([head, *located, tail, *map(_ALIAS.format, range(len(ops))), ""])
