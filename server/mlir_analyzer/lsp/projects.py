"""Keeps each open document on its project's present configuration and tables."""

import time
from threading import Thread

from mlir_analyzer.features.diagnostics.findings import plans_for
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.server import Server
from mlir_analyzer.project.configuration import ConfigurationError
from mlir_analyzer.project.projects import DEFAULT_PROJECT, Projects
from mlir_analyzer.project.rules import Rules
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.ods.registry import bundled

_POLL_SECONDS = 0.5


def settings_for(server: Server, path: str | None) -> tuple[Plans, Rules]:
    """What cannot be read is shown to the user once, and the defaults stand in for it."""
    project, dialects = DEFAULT_PROJECT, bundled()
    try:
        if path:
            project = server.projects.of(path)
        elif roots := server.roots():
            project = server.projects.of_folder(str(roots[0]))
        dialects = project.dialects
    except ConfigurationError as error:
        server.complain(error)
    return plans_for(dialects), project.configuration.rules


def reload(server: Server) -> None:
    """Does nothing unless a configuration or a table has changed."""
    if server.projects.outdated():
        server.projects = Projects()
        server.complaints.clear()
        for opened in server.documents.values():
            _refresh(server, opened)


def watch(server: Server) -> None:
    """Polls on a thread of its own: not every client watches files, and keystrokes do no I/O."""

    def poll() -> None:
        while True:
            time.sleep(_POLL_SECONDS)
            if server.projects.outdated():
                server.inbox.put(lambda: reload(server))

    Thread(target=poll, daemon=True).start()


def _refresh(server: Server, opened: OpenDocument) -> None:
    plans, rules = settings_for(server, opened.path)
    if plans.dialects is not opened.document.plans.dialects:
        opened.document = Document(opened.document.text, plans)
    elif rules == opened.rules:
        return
    opened.rules = rules
    server.outdated[opened.uri] = None
