"""The parts of a test's directives that have a colour. Literal text keeps that of a comment."""

from collections.abc import Iterator
from typing import Literal

from mlir_analyzer.lit.checks import checks_in
from mlir_analyzer.lit.invocations import Prefixes, script_of
from mlir_ir.analysis.expectations import read_expectation
from mlir_ir.syntax.directives import Comments
from mlir_ir.syntax.source import Source

Role = Literal["directive", "regex", "number", "definition", "use"]
_Part = tuple[int, int, Role]


def coloured(source: Source, start: int, end: int) -> Iterator[_Part]:
    """In order, those that touch a span."""
    prefixes = script_of(source).prefixes
    for group in source.comments_near(start, end):
        for number, parts in group.noted(_parts, prefixes):
            base = source.comment_start(group, number)
            for low, high, role in parts:
                if base + low < end and base + high > start:
                    yield base + low, base + high, role


def _parts(group: Comments, prefixes: Prefixes) -> list[tuple[int, list[_Part]]]:
    parts: dict[int, list[_Part]] = {}
    expectations = [it for it in group.directives("expectation") if read_expectation(it[1])]
    for number, each in (*expectations, *group.directives("lit")):
        parts[number] = [(each.column, each.column + len(each.keyword), "directive")]
    for number, check in checks_in(group, prefixes).items():
        inner: list[_Part] = [
            (it.start, it.end, it.kind) for it in check.elements if it.kind != "text"
        ]
        parts[number] = [(*check.keyword, "directive"), *sorted(inner)]
    return sorted(parts.items())
