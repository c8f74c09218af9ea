"""Work that takes long, done in short steps between other messages."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from time import perf_counter
from typing import Any, TypeVar

from pygls.exceptions import JsonRpcContentModified, JsonRpcException

from mlir_analyzer.features.steps import Steps
from mlir_analyzer.forking import CAN_FORK, Fork
from mlir_analyzer.lsp.documents import OpenDocument
from mlir_analyzer.lsp.encoding import Encoded, encoded_in_steps

T = TypeVar("T")
_TURN_SECONDS = 0.005
_POLL_SECONDS = 0.001
# In characters. No work on a shorter document is worth a process.
_SHORT = 15_000


class _Job:
    def __init__(self, documents: Sequence[OpenDocument], begin: Callable[[], Steps[Any]]) -> None:
        self.documents = documents
        self.versions = [opened.version for opened in documents]
        self.outcome: Future[Any] = Future()
        self.is_repeated = False
        self._begin = begin
        self._steps = self._from_the_start()
        # The analyses that the steps go by, once they have begun.
        self._seen: list[tuple[object, int]] = []

    def take_turn(self) -> None:
        # A trial of a fix leaves the text as it was, but replaces ops that the steps may hold.
        if not all(map(_is_analysis, self.documents, self._seen)):
            self._steps.close()
            self._steps, self._seen, self.is_repeated = self._from_the_start(), [], True
        end = perf_counter() + _TURN_SECONDS
        try:
            while perf_counter() < end:
                next(self._steps)
        except StopIteration as done:
            self.outcome.set_result(done.value)
        except Exception as error:  # noqa: BLE001
            self.outcome.set_exception(error)
        else:
            if self._seen:
                self._note_analyses()

    def stop(self) -> None:
        self._steps.close()

    def _from_the_start(self) -> Steps[Any]:
        for opened in self.documents:
            while opened.work():
                yield
        self._note_analyses()
        return (yield from self._begin())

    def _note_analyses(self) -> None:
        self._seen = [(it.document.build, it.document.source.revision) for it in self.documents]


def _is_analysis(opened: OpenDocument, seen: tuple[object, int]) -> bool:
    return opened.document.build is seen[0] and opened.document.source.revision == seen[1]


class Jobs:
    def __init__(self, documents: Mapping[str, OpenDocument]) -> None:
        self._documents = documents
        self.pending: deque[_Job] = deque()

    def start(self, documents: Sequence[OpenDocument], begin: Callable[[], Steps[T]]) -> Future[T]:
        """The first turn is taken at once. If the client changes a document, the job is refused.

        If only its analysis is replaced, `begin` is called again.
        """
        job = _Job(documents, begin)
        self._take_turn(job)
        return job.outcome

    def answer(
        self, documents: Sequence[OpenDocument], begin: Callable[[], Steps[Any]]
    ) -> Future[Encoded]:
        """Also writes the result in steps."""

        def steps() -> Steps[Encoded]:
            result = yield from begin()
            return (yield from encoded_in_steps(result))

        return self.start(documents, steps)

    def step(self) -> None:
        job = self.pending.popleft()
        if job.outcome.cancelled():
            job.stop()
        elif all(map(self._is_current, job.documents, job.versions)):
            self._take_turn(job)
        else:
            job.stop()
            job.outcome.set_exception(JsonRpcContentModified("the document has changed"))

    def _is_current(self, opened: OpenDocument, version: int) -> bool:
        return self._documents.get(opened.uri) is opened and opened.version == version

    def _take_turn(self, job: _Job) -> None:
        job.take_turn()
        if job.outcome.done():
            return
        # Two jobs that took turns at trials could keep each other from ending.
        if job.is_repeated:
            self.pending.appendleft(job)
        else:
            self.pending.append(job)


def apart(opened: OpenDocument, work: Callable[[], T]) -> Steps[T]:
    """For work on a document that has no steps. If it may be long, a copy of the process does it.

    Only its result comes back, and that should be `Encoded` where it is long.
    """
    if len(opened.document.source) <= _SHORT or not CAN_FORK:
        return work()

    def tried() -> T | JsonRpcException:
        try:
            return work()
        except JsonRpcException as refusal:
            return refusal

    fork = Fork(tried)
    try:
        while not fork.has_ended(_POLL_SECONDS):
            yield
        outcome = fork.result()
    except EOFError:
        raise RuntimeError("a worker process failed, or was killed for lack of memory") from None
    finally:
        fork.stop()
    if isinstance(outcome, JsonRpcException):
        raise outcome
    return outcome
