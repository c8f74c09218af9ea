"""Runs the opt tool off the server's thread. Only the client can say which program that is."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInternalError

from mlir_analyzer.features.diagnostics.opt_findings import opt_findings
from mlir_analyzer.features.diagnostics.opt_input import opt_input
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.progress import show_progress
from mlir_analyzer.lsp.server import Server
from mlir_analyzer.project.opt import Opt, OptError, find_opt, on_thread
from mlir_analyzer.project.verification import Verdict, judge, verify
from mlir_ir.analysis.diagnostics import Diagnostic

if TYPE_CHECKING:
    from mlir_analyzer.features.lit.passes import Catalogue

T = TypeVar("T")
U = TypeVar("U")


def configure(server: Server, program: object) -> None:
    before, server.opt = server.opt, program if isinstance(program, str) and program else None
    for opened in server.documents.values():
        if server.opt != before and (
            opened.opt_findings or opened.document.source.comments.having("lit")
        ):
            opened.opt_findings, opened.catalogue, opened.asked_for_passes = [], None, False
            server.outdated[opened.uri] = None


def program_for(server: Server, program: str | None, path: str | None) -> str | None:
    """A relative path starts at the file's workspace folder, or else at one that has it."""
    if not program or not os.path.dirname(program):
        return program
    file, program = Path(path or ""), os.path.expanduser(program)
    roots = sorted(server.roots(), key=lambda it: -len(it.parts) if file.is_relative_to(it) else 0)
    paths = [os.path.join(root, program) for root in roots] or [program]
    return next(filter(os.path.exists, paths), paths[0])


def in_background(server: Server, work: Callable[[], T]) -> Future[T]:
    """`work` runs on another thread, and the future is settled on the server's own."""
    future: Future[T] = Future()

    def settle(outcome: Future[T]) -> None:
        if future.done():
            return
        if outcome.cancelled():
            message = "mlir-analyzer had an internal error; its log has the cause"
            future.set_exception(JsonRpcInternalError(message))
        elif error := outcome.exception():
            future.set_exception(JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed))
        else:
            future.set_result(outcome.result())

    on_thread(work).add_done_callback(lambda it: server.inbox.put(partial(settle, it)))
    return future


def with_opt(server: Server, opened: OpenDocument, work: Callable[[Opt], T]) -> Future[T]:
    return with_opt_for(server, opened.path, work)


def with_opt_for(server: Server, path: str | None, work: Callable[[Opt], T]) -> Future[T]:
    """Works in the background, and shows progress."""
    program = program_for(server, server.opt, path)

    def run() -> T:
        if program is None:
            raise OptError("no opt tool is set; give its path in the editor's settings")
        return work(find_opt(program))

    future = in_background(server, run)
    show_progress(server, f"Running {os.path.basename(program or '')}", future)
    return future


def then(first: Future[T], step: Callable[[T], Future[U]]) -> Future[U]:
    """`step` runs on the server's own thread, where `first` is settled, and starts a job."""
    future: Future[U] = Future()

    def settle(last: Future[U]) -> None:
        if future.done():
            return
        if error := last.exception():
            future.set_exception(error)
        else:
            future.set_result(last.result())

    def go_on(_: object) -> None:
        if not future.done():
            try:
                step(first.result()).add_done_callback(settle)
            except JsonRpcException as error:
                future.set_exception(error)

    first.add_done_callback(go_on)
    return future


def pass_findings(server: Server, opened: OpenDocument) -> list[Diagnostic]:
    """The tool is asked for its passes once a RUN line names it, and again after each save."""
    source = opened.document.source
    if server.opt is None or not source.comments.having("lit"):
        return []
    from mlir_analyzer.features.lit.passes import catalogue_of, misspelt_passes
    from mlir_analyzer.lit.pass_words import pass_words

    def finish(future: Future["Catalogue"]) -> None:
        is_current = server.documents.get(opened.uri) is opened and server.opt == program
        if is_current and not future.exception() and future.result() != opened.catalogue:
            opened.catalogue = future.result()
            server.outdated[opened.uri] = None

    program = server.opt
    if not opened.asked_for_passes and pass_words(source, program):
        opened.asked_for_passes = True
        with_opt(server, opened, catalogue_of).add_done_callback(finish)
    return list(misspelt_passes(source, opened.catalogue)) if opened.catalogue else []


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
    opened.asked_for_passes = False
    opened.saves += 1
    if opened.saves > 1:
        return
    written = opened.text()
    text, version, program = opt_input(opened.document), opened.version, server.opt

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
