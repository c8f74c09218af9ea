"""What types and attributes have in common: they are immutable and known by their spelling."""

from collections.abc import Iterable


class Term:
    """`text` is the canonical spelling: valid MLIR, with aliases expanded and defaults dropped.

    `exact` is False when some part is of unknown syntax, so that two spellings may mean the same.
    Terms are equal unless they are known to differ, which keeps every `!=` free of false errors.
    """

    __slots__ = ("exact", "release", "text")

    def __init__(self, text: str, parts: "Iterable[object]" = ()) -> None:
        self.text = text
        self.exact = _are_exact(parts)
        # Set on an alias's value that only a release other than the analysis's own could read.
        self.release = ""

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        if not isinstance(other, Term):
            return False
        if self.text == other.text:
            return True
        if self.exact and other.exact:
            return False
        return self.may_equal(other) or other.may_equal(self)

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text

    def may_equal(self, other: "Term") -> bool:
        """Whether a term that is spelt differently could be this one, when either is inexact."""
        return type(self) is type(other)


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
