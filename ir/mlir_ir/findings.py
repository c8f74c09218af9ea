"""What a parser or rule reports, placed relative to the text that it was given."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Protocol

from mlir_ir.codes import Code
from mlir_ir.limits import MAX_MESSAGE
from mlir_ir.slips import letters, only_slip

Severity = Literal["error", "warning", "info", "hint"]
Span = tuple[int, int]
# The least ratio of likeness at which a word is suggested for another.
_ALIKE = 0.6


class Spanned(Protocol):
    @property
    def span(self) -> Span: ...


class Related(NamedTuple):
    """Another place involved in a finding: an operation, block or value, and a span in it."""

    owner: Any
    message: str
    at: Spanned | Span | None = None
    is_definition: bool = False


def defined_at(
    owner: Any, message: str = "defined here", at: Spanned | Span | None = None
) -> Related:
    """The definition of a name that a finding is about."""
    return Related(owner, message, at, is_definition=True)


class Fix(NamedTuple):
    """Text that removes a finding when it replaces `at`, by default the finding's own span.

    It is `safe` if the author can have meant nothing else, so that it may be applied unseen.
    A guess at a spelling never is: the word may be right in a newer MLIR, or in a fork.
    """

    title: str
    text: str
    at: Spanned | Span | None = None
    safe: bool = False


class Finding(NamedTuple):
    """One problem. `at` is a span in the op's form; None means the op's name.

    A rule that blames another op, such as a terminator in its region, names it as `owner`.
    """

    code: Code
    at: Spanned | Span | None
    message: str
    severity: Severity = "error"
    related: Related | None = None
    fix: Fix | None = None
    owner: Any = None


class ParseError(Exception):
    """The text is wrong, and reading cannot go on."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message)
        self.finding = finding
        # Whether it has come out of a type or an attribute, whose own syntax is then at fault.
        self.in_term = False


class UnreadableError(Exception):
    """The text may be right, but its syntax is not known here. It is never reported."""


def span_of(at: Spanned | Span) -> Span:
    return at if isinstance(at, tuple) else at.span


def nearest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `word` is most likely a slip for."""
    # Slow to import, and clean files never need it.
    from difflib import SequenceMatcher

    # Comparing is slow, so it stops once the letters in common cannot give a better ratio.
    own, best, found = letters(word), (_ALIKE, False), None
    bounds = [
        (2 * (letters(each) & own).bit_count() / (len(each) + len(word)), each)
        for each in candidates
        if each
    ]
    for bound, each in sorted((it for it in bounds if it[0] >= _ALIKE), reverse=True):
        if bound < best[0]:
            break
        likeness = SequenceMatcher(None, each, word).ratio(), each[:2] == word[:2]
        if likeness > best or (likeness == best and each > (found or "")):
            best, found = likeness, each
    return found


def misspelt(code: Code, at: Span, message: str, word: str, candidates: Iterable[str]) -> Finding:
    """A finding on `word` that names, and offers as its fix, the nearest candidate."""
    known = list(candidates)
    if match := only_slip(word, known) or nearest(word, known):
        fix = Fix(f"Change to {match}", match)
        return Finding(code, at, f"{message}; did you mean {match}?", fix=fix)
    return Finding(code, at, message)


def shortened(message: str) -> str:
    """A huge type would otherwise be spelt out in the message on each of its uses."""
    half = MAX_MESSAGE // 2
    return message if len(message) <= MAX_MESSAGE else f"{message[:half]} ... {message[-half:]}"


def followed_by(message: str, sentence: str) -> str:
    """A message has no full stop of its own, but may end in a question."""
    return f"{message} {sentence}" if message.endswith("?") else f"{message}. {sentence}"


def either(choices: Iterable[object]) -> str:
    """As in "1, 2 or 4"."""
    *most, last = map(str, choices)
    return f"{', '.join(most)} or {last}" if most else last


def counted(count: int, noun: str) -> str:
    plural = noun[:-2] + "ices" if noun.endswith("index") else noun + "s"
    return f"{count} {noun if count == 1 else plural}"
