"""When the garbage collector runs: only between one piece of work and the next.

Imports, analyses and lowerings free almost nothing, and searching their objects for cycles costs
more than making them. So the collector is off, what lasts is frozen, and `tidy` collects the rest.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# How many new objects are worth a collection: when a user waits for the whole run, and when idle.
_IN_A_RUN, _WHEN_IDLE = 1_000_000, 5_000
# This many are not searched a second time.
_MANY = 50_000
_is_long_run = False


@contextmanager
def paused() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        keep_all()
        gc.enable()


def keep_all() -> None:
    """What exists now is not searched again: by `tidy`, in a forked worker, or at exit."""
    gc.freeze()


def tidy() -> None:
    """Between the steps of a command. A short one need free nothing.

    A long one collects after every step, since what is still in the cache is searched far sooner.
    """
    global _is_long_run
    _is_long_run = _is_long_run or gc.get_count()[0] > _IN_A_RUN
    if _is_long_run:
        gc.collect(0)


def tidy_when_idle(all_in_use: bool) -> None:
    """`all_in_use` means that most new objects are an analysis, which is not worth searching."""
    count = gc.get_count()[0]
    if count > _WHEN_IDLE:
        if count <= _MANY or not all_in_use:
            gc.collect()
        if count > _MANY:
            keep_all()


def free_kept() -> None:
    """Searches even what was kept, for when a whole analysis has become garbage."""
    gc.unfreeze()
    gc.collect()
    keep_all()
    # Python's caches keep a few small objects in almost every arena, so none could be given back.
    if sys.version_info >= (3, 13):
        sys._clear_internal_caches()
    else:
        sys._clear_type_cache()
