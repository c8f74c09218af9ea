"""Runs the garbage collector when nobody is waiting, rather than in the middle of an analysis."""

import gc
import sys

# This many new objects are worth a collection, and this many are a document that was just built.
_FEW, _MANY = 5_000, 50_000
# A discarded analysis is freed at the next pause, or when there are this many.
_MOST_DISCARDED = 3


class Collector:
    """Analysed documents are frozen, so that routine collections do not walk through them."""

    def __init__(self) -> None:
        self._discarded = 0
        self._built = False
        gc.disable()
        gc.freeze()

    @property
    def due(self) -> bool:
        return self._discarded > 0

    def discard(self) -> None:
        """Notes that a whole analysis has become garbage."""
        self._discarded += 1

    def note_build(self) -> None:
        """Notes that most of the new objects are an analysis, which is not worth searching."""
        self._built = True

    def tidy(self, paused: bool) -> None:
        if self._discarded >= (1 if paused else _MOST_DISCARDED):
            self._discarded = 0
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            _clear_interpreter_caches()
        elif (count := gc.get_count()[0]) > _FEW:
            if count <= _MANY or not self._built:
                gc.collect()
            if count > _MANY:
                gc.freeze()
        self._built = False


def _clear_interpreter_caches() -> None:
    """They keep a few small objects in almost every arena, so none could go back to the system."""
    if sys.version_info >= (3, 13):
        sys._clear_internal_caches()
    else:
        sys._clear_type_cache()
