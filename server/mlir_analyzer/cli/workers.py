"""Works through many files or one long one, on every core when that pays."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from mlir_analyzer import garbage
from mlir_analyzer.cli import signals, terminal
from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.cli.files import STDIN
from mlir_analyzer.forking import CAN_FORK, Fork

T = TypeVar("T")
# Amounts of work, as bytes of MLIR. With less than one share each, processes cost more than they
# save.
_SHARE = 60_000
_BATCH = 100_000
# The fixed work for a file.
_OVERHEAD = 300

_task: Callable[[str], Any]
_is_worker = False


def results(
    task: Callable[[str], T],
    paths: Sequence[str],
    extra: int = 0,
    wording: str = "Checked {} of {} files",
) -> list[T]:
    """`task` of each path, in order. `extra` is any work that it adds for even an empty file."""
    global _task
    _task = task
    jobs = [(path, _size(path) + _OVERHEAD + extra) for path in paths]
    count = min(_cores(), len(jobs), sum(size for _, size in jobs) // _SHARE)
    alone = count < 2 or STDIN in paths or not CAN_FORK
    # One worker must not read a file while another rewrites it under a second name.
    alone = alone or _has_hard_links(paths)
    done: dict[str, T] = {}
    progress = terminal.Progress(len(paths), wording)
    try:
        for path, result in map(_run, jobs) if alone else _forked(jobs, count):
            done[path] = result
            progress.advance()
    finally:
        progress.clear()
    return [done[path] for path in paths]


def spread(task: Callable[[str], T], names: Sequence[str], wording: str) -> list[T]:
    """For steps that are each worth a process, such as a run of TableGen."""
    return results(task, names, _SHARE, wording)


def free_cores() -> int:
    """How many a task may use for `side_by_side`."""
    return _cores() if CAN_FORK and not _is_worker else 1


def side_by_side(tasks: Sequence[Callable[[], T]]) -> list[T | None]:
    """The first is done in this process, and each other in a copy. None is for a copy that died."""

    def in_copy(task: Callable[[], T]) -> T:
        _start_worker()
        return task()

    def result(fork: Fork[T]) -> T | None:
        try:
            return fork.result()
        except EOFError:
            return None

    forks: list[Fork[T]] = []
    try:
        with signals.held():
            for task in tasks[1:]:
                forks.append(Fork(partial(in_copy, task)))
        return [tasks[0](), *map(result, forks)]
    finally:
        for fork in forks:
            fork.stop()


def _forked(jobs: list[tuple[str, int]], count: int) -> Iterator[Any]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed

    garbage.keep_all()
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork"), _start_worker)
    try:
        # A worker inherits the hold, and ends it once it has its own handlers.
        with signals.held():
            futures = [pool.submit(_run_all, it) for it in _batches(jobs, count)]
        for future in as_completed(futures):
            yield from future.result()
    except BrokenExecutor as error:
        raise CommandError("a worker process was killed, perhaps for lack of memory") from error
    except BaseException:
        # Only now: a worker that is stopped as it waits for work may take the queue's lock with it.
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown()


def _batches(jobs: list[tuple[str, int]], count: int) -> list[list[tuple[str, int]]]:
    """Neighbours stay together, since they share forms. The largest go first, to end evenly."""
    limit = min(_BATCH, sum(size for _, size in jobs) // (count * 8))
    batches: list[list[tuple[str, int]]] = []
    filled = limit
    for job in jobs:
        if filled + job[1] > limit:
            batches.append([])
            filled = 0
        batches[-1].append(job)
        filled += job[1]
    return sorted(batches, key=lambda batch: -sum(size for _, size in batch))


def _start_worker() -> None:
    import multiprocessing
    import signal
    from threading import Thread

    global _is_worker
    _is_worker = True

    def leave(*_: object) -> None:
        if opt := sys.modules.get("mlir_analyzer.project.opt"):
            opt.stop_all()
        os._exit(1)

    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        leave()

    for number in signals.STOPPING:
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, leave)
    Thread(target=follow_parent, daemon=True).start()
    signal.pthread_sigmask(signal.SIG_UNBLOCK, signals.STOPPING)


def _run_all(jobs: list[tuple[str, int]]) -> list[Any]:
    return list(map(_run, jobs))


def _run(job: tuple[str, int]) -> tuple[str, Any]:
    path = job[0]
    garbage.tidy()
    return path, _task(path)


def _size(path: str) -> int:
    try:
        return os.stat(path).st_size
    except OSError:
        return 0


def _has_hard_links(paths: Sequence[str]) -> bool:
    files = [os.stat(path) for path in paths if os.path.exists(path)]
    return len({(file.st_dev, file.st_ino) for file in files}) < len(files)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
