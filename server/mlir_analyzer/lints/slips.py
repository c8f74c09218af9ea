"""The words that are one slip of the fingers away from a word."""

from functools import lru_cache
from string import ascii_letters, digits

_CHARACTERS = ascii_letters + digits + "_."
_LONGEST = 64


@lru_cache(maxsize=64)
def slips_of(word: str) -> frozenset[str]:
    """One character is added, lost or changed, or two neighbours are swapped."""
    if len(word) > _LONGEST:
        return frozenset()
    slips = set()
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        slips.update((head + tail[1:], head + tail[1::-1] + tail[2:]))
        slips.update(head + new + rest for new in _CHARACTERS for rest in (tail, tail[1:]))
    return frozenset(slips - {word})
