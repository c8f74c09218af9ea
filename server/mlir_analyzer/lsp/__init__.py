"""The Language Server Protocol, and nothing else."""

import gc
import linecache
import sys
from importlib import import_module


def _load_libraries() -> None:
    """Imported plainly, those behind pygls would leave the server about 14 MB larger for good."""
    # asyncio does without TLS if this import fails, and the server has no use for it.
    if "ssl" not in sys.modules:
        sys.modules["ssl"] = None  # type: ignore[assignment]
        import_module("asyncio")
        del sys.modules["ssl"]
    # attrs makes each of the protocol's classes twice. Freed early, the first leaves no hole.
    was_enabled, thresholds = gc.isenabled(), gc.get_threshold()
    gc.set_threshold(5_000, 1_000)
    gc.enable()
    import_module("lsprotocol.types")
    gc.set_threshold(*thresholds)
    if not was_enabled:
        gc.disable()
    # It also keeps the source of each method that it writes.
    linecache.clearcache()


_load_libraries()
