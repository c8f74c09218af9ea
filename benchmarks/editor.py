"""The tests' client with a stopwatch. Memory is read from Linux's /proc."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from typing import Any

from tests.support.lsp import URI, Client

Json = dict[str, Any]
_INCREMENTAL = 2


def place(line: int, character: int = 0) -> Json:
    return {"line": line, "character": character}


class Editor(Client):
    """`elapsed` is the milliseconds from the latest message to its decoded answer.

    `decoding` is the seconds that all messages so far took to decode.
    """

    def __init__(self, command: Sequence[str], is_peer: bool) -> None:
        self.is_peer = is_peer
        self.elapsed = self.decoding = 0.0
        self._lines: list[str] = []
        with self.stopwatch():
            super().__init__(command=command)

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def decoded(self, body: bytes) -> Any:
        start = perf_counter()
        message = super().decoded(body)
        self.decoding += perf_counter() - start
        return message

    @contextmanager
    def stopwatch(self) -> Iterator[None]:
        start = perf_counter()
        yield
        self.elapsed = (perf_counter() - start) * 1000
        self.received.clear()

    def load(self, text: str, uri: str = URI) -> list[int]:
        """Opens a document. Returns the line of each error, as `edit` does."""
        return self._errors_after(self.did_open(text, uri), uri)

    def edit(self, start: Json, end: Json, text: str) -> list[int]:
        return self._errors_after(self.did_change(start, end, text), URI)

    def did_open(self, text: str, uri: str = URI) -> bytes:
        """A message ready to write, so that encoding it is not timed."""
        self.versions[uri], self._lines = 1, text.split("\n")
        document = {"uri": uri, "languageId": "mlir", "version": 1, "text": text}
        return _encoded("textDocument/didOpen", {"textDocument": document})

    def did_change(self, start: Json, end: Json, text: str) -> bytes:
        change = {"range": {"start": start, "end": end}, "text": text}
        if self.capabilities["textDocumentSync"]["change"] != _INCREMENTAL:
            lines, first, last = self._lines, start["line"], end["line"]
            new = lines[first][: start["character"]] + text + lines[last][end["character"] :]
            lines[first : last + 1] = new.split("\n")
            change = {"text": "\n".join(lines)}
        return self._did_change([change])

    def did_apply(self, edits: list[Json]) -> bytes:
        """An editor applies edits from the last to the first, and reports each as a change."""
        return self._did_change(
            [{"range": it["range"], "text": it["newText"]} for it in edits[::-1]]
        )

    def _did_change(self, changes: list[Json]) -> bytes:
        self.versions[URI] += 1
        document = {"uri": URI, "version": self.versions[URI]}
        params = {"textDocument": document, "contentChanges": changes}
        return _encoded("textDocument/didChange", params)

    def _errors_after(self, message: bytes, uri: str) -> list[int]:
        with self.stopwatch():
            self.write(message)
            diagnostics = self.diagnostics(uri)
        return error_lines(diagnostics)

    def answer(self, method: str, params: Json, uri: str = URI) -> Any:
        with self.stopwatch():
            return self.request(method, {"textDocument": {"uri": uri}, **params})

    def megabytes(self, peak: bool = False) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)[0]) / 1024


def _encoded(method: str, params: Json) -> bytes:
    return json.dumps({"jsonrpc": "2.0", "method": method, "params": params}).encode()


def error_lines(diagnostics: list[Json]) -> list[int]:
    return [it["range"]["start"]["line"] for it in diagnostics if it["severity"] == 1]
