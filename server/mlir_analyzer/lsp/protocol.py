"""Calls the handlers and sends their replies. pygls checks the messages, and starts the session."""

import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from functools import partial
from itertools import count
from typing import Any

from lsprotocol import types
from pygls.exceptions import (
    JsonRpcException,
    JsonRpcInternalError,
    JsonRpcInvalidParams,
    JsonRpcInvalidRequest,
    JsonRpcMethodNotFound,
    JsonRpcRequestCancelled,
)
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from mlir_analyzer.lsp.encoding import Json, encoded

# pygls keeps what these say. Its store of documents is not used: that copies the text on every
# edit, and takes form feeds for line ends.
_LEFT_TO_PYGLS = (
    types.INITIALIZE,
    types.SHUTDOWN,
    types.EXIT,
    types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS,
)


class Protocol(LanguageServerProtocol):
    """A standard method's handler gets lsprotocol objects, and any other gets the JSON data.

    It returns JSON data, or a future of it. Until that is done, the request can be cancelled.
    """

    def __init__(self, server: LanguageServer, converter: Any) -> None:
        super().__init__(server, converter)
        # An lsprotocol object as JSON data.
        self.plain: Callable[[object], Json] = converter.unstructure
        self._report_fault = server.report_server_error
        self._own_ids = count(1)
        self._unanswered: dict[int | str, Future[Any]] = {}
        self._has_started = self._has_stopped = False

    def receive(self, data: Json) -> None:
        method, is_request = data.get("method"), "id" in data
        if method is None and (not is_request or "result" in data or "error" in data):
            return
        try:
            self._require_allowed(method)
            if method in _LEFT_TO_PYGLS:
                self._pass_on(self._structured(data))
            elif method == types.CANCEL_REQUEST:
                self._cancel(self._params(data).id)
            elif is_request:
                self._reply(data["id"], self._bound_handler(data))
            else:
                self._bound_handler(data)()
        except JsonRpcException as error:
            if is_request:
                self.refuse(data["id"], error)

    def answer_ahead(self, data: Json, ask: Callable[[Any, Callable[[], Any]], Any]) -> bool:
        """Offers a request's parameters and its handler to `ask`. Any empty answer is not sent."""
        try:
            result = ask(self._params(data), self._bound_handler(data))
        except JsonRpcException:
            return False
        if result:
            self._write(id=data["id"], result=result)
        return bool(result)

    def refuse(self, request: int | str | None, error: JsonRpcException) -> None:
        self._write(id=request, error=self.plain(error.to_response_error()))

    def notify(self, method: str, params: Any | None = None) -> None:
        self._write(method=method, params=params)

    def ask(self, method: str, params: Json) -> None:
        """Sends a request whose answer is of no interest."""
        self._write(id=next(self._own_ids), method=method, params=params)

    def _require_allowed(self, method: object) -> None:
        if not isinstance(method, str):
            raise JsonRpcInvalidRequest("a request must name a method, as a string")
        if self._has_stopped and method != types.EXIT:
            raise JsonRpcInvalidRequest("the server has been shut down")
        if not self._has_started and method not in (types.INITIALIZE, types.EXIT):
            code = types.ErrorCodes.ServerNotInitialized
            raise JsonRpcException("the server is not initialized yet", code)

    def _pass_on(self, message: Any) -> None:
        if message.method == types.INITIALIZE:
            self._has_started = True
        elif message.method == types.SHUTDOWN:
            self._has_stopped = True
            for request in list(self._unanswered):
                self._cancel(request)
        self.handle_message(message)

    def _cancel(self, request: int | str) -> None:
        if request in self._unanswered:
            self._unanswered[request].cancel()

    def _bound_handler(self, data: Json) -> Callable[[], Any]:
        if data["method"] not in self.fm.features:
            raise JsonRpcMethodNotFound.of(data["method"])
        return partial(self.fm.features[data["method"]], self._params(data))

    def _params(self, data: Json) -> Any:
        is_standard = self.get_message_type(data["method"]) is not None
        return self._structured(data).params if is_standard else data.get("params")

    def _structured(self, data: Json) -> Any:
        try:
            return self.structure_message({**data, "jsonrpc": "2.0"})
        except JsonRpcException as error:
            raise JsonRpcInvalidParams(f"the parameters do not fit {data['method']}") from error

    def _reply(self, request: int | str, answer: Callable[[], Any]) -> None:
        try:
            result = answer()
        except CancelledError:
            self.refuse(request, JsonRpcRequestCancelled("the request was cancelled"))
        except JsonRpcException as error:
            self.refuse(request, error)
        except Exception as error:  # noqa: BLE001
            self.refuse(request, JsonRpcInternalError.of(sys.exc_info()))  # type: ignore[no-untyped-call]
            self._report_fault(error, JsonRpcException)
        else:
            if isinstance(result, Future):
                self._unanswered[request] = result
                result.add_done_callback(partial(self._reply_late, request))
            else:
                self._write(id=request, result=result)

    def _reply_late(self, request: int | str, answer: Future[Any]) -> None:
        self._unanswered.pop(request, None)
        self._reply(request, answer.result)

    def _write(self, **message: object) -> None:
        assert self.writer
        body = encoded({"jsonrpc": "2.0", **message}).text.encode()
        self.writer.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
