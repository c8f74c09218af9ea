"""What every benchmark is given, and how it times a process."""

import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from time import perf_counter
from typing import NamedTuple, TypeVar

from benchmarks.editor import Editor

T = TypeVar("T")


class WrongAnswerError(Exception):
    pass


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise WrongAnswerError(otherwise)


class Bench(NamedTuple):
    """`server` and `opt` are the peers, where they are installed."""

    command: list[str]
    server: str | None
    opt: str | None
    seed: int
    scale: float
    folder: Path

    def random(self) -> Random:
        return Random(self.seed)

    def scaled(self, count: int) -> int:
        return max(round(count * self.scale), 1)

    @property
    def sizes(self) -> tuple[int, int]:
        return self.scaled(5_000), self.scaled(50_000)

    def file(self, name: str, text: str) -> str:
        path = self.folder / name
        path.write_text(text)
        return str(path)

    def ours(self, measure: Callable[..., T], *arguments: object) -> T:
        """What `measure` finds with a new server process."""
        with Editor([*self.command, "serve"], is_peer=False) as editor:
            return measure(editor, *arguments)

    def peers(self, measure: Callable[..., T], *arguments: object) -> T | None:
        if not self.server:
            return None
        with Editor([self.server, "--log=error"], is_peer=True) as editor:
            try:
                return measure(editor, *arguments)
            except WrongAnswerError as error:
                raise WrongAnswerError(f"from {self.server}: {error}") from error


def timed(command: Sequence[str], given: str = "", status: int = 0) -> tuple[float, str]:
    """The milliseconds that a whole process takes, and its output."""
    start = perf_counter()
    done = subprocess.run(command, input=given, capture_output=True, text=True)
    elapsed = (perf_counter() - start) * 1000
    require(done.returncode == status, f"{command[0]} gave {done.returncode}: {done.stderr[:500]}")
    return elapsed, done.stdout
