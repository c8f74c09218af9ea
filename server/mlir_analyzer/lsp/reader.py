"""Reads the client's messages on a thread of its own, and puts them in the server's inbox."""

import sys
from io import BufferedReader
from threading import Event, Thread
from typing import Any

from pygls import io_
from pygls.exceptions import JsonRpcException, JsonRpcInvalidRequest, JsonRpcParseError

from mlir_analyzer.lsp.server import Server
from mlir_ir.limits import FILE_LIMIT, MAX_FILE_BYTES


def start_reading(server: Server) -> None:
    # Python would wait at exit for the lock of `sys.stdin`, which a blocked reader holds.
    stdin = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    Thread(target=_Reader(server).run, args=(stdin,), daemon=True).start()


class _Bounded:
    """Standard input, with an empty message in place of one that is past the limit for a file."""

    def __init__(self, stdin: BufferedReader, server: Server) -> None:
        self._stdin, self._server = stdin, server
        self._body = bytearray()

    def readline(self) -> bytes:
        # pygls holds the last body while it waits for the next, and that may be a whole document.
        self._body.clear()
        return self._stdin.readline()

    def read(self, size: int) -> bytes | bytearray:
        if size <= MAX_FILE_BYTES:
            self._body = bytearray(size)
            del self._body[self._stdin.readinto(self._body) :]
            return self._body
        while size and (chunk := self._stdin.read(min(size, 2**20))):
            size -= len(chunk)
        error = ValueError(f"a document is larger than {FILE_LIMIT}, so it is not checked")
        self._server.inbox.put(lambda: self._server.complain(error))
        return b"{}"


class _Reader:
    """Stands in for the protocol in pygls's reader, and passes each message on as it is."""

    structure_message = None

    def __init__(self, server: Server) -> None:
        self._server = server

    def run(self, stdin: BufferedReader) -> None:
        protocol: Any = self
        stream: Any = _Bounded(stdin, self._server)
        io_.run(Event(), stream, protocol, error_handler=self._unreadable)
        self._server.inbox.put(None)

    def handle_message(self, message: object) -> None:
        if isinstance(message, dict):
            # It holds the last message too.
            self._server.inbox.put(message.copy())
            message.clear()
        else:
            self._refuse(JsonRpcInvalidRequest("a message must be an object"))

    def _unreadable(self, error: Exception, _: object) -> None:
        self._refuse(JsonRpcParseError(f"this message is not JSON: {error}"))

    def _refuse(self, error: JsonRpcException) -> None:
        self._server.inbox.put(lambda: self._server.protocol.refuse(None, error))
