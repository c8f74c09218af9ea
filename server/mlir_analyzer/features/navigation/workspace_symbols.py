"""The symbols in files that are not open, found by matching lines, which is quick."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import NamedTuple

from mlir_analyzer.features.navigation.outline import Kind
from mlir_analyzer.features.steps import Steps
from mlir_ir.ods.registry import Dialects
from mlir_ir.syntax.cursor import STRING

_LARGEST_FILE = 20_000_000
_POLL_SECONDS = 0.001
_HEAD = re.compile(
    rf"[ \t]*+(?:([\w.]++)(?:[ \t]++(?:\w++|{STRING}))*+[ \t]++(@[A-Za-z_][\w$.]*+|@{STRING})(?!:)"
    rf'|"([\w.]++)"\(.*?\bsym_name *= *({STRING}))',
    re.ASCII,
).match


class FileSymbol(NamedTuple):
    """`before` is the text of its line up to `written`."""

    op: str
    written: str
    line: int
    before: str

    @property
    def name(self) -> str:
        return self.written if self.written[0] == "@" else f"@{self.written[1:-1]}"

    def kind(self, dialects: Dialects) -> Kind | None:
        """None if the op only refers to the symbol."""
        definition = dialects.op(self.op if "." in self.op else f"builtin.{self.op}")
        if definition is None:
            return None if "call" in self.op else "function" if "func" in self.op else "global"
        if "SymbolOpInterface" not in definition.traits:
            return None
        if "FunctionOpInterface" in definition.traits:
            return "function"
        return "module" if "SymbolTable" in definition.traits else "global"


class FileIndex:
    """Files are read on another thread, and again only once they have changed."""

    def __init__(self) -> None:
        self._files: dict[Path, tuple[tuple[int, int], list[FileSymbol]]] = {}
        self._reader: Thread | None = None

    def symbols(self, paths: Iterable[Path], seconds: float) -> Steps[dict[Path, list[FileSymbol]]]:
        """What is known after waiting that long at most. `paths` is consumed by the reader."""
        if not self._reader or not self._reader.is_alive():
            self._reader = Thread(target=self._refresh, args=(paths,), daemon=True)
            self._reader.start()
        reader, end = self._reader, monotonic() + seconds
        while reader.is_alive() and monotonic() < end:
            reader.join(_POLL_SECONDS)
            yield
        return {path: symbols for path, (_, symbols) in self._files.copy().items()}

    def _refresh(self, paths: Iterable[Path]) -> None:
        gone = set(self._files)
        for path in paths:
            with suppress(OSError):
                status = path.stat()
                stamp = status.st_mtime_ns, status.st_size
                if path.is_file() and status.st_size <= _LARGEST_FILE:
                    if path not in self._files or self._files[path][0] != stamp:
                        self._files[path] = stamp, list(_read(path))
                    gone.discard(path)
        for path in gone:
            del self._files[path]


def matcher(query: str) -> Callable[[str], object]:
    """Whether a name has the query's characters in order, in any case."""
    steps = (f"[^{each}]*+{each}" for each in map(re.escape, "".join(query.split())))
    return re.compile("".join(steps), re.IGNORECASE).match


def _read(path: Path) -> Iterator[FileSymbol]:
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines):
            if ("@" in line or "sym_name" in line) and (head := _HEAD(line)):
                op, name = (1, 2) if head[1] else (3, 4)
                yield FileSymbol(head[op], head[name], number, line[: head.start(name)])
