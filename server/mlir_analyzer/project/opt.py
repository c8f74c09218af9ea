"""Runs a project's own opt tool: without a shell, and within limits of time and output."""

import atexit
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext, suppress
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event, RLock, Thread
from typing import IO, NamedTuple, TypeVar

from mlir_ir.limits import MAX_OPT_OUTPUT, OPT_SECONDS

T = TypeVar("T")
_POLL_SECONDS = 0.02
_running: set[subprocess.Popen[bytes]] = set()
_starting = RLock()
_ending = Event()


class OptError(Exception):
    """The tool could not do what was asked. The message is for the user."""


class Run(NamedTuple):
    """`failure` says how the tool ended, unless it exited with 0 or 1."""

    status: int
    output: str
    log: str
    failure: str | None


class Opt(NamedTuple):
    program: str
    seconds: float = OPT_SECONDS

    @property
    def name(self) -> str:
        return os.path.basename(self.program)

    def run(
        self,
        flags: Sequence[str],
        text: str | bytes = "",
        keep_output: bool = True,
        confined: bool = False,
    ) -> Run:
        """The text goes to standard input. Raises OptError if the tool does not start.

        A `confined` tool can write only in a temporary folder, where the system can see to that.
        """
        try:
            with (
                TemporaryDirectory(prefix="mlir-") if confined else nullcontext() as scratch,
                TemporaryFile(dir=scratch) as given,
                TemporaryFile(dir=scratch) as output,
                TemporaryFile(dir=scratch) as log,
            ):
                given.write(text.encode(errors="replace") if isinstance(text, str) else text)
                given.seek(0)
                streams = given, output if keep_output else subprocess.DEVNULL, log
                # On a thread, a signal cannot part starting the tool from recording it, and a
                # confinement ends with the thread.
                with ThreadPoolExecutor(1) as thread:
                    command = [self.program, *flags]
                    process = thread.submit(_start, command, streams, scratch).result()
                try:
                    failure = self._wait(process, [output, log])
                finally:
                    _stop(process)
                return Run(process.wait(), _text(output), _text(log), failure)
        except OSError as error:
            raise OptError(f"cannot run {self.program}: {error.strerror}") from error
        except (ValueError, RuntimeError) as error:
            raise OptError(f"cannot run {self.program}: {error}") from error

    def _wait(self, process: subprocess.Popen[bytes], outputs: list[IO[bytes]]) -> str | None:
        deadline = time.monotonic() + self.seconds
        while process.returncode is None:
            if time.monotonic() > deadline:
                unit = "second" if self.seconds == 1 else "seconds"
                return f"{self.name} timed out: it was stopped after {self.seconds:g} {unit}"
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_SECONDS)
            if any(os.fstat(each.fileno()).st_size > MAX_OPT_OUTPUT for each in outputs):
                return f"{self.name} printed more than the limit of {MAX_OPT_OUTPUT:,} bytes"
        if process.returncode < 0:
            return f"{self.name} crashed ({signal.strsignal(-process.returncode)})"
        if process.returncode > 1:
            return f"{self.name} crashed or failed with exit status {process.returncode}"
        return None


def find_opt(program: str, seconds: float = OPT_SECONDS, role: str = "the opt tool") -> Opt:
    """`program` is a path, or a name on PATH. Raises OptError."""
    found = shutil.which(os.path.expanduser(program))
    if found is None:
        raise OptError(f"cannot run {role} {program}: there is no such executable file")
    return Opt(os.path.abspath(found), seconds)


def on_thread(work: Callable[[], T]) -> Future[T]:
    """For work with the tool. It does not keep the process from ending, which stops the tool.

    A fault of ours ends the thread, which logs it, and cancels the future.
    """
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except OptError as error:
            outcome.set_exception(error)
        finally:
            outcome.cancel()

    Thread(target=run, daemon=True).start()
    return outcome


def _start(
    command: list[str], streams: Sequence[IO[bytes] | int], scratch: str | None
) -> subprocess.Popen[bytes]:
    """With a `scratch` folder, the tool is confined to it."""
    if sys.platform != "win32":
        import resource

        # A text that crashes the tool would leave a core file in the user's folder.
        resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
    if scratch:
        from mlir_analyzer.project.confinement import confine_thread

        confine_thread(scratch)
    with _starting:
        if _ending.is_set():
            raise OptError("mlir-analyzer is stopping")
        process = subprocess.Popen(
            command,
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            env={**os.environ, "TMPDIR": scratch} if scratch else None,
            # Its own group, so that what a wrapper script starts is stopped with it.
            start_new_session=True,
        )
        _running.add(process)
    return process


@atexit.register
def stop_all() -> None:
    """For the end of this process: no tool can be started afterwards."""
    with _starting:
        _ending.set()
    for process in list(_running):
        _stop(process)


def _stop(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL) if os.name == "posix" else process.kill()
    _running.discard(process)


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MAX_OPT_OUTPUT).decode(errors="replace")
