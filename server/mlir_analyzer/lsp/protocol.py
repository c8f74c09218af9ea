"""pygls's protocol, without its document store, and with replies as plain JSON data."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import count
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams, JsonRpcInvalidRequest
from pygls.protocol import LanguageServerProtocol

Json = dict[str, Any]
_SYNC = (
    types.TEXT_DOCUMENT_DID_OPEN,
    types.TEXT_DOCUMENT_DID_CHANGE,
    types.TEXT_DOCUMENT_DID_CLOSE,
)


class Protocol(LanguageServerProtocol):
    """A standard method's handler gets lsprotocol objects, and any other gets the JSON data."""

    _ids = count(1)

    def _register_builtin_features(self) -> None:
        super()._register_builtin_features()  # type: ignore[no-untyped-call]
        # Its store copies the text on every edit, and takes form feeds for line ends.
        for method in _SYNC:
            del self.fm.builtin_features[method]

    def receive(self, data: Json) -> None:
        method, is_request = data.get("method"), "id" in data
        if method is None:
            if is_request and "result" not in data and "error" not in data:
                self.refuse(data["id"], JsonRpcInvalidRequest("a request must name a method"))
            return
        try:
            params = self._params(method, data)
        except JsonRpcException as error:
            if is_request:
                self.refuse(data["id"], error)
            return
        if is_request:
            self._handle_request(data["id"], method, params)
        else:
            self._handle_notification(method, params)

    def answer_ahead(self, data: Json, ask: Callable[[Any, Callable[[], Any]], Any]) -> bool:
        """Offers a request's parameters and its handler to `ask`. Any empty answer is not sent."""
        try:
            params = self._params(data["method"], data)
            result = ask(params, partial(self.fm.features[data["method"]], params))
        except JsonRpcException:
            return False
        if result:
            self._send_response(data["id"], result)
        return bool(result)

    def refuse(self, request: int | str | None, error: JsonRpcException) -> None:
        body = {"code": error.code, "message": error.message}
        self._send_data({"jsonrpc": "2.0", "id": request, "error": body})

    def notify(self, method: str, params: Any | None = None) -> None:
        self._send_data({"jsonrpc": "2.0", "method": method, "params": params})

    def ask(self, method: str, params: Json) -> None:
        """Sends a request whose answer is of no interest."""
        self._send_data(
            {"jsonrpc": "2.0", "id": next(self._ids), "method": method, "params": params}
        )

    def plain(self, value: object) -> Json:
        """An lsprotocol object as JSON data."""
        return self._serialize_message(value)

    def _send_response(
        self, msg_id: int | str, result: Any | None = None, error: types.ResponseError | None = None
    ) -> None:
        if isinstance(result, Future):
            # The handler will have its answer later. Until then, the request can be cancelled.
            self._request_futures[msg_id] = result
            result.add_done_callback(partial(self._send_handler_result, msg_id=msg_id))
            return
        outcome = {"error": error} if error else {"result": result}
        self._send_data({"jsonrpc": "2.0", "id": msg_id, **outcome})

    def _params(self, method: object, data: Json) -> Any:
        if not isinstance(method, str):
            raise JsonRpcInvalidRequest("a method's name must be a string")
        if method != types.EXIT:
            if self._shutdown:
                raise JsonRpcInvalidRequest("the server has been shut down")
            if self._workspace is None and method != types.INITIALIZE:
                code = types.ErrorCodes.ServerNotInitialized
                raise JsonRpcException("the server is not initialized yet", code)
        if self.get_message_type(method) is None:
            return data.get("params")
        try:
            return self.structure_message({**data, "jsonrpc": "2.0"}).params
        except JsonRpcException as error:
            raise JsonRpcInvalidParams(f"the parameters do not fit {method}") from error
