"""Classes of characters, for the loops that compiled code runs sooner than it starts a pattern."""

from string import ascii_letters, digits
from typing import Final

DIGIT: Final = 1
WORD_START: Final = 2
IN_WORD: Final = 4
# In what follows the `%` of a value's name.
IN_NAME: Final = 8
# A token by itself, whatever follows it.
PUNCTUATION: Final = 16

_MEMBERS: Final = {
    DIGIT: digits,
    WORD_START: f"{ascii_letters}_",
    IN_WORD: f"{ascii_letters}{digits}_$.",
    IN_NAME: f"{ascii_letters}{digits}_$.-",
    PUNCTUATION: "%,:()<>=[]}?*",
}
_CLASSES: Final = bytes(
    [sum(bit for bit, members in _MEMBERS.items() if chr(code) in members) for code in range(128)]
)


def classes_at(text: str, at: int) -> int:
    """A bit for each class of a character; none past the end of the text."""
    code = ord(text[at]) if at < len(text) else 0
    return _CLASSES[code] if code < 128 else 0


def run_end(text: str, at: int, members: int) -> int:
    """Where the characters of a class end."""
    size = len(text)
    while at < size:
        code = ord(text[at])
        if code >= 128 or not _CLASSES[code] & members:
            break
        at += 1
    return at
