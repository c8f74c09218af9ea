"""The directives that FileCheck finds in a test, given its prefixes."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from mlir_analyzer.lit.invocations import Prefixes
from mlir_analyzer.lit.patterns import Element, read_pattern
from mlir_ir.findings import Finding, Fix, Span
from mlir_ir.syntax.directives import Comments
from mlir_ir.syntax.source import Source

SUFFIXES = ("NEXT", "SAME", "NOT", "DAG", "LABEL", "EMPTY")
SUFFIX = rf"-(?:{'|'.join(SUFFIXES)}|COUNT-0*[1-9]\d*)"
LITERAL = r"\{\s*LITERAL\s*(?:,\s*LITERAL\s*)*\}"
_ENDING: Final = re.compile(f"{SUFFIX}$")
_is_suffix: Final = re.compile(SUFFIX).fullmatch
_next_keyword: Final = re.compile(rf"(?<![\w-])([\w-]++)({LITERAL})?:", re.ASCII).search


class Check:
    """Spans count from the start of the comment. `keyword` ends after the colon.

    `suffix` is "" or as in "NEXT" and "COUNT-4". `fault` is why FileCheck would refuse the pattern.
    """

    __slots__ = (
        "captures", "elements", "fault", "keyword", "literal", "pattern", "prefix", "suffix",
    )  # fmt: skip

    def __init__(
        self, comment: str, prefix: str, suffix: str, literal: bool, keyword: Span
    ) -> None:
        self.prefix = prefix
        self.suffix = suffix
        self.literal = literal
        self.keyword = keyword
        start = len(comment) - len(comment[keyword[1] :].lstrip(" \t"))
        end = max(len(comment.rstrip(" \t")), start)
        self.pattern: Span = start, end
        if literal:
            elements, fault = [Element("text", start, end, comment[start:end])], None
        else:
            elements, fault = read_pattern(comment, start, end)
        self.elements = elements
        self.captures = [each for each in elements if each.kind in ("definition", "use")]
        self.fault: Finding | None = _unfit(comment, self) or fault


def checks(
    source: Source, prefixes: Prefixes, span: Span | None = None
) -> Iterator[tuple[int, Check]]:
    """Each with the offset of its comment: all of them, or those that touch a span."""
    for group in source.comments_near(*span) if span else source.comments.groups:
        for number, check in checks_in(group, prefixes).items():
            base = source.comment_start(group, number)
            if not span or (base <= span[1] and base + len(group.texts[number]) >= span[0]):
                yield base, check


def checks_in(group: Comments, prefixes: Prefixes) -> dict[int, Check]:
    """By the number of the comment."""
    return group.noted(_read_group, present(group, prefixes))


def present(group: Comments, prefixes: Prefixes) -> Prefixes:
    """Less those that a group never mentions, so that what is noted for it holds more often."""
    return group.noted(_present, prefixes)


def stem_of(keyword: str) -> str:
    """What would be the prefix, if the keyword were a directive's."""
    return _ENDING.sub("", keyword)


@lru_cache(maxsize=2048)
def read_check(comment: str, prefixes: Prefixes) -> Check | None:
    """A directive may stand anywhere in a comment, unless one such as `COM:` comes before it."""
    at = 0 if prefixes.checks and ":" in comment else len(comment)
    while match := _next_keyword(comment, at):
        word, literal = match[1], match[2] is not None
        if word in prefixes.comments and not literal:
            return None
        for prefix in prefixes.checks:
            if word == prefix or (word.startswith(prefix) and _is_suffix(word, len(prefix))):
                return Check(comment, prefix, word[len(prefix) + 1 :], literal, match.span())
        at = match.end()
    return None


def _present(group: Comments, prefixes: Prefixes) -> Prefixes:
    text = "\n".join(group.texts)
    return prefixes._replace(checks=tuple(each for each in prefixes.checks if each in text))


def _read_group(group: Comments, prefixes: Prefixes) -> dict[int, Check]:
    texts = enumerate(group.texts)
    return {number: check for number, text in texts if (check := read_check(text, prefixes))}


def _unfit(comment: str, check: Check) -> Finding | None:
    """Whether the pattern is of a kind that its directive does not take."""
    name, (start, end) = comment[check.keyword[0] : check.keyword[1]], check.pattern
    suffix = check.keyword[0] + len(check.prefix), check.keyword[1] - 1
    if check.suffix == "EMPTY" and start < end:
        message, at = f"`{name}` takes no pattern", check.pattern
        fix = Fix(f"Change to {check.prefix}-NEXT", "-NEXT", suffix)
    elif check.suffix != "EMPTY" and start == end:
        message, at = f"`{name}` has no pattern", check.keyword
        fix = Fix(f"Change to {check.prefix}-EMPTY", "-EMPTY", suffix)
    elif check.suffix == "LABEL" and (named := _captures_in_label(comment, check)):
        message, at = f"`{name}` can neither define nor use a capture", (named.start, named.end)
        fix = Fix(f"Change to {check.prefix}", "", suffix)
    else:
        return None
    return Finding("invalid-pattern", at, message, "warning", fix=fix)


def _captures_in_label(comment: str, check: Check) -> Element | None:
    """A label may define a numeric capture."""
    for each in check.elements:
        defines_text = each.kind == "definition" and comment.endswith("[[", 0, each.start)
        if defines_text or each.kind in ("use", "number"):
            return each
    return None
