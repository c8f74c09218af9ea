"""Runs the opt tool off the server's thread. Only the client can say which program that is."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from threading import Thread
from typing import TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from mlir_analyzer.features.diagnostics.opt_findings import opt_findings
from mlir_analyzer.features.diagnostics.opt_input import opt_input
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.progress import show_progress
from mlir_analyzer.lsp.server import Server
from mlir_analyzer.project.opt import Opt, OptError, find_opt
from mlir_analyzer.project.verification import Verdict, judge, verify

T = TypeVar("T")


def configure(server: Server, program: object) -> None:
    before, server.opt = server.opt, program if isinstance(program, str) and program else None
    for opened in server.documents.values():
        if opened.opt_findings and server.opt != before:
            opened.opt_findings = []
            server.outdated[opened.uri] = None


def _program(server: Server, opened: OpenDocument) -> str | None:
    """A relative path starts at the document's workspace folder, or else at one that has it."""
    if server.opt is None or not os.path.dirname(server.opt):
        return server.opt
    file, program = Path(opened.path or ""), os.path.expanduser(server.opt)
    roots = sorted(server.roots(), key=lambda it: -len(it.parts) if file.is_relative_to(it) else 0)
    paths = [os.path.join(root, program) for root in roots] or [program]
    return next(filter(os.path.exists, paths), paths[0])


def with_opt(server: Server, opened: OpenDocument, work: Callable[[Opt], T]) -> Future[T]:
    """`work` runs on another thread, and the future is settled on the server's own."""
    future: Future[T] = Future()
    program = _program(server, opened)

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


def report_status(server: Server, opened: OpenDocument) -> None:
    """Looks for the tool, without running it, so that the status need not wait for a run."""
    if server.opt is not None and server.takes("optStatus"):
        looked = with_opt(server, opened, lambda _: None)
        looked.add_done_callback(lambda it: _send_status(server, it))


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
    text, version, program = opt_input(opened.document), opened.version, server.opt
    written = opened.document.text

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

    verdict = with_opt(server, opened, lambda opt: judge(opt, written) or verify(opt, text))
    verdict.add_done_callback(finish)
