"""Shows that work is under way, once it has taken long enough for the user to wonder."""

from concurrent.futures import Future
from itertools import count
from threading import Timer
from typing import Any

from lsprotocol import types

from mlir_analyzer.lsp.server import Server

_QUIET_SECONDS = 0.5
_TOKENS = count()


def show_progress(server: Server, title: str, work: Future[Any]) -> None:
    """`work` must be settled on the server's own thread."""
    if not server.supports("window.work_done_progress"):
        return
    token = f"mlir-analyzer/{next(_TOKENS)}"

    def send(**value: str) -> None:
        server.protocol.notify(types.PROGRESS, {"token": token, "value": value})

    def begin() -> None:
        if not work.done():
            server.protocol.ask(types.WINDOW_WORK_DONE_PROGRESS_CREATE, {"token": token})
            send(kind="begin", title=title)
            work.add_done_callback(lambda _: send(kind="end"))

    timer = Timer(_QUIET_SECONDS, server.inbox.put, [begin])
    timer.daemon = True
    timer.start()
