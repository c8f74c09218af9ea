"""What types and attributes have in common: they are immutable and known by their spelling."""

from collections.abc import Iterable


class Term:
    """`text` is the canonical spelling: valid MLIR, with aliases expanded and defaults dropped.

    `exact` is False when some part is of unknown syntax, so that two spellings may mean the same.
    `==` compares spellings, as a lowering or a printer must. A rule uses `may_equal` and `differ`
    instead, so that what is unknown gives no error.
    """

    __slots__ = ("exact", "release", "text")

    def __init__(self, text: str, parts: "Iterable[object]" = ()) -> None:
        self.text = text
        self.exact = _are_exact(parts)
        # Set on an alias's value that only a release other than the analysis's own could read.
        self.release = ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text

    def resembles(self, other: "Term") -> bool:
        """Whether a term that is spelt differently could be this one, when either is inexact."""
        return type(self) is type(other)


def may_equal(one: object, other: object) -> bool:
    """Whether two terms are not known to differ. Unlike equality, this is not transitive.

    Tuples, lists and dictionaries are compared item by item, and anything else by `==`. So None
    matches only None.
    """
    if one is other:
        return True
    if isinstance(one, Term) and isinstance(other, Term):
        if one.text == other.text:
            return True
        if one.exact and other.exact:
            return False
        return one.resembles(other) or other.resembles(one)
    if isinstance(one, (tuple, list)) and isinstance(other, (tuple, list)):
        return len(one) == len(other) and all(map(may_equal, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(may_equal(one[key], other[key]) for key in one)
    return one == other


def differ(one: object, other: object) -> bool:
    """Whether two terms, or two lists of them, are known to differ."""
    return not may_equal(one, other)


def may_be_among(term: object, options: Iterable[object]) -> bool:
    return any(may_equal(term, option) for option in options)


def _are_exact(parts: Iterable[object]) -> bool:
    for part in parts:
        if isinstance(part, Term):
            if not part.exact:
                return False
        elif isinstance(part, (tuple, list)) and not _are_exact(part):
            return False
    return True


def listed(items: Iterable[object]) -> str:
    return ", ".join([item.text if isinstance(item, Term) else str(item) for item in items])
