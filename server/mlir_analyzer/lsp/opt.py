"""Runs the opt tool off the server's thread. Only the client can say which program that is."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from mlir_analyzer.features.diagnostics.opt_findings import opt_findings
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.progress import show_progress
from mlir_analyzer.lsp.server import Server
from mlir_analyzer.project.opt import Opt, OptError, find_opt
from mlir_analyzer.project.verification import Verdict, verify

T = TypeVar("T")


def configure(server: Server, program: object) -> None:
    """A relative path starts at the workspace's root, and a bare name is looked for on PATH."""
    before, server.opt = server.opt, None
    if isinstance(program, str) and program:
        if os.path.dirname(program):
            program = os.path.join(server.workspace.root_path or "", os.path.expanduser(program))
        server.opt = program
    for opened in server.documents.values():
        if opened.opt_findings and server.opt != before:
            opened.opt_findings = []
            server.outdated[opened.uri] = None


def with_opt(server: Server, work: Callable[[Opt], T]) -> Future[T]:
    """`work` runs on another thread, and the future is settled on the server's own."""
    future: Future[T] = Future()
    program = server.opt

    def run() -> None:
        try:
            if program is None:
                raise OptError("no opt tool is set; give its path in the editor's settings")
            result = work(find_opt(program))
        except OptError as error:
            failure = JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed)
            server.inbox.put(lambda: None if future.done() else future.set_exception(failure))
        else:
            server.inbox.put(lambda: None if future.done() else future.set_result(result))

    Thread(target=run, daemon=True).start()
    show_progress(server, f"Running {os.path.basename(program or '')}", future)
    return future


def report_status(server: Server) -> None:
    """Looks for the tool, without running it, so that the status need not wait for a run."""
    if server.opt is not None and server.takes("optStatus"):
        with_opt(server, lambda _: None).add_done_callback(lambda it: _send_status(server, it))


def _send_status(server: Server, run: Future[T]) -> None:
    if server.takes("optStatus"):
        server.protocol.notify("mlir-analyzer/optStatus", {"problem": str(run.exception() or "")})


def verify_saved(server: Server, opened: OpenDocument) -> None:
    """At most one run for a document is under way. Saves during it lead to one more."""
    if server.opt is None:
        return
    opened.saves += 1
    if opened.saves > 1:
        return
    text, version, program = opened.document.text, opened.version, server.opt

    def finish(future: Future[Verdict]) -> None:
        again, opened.saves = opened.saves > 1, 0
        if server.documents.get(opened.uri) is not opened:
            return
        _send_status(server, future)
        if error := future.exception():
            server.complain(error)
        elif (version, program) == (opened.version, server.opt):
            opened.opt_findings = opt_findings(opened.document, future.result())
            server.outdated[opened.uri] = None
        if again:
            verify_saved(server, opened)

    with_opt(server, lambda opt: verify(opt, text)).add_done_callback(finish)
