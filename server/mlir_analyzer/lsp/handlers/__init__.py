"""The methods that the server answers, one module for each feature or family.

A handler takes the server as `ls` and the method's parameters, and returns JSON data. A request
that names a `textDocument` is held back until that document is analysed.
"""

from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, TypeVar

from pygls.exceptions import JsonRpcInvalidParams

from mlir_analyzer.lsp.server import Server

F = TypeVar("F", bound=Callable[..., Any])
_HANDLERS: list[tuple[str, object, Callable[..., Any]]] = []
_COMMANDS: list[tuple[str, Callable[..., Any]]] = []


def handles(method: str, options: object = None) -> Callable[[F], F]:
    def register(handler: F) -> F:
        _HANDLERS.append((method, options, handler))
        return handler

    return register


def executes(command: str) -> Callable[[F], F]:
    def register(handler: F) -> F:
        _COMMANDS.append((command, handler))
        return handler

    return register


def install(server: Server) -> None:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    for method, options, handler in _HANDLERS:
        server.feature(method, options)(handler)
    for command, handler in _COMMANDS:
        server.command(command)(handler)


def field(value: Any, kind: type, *keys: str) -> Any:
    """Of the parameters of one of our own methods, which nothing else has checked."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    if not isinstance(value, kind):
        raise JsonRpcInvalidParams(f"{'.'.join(keys)} is missing or has the wrong type")
    return value
