"""The server's state: its open documents, and what the client can do."""

import logging
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from lsprotocol import types
from pygls.capabilities import get_capability  # type: ignore[attr-defined]
from pygls.exceptions import JsonRpcContentModified, JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.jobs import Jobs
from mlir_analyzer.lsp.protocol import Protocol
from mlir_analyzer.project.projects import Projects
from mlir_analyzer.version import described_version
from mlir_ir.syntax.edits import TextEdit

logger = logging.getLogger(__name__)


class Server(LanguageServer):
    protocol: Protocol

    def __init__(self) -> None:
        super().__init__("mlir-analyzer", described_version(), protocol_cls=Protocol)
        self.documents: dict[str, OpenDocument] = {}
        # The documents whose diagnostics are yet to be published, in the order of their turns.
        self.outdated: dict[str, None] = {}
        # Messages, and functions that other threads want called on the main one. None ends it.
        self.inbox: SimpleQueue[Json | Callable[[], None] | None] = SimpleQueue()
        self.jobs = Jobs(self.documents)
        self.projects = Projects()
        # The opt tool that the client has named.
        self.opt: str | None = None
        self.complaints: set[str] = set()
        self._supported: dict[str, Any] = {}
        self._reported: set[str] = set()

    def document(self, uri: str, version: int | None = None) -> OpenDocument:
        """Raises the protocol's error for a document that is closed, or past `version`."""
        document = self.documents.get(uri)
        if document is None:
            raise JsonRpcInvalidParams(f"{uri} is not open")
        if version is not None and version != document.version:
            raise JsonRpcContentModified("the document has changed")
        return document

    def place(self, params: Any) -> tuple[OpenDocument, int]:
        """The document and the offset that one of our own requests names."""
        try:
            uri, position = str(params["textDocument"]["uri"]), types.Position(**params["position"])
        except (KeyError, TypeError, ValueError) as error:
            message = "this request needs a textDocument and a position"
            raise JsonRpcInvalidParams(message) from error
        opened = self.document(uri)
        return opened, opened.offset(position)

    def roots(self) -> list[Path]:
        """The workspace's folders."""
        uris = list(self.workspace.folders) or [self.workspace.root_uri]
        return [Path(path) for uri in uris if uri and (path := to_fs_path(uri))]

    def folders_near(self, document: OpenDocument) -> list[Path]:
        """Those at which a relative path in a document may start."""
        return [*([Path(document.path).parent] if document.path else []), *self.roots()]

    def supports(self, capability: str) -> Any:
        """A client capability by its path, such as "workspace.apply_edit"; None if absent."""
        if capability not in self._supported:
            self._supported[capability] = get_capability(self.client_capabilities, capability)
        return self._supported[capability]

    def takes(self, notification: str) -> bool:
        """Whether the client has asked for one of our own notifications."""
        experimental = self.client_capabilities.experimental
        wanted = experimental.get("mlir-analyzer") if isinstance(experimental, dict) else None
        return isinstance(wanted, dict) and bool(wanted.get(notification))

    def workspace_edit(self, document: OpenDocument, edits: Iterable[TextEdit]) -> Json:
        """Tied to the document's version, where the client can check that."""
        changes = [document.text_edit(edit) for edit in edits]
        if not self.supports("workspace.workspace_edit.document_changes"):
            return {"changes": {document.uri: changes}}
        identifier = {"uri": document.uri, "version": document.version}
        return {"documentChanges": [{"textDocument": identifier, "edits": changes}]}

    def tell(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        self.protocol.notify(types.WINDOW_SHOW_MESSAGE, {"type": kind.value, "message": message})

    def complain(self, error: BaseException) -> None:
        """Shows a fault in the user's set-up once, until `complaints` is cleared."""
        if str(error) not in self.complaints:
            self.complaints.add(str(error))
            self.tell(f"mlir-analyzer: {error}", types.MessageType.Error)

    def report_server_error(self, error: Exception, source: object) -> None:
        """A fault of ours is shown once. A refused request has its own reply."""
        code = getattr(error, "code", types.ErrorCodes.InternalError)
        if code == types.ErrorCodes.InternalError and str(error) not in self._reported:
            self._reported.add(str(error))
            # pygls passes a copy without the traceback while it handles the fault.
            logger.error("internal error", exc_info=sys.exception() or error)
            self.tell(f"mlir-analyzer had an internal error: {error}", types.MessageType.Error)
