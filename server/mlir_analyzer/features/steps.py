"""Work that its caller may interrupt, so that a server can attend to other things."""

import re
from collections.abc import Generator, Iterable, Iterator
from typing import TypeVar

from mlir_ir.syntax.source import Source

T = TypeVar("T")
# Yields wherever it may be interrupted, and returns its result.
Steps = Generator[None, None, T]


def completed(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result


def collected(items: Iterable[T]) -> Steps[list[T]]:
    """A step for each item."""
    found = []
    for item in items:
        found.append(item)
        yield
    return found


def searched(
    source: Source, pattern: re.Pattern[str]
) -> Steps[Iterator[tuple[int, re.Match[str]]]]:
    """`Source.search`, with a step for each piece."""
    for _, piece in source.pieces():
        piece.matches(pattern)
        yield
    return source.search(pattern)
