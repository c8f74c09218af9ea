"""Answers that take long, worked out in short steps between other messages."""

from collections import deque
from collections.abc import Mapping
from concurrent.futures import Future
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from pygls.exceptions import JsonRpcContentModified

from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lsp.documents import OpenDocument

T = TypeVar("T")
_TURN_SECONDS = 0.01


class _Job(NamedTuple):
    opened: OpenDocument
    state: object
    steps: Steps[Any]
    answer: Future[Any]


class Jobs:
    def __init__(self, documents: Mapping[str, OpenDocument]) -> None:
        self._documents = documents
        self.pending: deque[_Job] = deque()

    def start(self, opened: OpenDocument, steps: Steps[T]) -> Future[T]:
        """The first turn is taken at once. A later change of the document refuses the request."""
        job = _Job(opened, _state(opened), steps, Future())
        self._take_turn(job)
        return job.answer

    def step(self) -> None:
        job = self.pending.popleft()
        if job.answer.cancelled():
            return
        if self._documents.get(job.opened.uri) is job.opened and _state(job.opened) == job.state:
            self._take_turn(job)
        else:
            job.answer.set_exception(JsonRpcContentModified("the document has changed"))

    def _take_turn(self, job: _Job) -> None:
        end = perf_counter() + _TURN_SECONDS
        try:
            while perf_counter() < end:
                next(job.steps)
        except StopIteration as done:
            job.answer.set_result(done.value)
        except Exception as error:  # noqa: BLE001
            job.answer.set_exception(error)
        else:
            self.pending.append(job)


def _state(opened: OpenDocument) -> object:
    return opened.document.build, opened.document.source.revision
