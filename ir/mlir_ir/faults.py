"""The boundary at which a fault in one parser or rule stops, so that the others go on."""

from collections.abc import Callable
from typing import Any, TypeVar

from mlir_ir.findings import Finding, ParseError, UnreadableError

T = TypeVar("T")
_logged: set[str] = set()


class InternalError(Exception):
    """A fault of ours. Its finding is only a warning, since the text may well be right."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.finding = Finding("internal-error", None, message, "warning")


class NotYetError(Exception):
    """A question needs a part of the document that has not been read."""


def guarded(function: Callable[..., T], *arguments: Any) -> T:
    """Calls a parser or a rule. A fault in it is logged once, and raised as an `InternalError`."""
    try:
        return function(*arguments)
    except (ParseError, UnreadableError, NotYetError, MemoryError):
        raise
    except Exception as error:
        import logging
        import traceback

        place = traceback.extract_tb(error.__traceback__)[-1].name
        message = f"mlir-analyzer could not check this op: {type(error).__name__} in {place}"
        if message not in _logged:
            _logged.add(message)
            logging.getLogger(__name__).exception(message)
        raise InternalError(message) from error
