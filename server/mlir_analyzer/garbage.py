"""When the garbage collector runs: only between one piece of work and the next.

Imports, analyses and lowerings free almost nothing, and searching their objects for cycles costs
more than making them. So the collector is off, what lasts is frozen, and `tidy` collects the rest.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# How many new objects are worth a collection: when a user waits for the whole run, and when idle.
IN_A_RUN, WHEN_IDLE = 1_000_000, 5_000
# This many are not searched a second time.
_MANY = 50_000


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


def tidy(worth: int = IN_A_RUN, all_in_use: bool = False) -> None:
    """`all_in_use` means that most new objects are an analysis, which is not worth searching."""
    count = gc.get_count()[0]
    if count > worth:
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
