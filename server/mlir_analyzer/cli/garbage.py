"""When a command runs the garbage collector. The server has its own plan, in `lsp.memory`.

Imports, analyses and lowerings free almost nothing, and searching their objects for cycles costs
more than making them. So the collector runs only between one document and the next.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_BYTES_BETWEEN_COLLECTIONS = 6_000_000
_since_collection = 0


@contextmanager
def paused() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        keep_all()
        gc.enable()


def keep_all() -> None:
    """What exists now is not searched again: by a collection, in a forked worker, or at exit."""
    gc.freeze()


def make_room(size: int) -> None:
    """Before a document of this many bytes is read, frees the earlier ones if that is worth it."""
    global _since_collection
    if _since_collection > _BYTES_BETWEEN_COLLECTIONS:
        gc.collect(0)
        _since_collection = 0
    _since_collection += size
