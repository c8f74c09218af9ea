"""The server's one working thread. It takes messages as they come, and analyses in between.

So a burst of changes is analysed once, and a long analysis holds up only its own document.
"""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty
from typing import Any

from lsprotocol import types
from pygls import io_
from pygls.exceptions import (
    JsonRpcContentModified,
    JsonRpcException,
    JsonRpcRequestCancelled,
)

from mlir_analyzer import garbage
from mlir_analyzer.lsp import handlers
from mlir_analyzer.lsp.diagnostics import publish
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.reader import start_reading
from mlir_analyzer.lsp.releases import report_releases
from mlir_analyzer.lsp.server import Server
from mlir_analyzer.lsp.warming import warm

# More hints than this would slow every keystroke, so they are added when typing pauses.
_PROMPT_HINTS = 100
_PAUSE_SECONDS = 0.3
# This many steps of analysis are not worth refusing a request for.
_BRIEF_STEPS = 20
# A discarded analysis is freed at the next pause, or when there are this many.
_MOST_DISCARDED = 3
# Requests that the function at their position can often answer alone.
_LOCAL = (types.TEXT_DOCUMENT_HOVER, types.TEXT_DOCUMENT_DEFINITION)


def serve() -> None:
    # It logs a traceback for each message that does not fit its method, which has its own reply.
    logging.getLogger("pygls.protocol.json_rpc").disabled = True
    server = Server()
    handlers.install(server)
    warm(server)
    # With PYTHONUNBUFFERED, `sys.stdout.buffer` may write only a part of a message.
    server.protocol.set_writer(io_.StdoutWriter(os.fdopen(1, "wb", closefd=False)))
    garbage.keep_all()
    start_reading(server)
    with suppress(BrokenPipeError, KeyboardInterrupt):
        _Loop(server).run()


class _Loop:
    def __init__(self, server: Server) -> None:
        self._server = server
        # Requests that wait for their document to be analysed.
        self._held: list[Json] = []
        # Those of them that have yet to be tried on their function alone.
        self._untried: list[Json] = []
        # Documents that were published without their hints.
        self._unhinted: set[str] = set()
        # Work that nothing waits for, by its document. It is begun again after each change.
        self._chores: dict[str, Iterator[None]] = {}
        self._is_turn_of_jobs = False
        # How many analyses have become garbage, and whether the newest objects are an analysis.
        self._discarded = 0
        self._has_built = False
        # What each document's analysis was last seen to be, by which one that is gone is noticed.
        self._builds: dict[str, object] = {}

    def run(self) -> None:
        server = self._server
        while True:
            timeout = _PAUSE_SECONDS if self._unhinted or self._discarded else None
            busy = server.outdated or server.jobs.pending or self._chores
            try:
                message = server.inbox.get(not busy, timeout)
            except Empty:
                message = self._next_job()
            if message is None:
                return
            try:
                self._receive(message) if isinstance(message, dict) else message()
            except Exception as error:  # noqa: BLE001
                server.report_server_error(error, JsonRpcException)
            self._tidy()

    def _next_job(self) -> Callable[[], None]:
        # Jobs and analyses take turns, so that neither waits for another document's.
        self._is_turn_of_jobs = not self._is_turn_of_jobs
        if self._server.jobs.pending and (self._is_turn_of_jobs or not self._server.outdated):
            return self._server.jobs.step
        if self._chores and not self._server.outdated:
            return self._do_chore
        return self._work if self._server.outdated or self._unhinted else self._rest

    def _do_chore(self) -> None:
        uri, steps = self._chores.popitem()
        if uri in self._server.documents and next(steps, self) is not self:
            self._chores[uri] = steps

    def _tidy(self) -> None:
        builds = {uri: it.document.build for uri, it in self._server.documents.items()}
        if builds != self._builds:
            if not self._builds.items() <= builds.items():
                self._discarded += 1
            self._has_built = True
            self._builds = builds
        if self._server.jobs.pending:
            self._has_built = True
        elif not self._server.outdated:
            self._collect(_MOST_DISCARDED)

    def _rest(self) -> None:
        self._collect(1)

    def _collect(self, most_discarded: int) -> None:
        if self._discarded >= most_discarded:
            self._discarded = 0
            garbage.free_kept()
        else:
            garbage.tidy_when_idle(all_in_use=self._has_built)
        self._has_built = False

    def _receive(self, message: Json) -> None:
        method, uri = message.get("method"), _uri(message)
        if "id" in message and uri in self._server.outdated:
            self._held.append(message)
            if method in _LOCAL:
                self._untried.append(message)
            return
        if self._held:
            if method == types.CANCEL_REQUEST and isinstance(message.get("params"), dict):
                cancelled = [it for it in self._held if it["id"] == message["params"].get("id")]
                self._drop(cancelled, JsonRpcRequestCancelled("the request was cancelled"))
            elif method in (types.TEXT_DOCUMENT_DID_CHANGE, types.TEXT_DOCUMENT_DID_CLOSE):
                self._overtake(uri)
            elif method == types.SHUTDOWN:
                self._drop(list(self._held), JsonRpcRequestCancelled("the server is shutting down"))
        self._server.protocol.receive(message)

    def _overtake(self, uri: str) -> None:
        """Answers what waits for a document that is about to change, unless that would be slow."""
        waiting = [it for it in self._held if _uri(it) == uri]
        if waiting and all(self._server.documents[uri].work() for _ in range(_BRIEF_STEPS)):
            self._drop(waiting, JsonRpcContentModified("the document has changed"))
        else:
            self._release(uri)

    def _work(self) -> None:
        server = self._server
        paused = not server.outdated
        uri = next(iter(server.outdated or self._unhinted))
        server.outdated.pop(uri, None)
        self._unhinted.discard(uri)
        if opened := server.documents.get(uri):
            try:
                if opened.work():
                    server.outdated[uri] = None
                    if self._untried and not opened.changes and opened.document.can_ask_ahead:
                        self._answer_ahead(opened)
                    return
                hinted = paused or len(opened.document.unused()) <= _PROMPT_HINTS
                if not hinted:
                    self._unhinted.add(uri)
                publish(server, opened, hinted)
                if server.takes("releases"):
                    self._chores[uri] = report_releases(server, opened)
            finally:
                if uri not in server.outdated:
                    self._release(uri)

    def _answer_ahead(self, opened: OpenDocument) -> None:
        def ask(params: Any, handler: Callable[[], Any]) -> Any:
            return opened.document.ask_ahead(opened.offset(params.position), handler)

        for message in [it for it in self._untried if _uri(it) == opened.uri]:
            self._untried.remove(message)
            if self._server.protocol.answer_ahead(message, ask):
                self._held.remove(message)

    def _unhold(self, message: Json) -> None:
        self._held.remove(message)
        if message in self._untried:
            self._untried.remove(message)

    def _release(self, uri: str) -> None:
        for message in [it for it in self._held if _uri(it) == uri]:
            self._unhold(message)
            self._server.protocol.receive(message)

    def _drop(self, messages: list[Json], error: JsonRpcException) -> None:
        for message in messages:
            self._unhold(message)
            self._server.protocol.refuse(message["id"], error)


def _uri(message: Json) -> str:
    params = message.get("params")
    document = params.get("textDocument") if isinstance(params, dict) else None
    return str(document.get("uri")) if isinstance(document, dict) else ""
