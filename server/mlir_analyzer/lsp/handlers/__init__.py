"""The methods that the server answers, one module for each feature or family.

A handler takes the server as `ls` and the method's parameters, and returns JSON data. A request
that names a `textDocument` is held back until that document is analysed. One that may take long is
a job, by `in_steps`.
"""

from collections.abc import Callable
from concurrent.futures import Future
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Encoded, Json
from mlir_analyzer.lsp.server import Server

F = TypeVar("F", bound=Callable[..., Any])
_HANDLERS: list[tuple[str, object, Callable[..., Any]]] = []
_COMMANDS: dict[str, Callable[[Server, Json], Any]] = {}


def handles(method: str, options: object = None) -> Callable[[F], F]:
    def register(handler: F) -> F:
        _HANDLERS.append((method, options, handler))
        return handler

    return register


def executes(command: str) -> Callable[[F], F]:
    def register(handler: F) -> F:
        _COMMANDS[command] = handler
        return handler

    return register


def in_steps(
    handler: Callable[[Server, OpenDocument, Any], Steps[Any]],
) -> Callable[[Server, Any], Future[Encoded]]:
    """The handler is also given the document that the request names."""

    def start(ls: Server, params: Any) -> Future[Encoded]:
        if hasattr(params, "text_document"):
            opened = ls.document(params.text_document.uri)
        else:
            opened = ls.document(field(params, str, "textDocument", "uri"))
        return ls.jobs.answer([opened], lambda: handler(ls, opened, params))

    return start


@handles(types.WORKSPACE_EXECUTE_COMMAND)
def execute(ls: Server, params: types.ExecuteCommandParams) -> Any:
    match params.arguments:
        case [dict() as data] if params.command in _COMMANDS:
            return _COMMANDS[params.command](ls, data)
    raise JsonRpcInvalidParams("this is not a command that the server offered")


def install(server: Server) -> None:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    for method, options, handler in _HANDLERS:
        server.feature(method, options)(handler)
    for command, handler in _COMMANDS.items():
        server.command(command)(handler)


def field(value: Any, kind: type, *keys: str) -> Any:
    """Of the parameters of one of our own methods, which nothing else has checked."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    if not isinstance(value, kind):
        raise JsonRpcInvalidParams(f"{'.'.join(keys)} is missing or has the wrong type")
    return value
