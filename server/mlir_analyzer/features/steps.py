"""Work that its caller may interrupt, so that a server can attend to other things."""

from collections.abc import Generator, Iterable
from typing import TypeVar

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
