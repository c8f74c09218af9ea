"""Why a command could not do its work."""

from collections.abc import Iterator
from contextlib import contextmanager

from mlir_analyzer.project.configuration import ConfigurationError


class CommandError(Exception):
    """A command could not run. The message names the cause, and the exit status is 2."""


@contextmanager
def working_on(path: str) -> Iterator[None]:
    """Turns a fault of ours into the failure of one file, so that the others go on."""
    try:
        yield
    except (CommandError, ConfigurationError, OSError):
        raise
    except MemoryError as shortage:
        raise CommandError(f"{path} reaches the limit of memory") from shortage
    except Exception as fault:
        import traceback

        traceback.print_exc()
        raise CommandError(f"{path} led to an internal error; please report it") from fault
