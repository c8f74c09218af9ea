"""Whether two words differ by one slip of the fingers."""

from os.path import commonprefix


def one_slip_apart(word: str, other: str) -> bool:
    """One character is added, lost or changed, or two neighbours are swapped."""
    if word == other or abs(len(word) - len(other)) > 1:
        return False
    same = len(commonprefix([word, other]))
    word, other = word[same:], other[same:]
    swapped = word[1::-1] + word[2:]
    return other in (word[1:], swapped) or other[1:] in (word, word[1:])
