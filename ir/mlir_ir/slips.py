"""The words that are one slip of the fingers away from a word."""

from collections.abc import Iterable
from functools import lru_cache

_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_."
# Almost any shorter word is a slip away from some other.
SHORTEST = 4
_LONGEST = 64


@lru_cache(maxsize=64)
def slips_of(word: str) -> frozenset[str]:
    """One character is added, lost or changed, or two neighbours are swapped."""
    if len(word) > _LONGEST:
        return frozenset()
    slips: set[str] = set()
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        slips.update((head + tail[1:], head + tail[1::-1] + tail[2:]))
        slips.update(head + new + rest for new in _CHARACTERS for rest in (tail, tail[1:]))
    return frozenset(slips - {word})


def slips_among(word: str, candidates: Iterable[str]) -> set[str]:
    """The candidates that `word` may be a slip for."""
    if not SHORTEST <= len(word) <= _LONGEST:
        return set()
    own = letters(word)
    near = {each for each in candidates if (letters(each) ^ own).bit_count() <= 2}
    return near & slips_of(word) if near else near


def only_slip(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `word` is a slip for, if there is no doubt about which."""
    matches = slips_among(word, candidates)
    return next(iter(matches)) if len(matches) == 1 else None


@lru_cache(maxsize=8192)
def letters(word: str) -> int:
    """A bit for each of a word's characters, whatever their order: a quick bound on likeness."""
    bits = 0
    for character in word[: 2 * _LONGEST]:
        bit = 1 << ord(character) % 128
        while bits & bit:
            bit <<= 128
        bits |= bit
    return bits
