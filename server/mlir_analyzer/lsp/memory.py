"""Runs the garbage collector when nobody is waiting, rather than in the middle of an analysis."""

import gc

# This many new objects are worth a collection, and this many are a document that was just built.
_FEW, _MANY = 5_000, 50_000
# A discarded analysis is freed at the next pause, or when there are this many.
_MOST_DISCARDED = 3


class Collector:
    """Analysed documents are frozen, so that routine collections do not walk through them."""

    def __init__(self) -> None:
        self._discarded = 0
        gc.disable()
        gc.freeze()

    @property
    def due(self) -> bool:
        return self._discarded > 0

    def discard(self) -> None:
        """Notes that a whole analysis has become garbage."""
        self._discarded += 1

    def tidy(self, paused: bool) -> None:
        if self._discarded >= (1 if paused else _MOST_DISCARDED):
            self._discarded = 0
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        elif gc.get_count()[0] > _MANY:
            gc.freeze()
        elif gc.get_count()[0] > _FEW:
            gc.collect()
