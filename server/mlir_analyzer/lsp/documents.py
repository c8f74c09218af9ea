"""An open document, and its positions as the client counts them."""

from bisect import bisect
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from typing import TYPE_CHECKING

from lsprotocol import types
from pygls.uris import to_fs_path

from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.project.rules import DEFAULT_RULES
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.findings import Span
from mlir_ir.syntax.edits import TextEdit

if TYPE_CHECKING:
    from mlir_analyzer.features.lit.passes import Catalogue
    from mlir_analyzer.lit.invocations import Script

# For each position encoding, the codec and the bytes in one unit.
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def path_of(uri: str) -> str | None:
    """The text of a bytecode file stands for that file, and so belongs to its project."""
    scheme, _, rest = uri.partition(":")
    return to_fs_path(f"file:{rest}" if scheme == "mlir-analyzer-bytecode" else uri)


class OpenDocument:
    def __init__(self, uri: str, version: int, document: Document, encoding: str) -> None:
        self.uri = uri
        self.version = version
        self.document = document
        # The client's changes that are yet to be made, each message's in short steps.
        self.changes: deque[Iterator[None]] = deque()
        # The job that publishes its diagnostics.
        self.publishing: Future[None] | None = None
        # The RUN lines by which its directives were last read.
        self.script: Script | None = None
        self.rules = DEFAULT_RULES
        # What the opt tool found at the last save, and the saves that it has yet to answer.
        self.opt_findings: list[Diagnostic] = []
        self.saves = 0
        # The passes of the opt tool, if a RUN line names it.
        self.catalogue: Catalogue | None = None
        self.asked_for_passes = False
        # What the client was last told of the releases that it fits.
        self.releases: Json = {}
        self._codec, self._unit = _UNITS[encoding]
        self._last: tuple[object, int, int] = None, 0, 0

    @property
    def path(self) -> str | None:
        return path_of(self.uri)

    def change(self) -> bool:
        """Takes a step of the outstanding changes. Returns whether any is left."""
        while self.changes:
            if next(self.changes[0], self) is not self:
                return True
            self.changes.popleft()
        return False

    def work(self) -> bool:
        """Takes a step of the changes, or else of the analysis. Returns whether any is left."""
        return self.change() or self.document.work()

    def text(self) -> str:
        """With all the client's changes."""
        while self.change():
            pass
        return self.document.text

    def offset(self, position: types.Position) -> int:
        """A position past the end of its line, or of the text, means that end."""
        source = self.document.source
        start = source.line_start(position.line)
        limit = min(source.line_start(position.line + 1), start + position.character)
        before = source.slice(start, limit).rstrip("\r\n")
        if before.isascii():
            return start + len(before)
        counts = range(1, len(before) + 1)
        return start + bisect(counts, position.character, key=lambda it: self.width(before[:it]))

    def span(self, range_: types.Range) -> Span:
        start, end = self.offset(range_.start), self.offset(range_.end)
        return min(start, end), max(start, end)

    def width(self, text: str) -> int:
        if text.isascii():
            return len(text)
        return len(text.encode(self._codec, "surrogatepass")) // self._unit

    def position(self, offset: int) -> Json:
        source = self.document.source
        line, column = source.position(offset)
        if not source.is_ascii:
            column = self._column(offset - column, offset)
        return {"line": line, "character": column}

    def _column(self, line_start: int, offset: int) -> int:
        """Counts on from the last answer, since one long line may hold thousands of positions."""
        source = self.document.source
        line = self.document.build, source.revision, line_start
        known, units = self._last[1:] if self._last[0] == line else (line_start, 0)
        width = self.width(source.slice(min(known, offset), max(known, offset)))
        units += width if offset > known else -width
        self._last = line, offset, units
        return units

    def range(self, start: int, end: int) -> Json:
        return {"start": self.position(start), "end": self.position(end)}

    def location(self, start: int, end: int) -> Json:
        return {"uri": self.uri, "range": self.range(start, end)}

    def text_edit(self, edit: TextEdit) -> Json:
        return {"range": self.range(edit.start, edit.end), "newText": edit.text}
