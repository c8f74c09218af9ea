"""The signals that stop a command, which must first stop what it has started."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

STOPPING = [it for it in signal.Signals if it.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]


class Stopped(BaseException):
    def __init__(self, number: int) -> None:
        self.number = number


@contextmanager
def unwinding() -> Iterator[None]:
    """The first signal raises Stopped. Later ones are ignored, so that clean-up can finish."""

    def stop(number: int, _: object) -> None:
        for each in before:
            signal.signal(each, signal.SIG_IGN)
        raise Stopped(number)

    # One that is ignored, as under `nohup`, stays so.
    before = {it: handler for it in STOPPING if (handler := signal.getsignal(it)) != signal.SIG_IGN}
    for number in before:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number, handler in before.items():
            if signal.getsignal(number) is stop:
                signal.signal(number, handler)


@contextmanager
def held() -> Iterator[None]:
    """A signal waits until the end of a step that must not be left half done."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOPPING)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
