"""Keeps what features work out from a form, until a document is closed."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

from mlir_ir.model.form import Form

T = TypeVar("T")
CACHED_LENGTH = 4_000
_CACHED_FORMS = 20_000
_CLEARERS: list[Callable[[], None]] = []


def per_form(function: Callable[[Form], T]) -> Callable[[Form], T]:
    cached = lru_cache(_CACHED_FORMS)(function)
    _CLEARERS.append(cached.cache_clear)

    @wraps(function)
    def looked_up(form: Form) -> T:
        return cached(form) if len(form.text) <= CACHED_LENGTH else function(form)

    return looked_up


def forget_forms() -> None:
    for clear in _CLEARERS:
        clear()
