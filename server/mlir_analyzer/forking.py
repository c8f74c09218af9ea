"""Work that a copy of the process does on what is already in memory. Windows has no such copies."""

import os
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
CAN_FORK = hasattr(os, "fork")


class Fork(Generic[T]):
    """Starts at once, and must be stopped. Only the result comes back."""

    def __init__(self, work: Callable[[], T]) -> None:
        import multiprocessing

        context = multiprocessing.get_context("fork")
        self._receiver, sender = context.Pipe(duplex=False)

        def run() -> None:
            self._receiver.close()
            sender.send(work())

        self._process = context.Process(target=run, daemon=True)
        with sender:
            self._process.start()

    def has_ended(self, seconds: float) -> bool:
        """Waits for at most that long."""
        return self._receiver.poll(seconds)

    def result(self) -> T:
        """Raises EOFError if the work failed, or the copy was killed."""
        result: T = self._receiver.recv()
        return result

    def stop(self) -> None:
        self._receiver.close()
        self._process.kill()
