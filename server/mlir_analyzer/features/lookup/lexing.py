"""The tokens of a form's text, for the features that need more than its reading recorded."""

import re
from collections.abc import Sequence
from functools import lru_cache

from mlir_analyzer.features.lookup.form_cache import CACHED_LENGTH
from mlir_ir.syntax.cursor import COMMENT, STRING, SUFFIX_ID

# Its `lastgroup` is its kind, and is None for punctuation.
Token = re.Match[str]

OPENERS = frozenset("([{<")
CLOSERS = frozenset(")]}>")
# The elements of a constant that is longer than this are one token.
LONGEST_LISTED = 20_000
# `0xf32>` is a size and a type, and any other `0x...` of hexadecimal digits is a number.
_TOKENS = (
    r"(?P<sizes>(?:(?:\d++|[?*])x(?!(?<=\b0x)(?!b?f\d+[>,])[\da-fA-F]++\b))++|(?<=\])x|\?)"
    r"|(?P<word>[A-Za-z_][\w$.]*+)|(?P<value>%{name}(?:\s*#\d+)?)"
    rf"|(?P<number>(?<=<)(?:[\d\s,.()\[\]a-fA-Flrstux+-]{{{LONGEST_LISTED},}}+)(?=>)"
    r"|\d[\w$.]*+)"
    rf"|(?P<attribute>#{SUFFIX_ID})|(?P<type>!{SUFFIX_ID})|(?P<block>\^{SUFFIX_ID})"
    rf"|(?P<symbol>@(?:[A-Za-z_][\w$.]*+|{STRING}))|(?P<string>{STRING})|(?P<comment>{COMMENT})"
    r"|->|[<>]=|=[=>]|::|\S"
)
_BLANKED = re.compile(_TOKENS.replace("{name}", ""), re.ASCII).finditer
_NAMED = re.compile(_TOKENS.replace("{name}", f"{SUFFIX_ID}?"), re.ASCII).finditer


def tokens_in(text: str) -> Sequence[Token]:
    """In the text of a form, where a value is a bare `%`, or of an alias."""
    return _kept(text) if len(text) <= CACHED_LENGTH else list(_BLANKED(text))


def source_tokens(text: str) -> Sequence[Token]:
    """In text as it is written, with the names of its values."""
    return list(_NAMED(text))


# Features keep what they make of the tokens, so these need last only through one request.
@lru_cache(maxsize=64)
def _kept(text: str) -> Sequence[Token]:
    return list(_BLANKED(text))
