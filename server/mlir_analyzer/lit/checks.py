"""The directives that FileCheck finds in a test, given its prefixes."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mlir_analyzer.lit.invocations import Prefixes
from mlir_analyzer.lit.patterns import Element, read_pattern
from mlir_ir.findings import Finding, Fix, Span
from mlir_ir.syntax.directives import Comments
from mlir_ir.syntax.source import Source

SUFFIXES = ("NEXT", "SAME", "NOT", "DAG", "LABEL", "EMPTY")
SUFFIX = rf"-(?:{'|'.join(SUFFIXES)}|COUNT-0*[1-9]\d*)"
LITERAL = r"\{\s*LITERAL\s*(?:,\s*LITERAL\s*)*\}"
_ENDING = re.compile(f"{SUFFIX}$")


class Check(NamedTuple):
    """Spans count from the start of the comment. `keyword` ends after the colon.

    `suffix` is "" or as in "NEXT" and "COUNT-4". `fault` is why FileCheck would refuse the pattern.
    """

    prefix: str
    suffix: str
    literal: bool
    keyword: Span
    pattern: Span
    elements: Sequence[Element]
    captures: Sequence[Element]
    fault: Finding | None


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
    match = _keywords(prefixes).search(comment) if prefixes.checks else None
    if not match or not match["prefix"]:
        return None
    suffix, keyword = (match["suffix"] or "")[1:], match.span()
    start = len(comment) - len(comment[match.end() :].lstrip(" \t"))
    end = max(len(comment.rstrip(" \t")), start)
    if match["literal"]:
        elements, fault = [Element("text", start, end, comment[start:end])], None
    else:
        elements, fault = read_pattern(comment, start, end)
    captures = [each for each in elements if each.kind in ("definition", "use")]
    check = Check(
        match["prefix"],
        suffix,
        bool(match["literal"]),
        keyword,
        (start, end),
        elements,
        captures,
        fault,
    )
    return check._replace(fault=unfit) if (unfit := _unfit(comment, check)) else check


def _present(group: Comments, prefixes: Prefixes) -> Prefixes:
    text = "\n".join(group.texts)
    return prefixes._replace(checks=tuple(each for each in prefixes.checks if each in text))


def _read_group(group: Comments, prefixes: Prefixes) -> dict[int, Check]:
    texts = enumerate(group.texts)
    return {number: check for number, text in texts if (check := read_check(text, prefixes))}


@lru_cache(maxsize=256)
def _keywords(prefixes: Prefixes) -> re.Pattern[str]:
    checked, comments = "|".join(prefixes.checks), "|".join(prefixes.comments) or "(?!)"
    directive = rf"(?P<prefix>{checked})(?P<suffix>{SUFFIX})?(?P<literal>{LITERAL})?"
    return re.compile(rf"(?<![\w-])(?:{comments}|{directive}):", re.ASCII)


def _unfit(comment: str, check: Check) -> Finding | None:
    """Whether the pattern is of a kind that its directive does not take."""
    name, (start, end) = comment[slice(*check.keyword)], check.pattern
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
