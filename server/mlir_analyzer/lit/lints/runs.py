"""What would make one FileCheck command fail, whatever its input."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlir_analyzer.lit.checks import Check, all_noted, checks_in, noted, present, stem_of
from mlir_analyzer.lit.invocations import Invocation, Prefixes, Script, script_of
from mlir_analyzer.lit.lints.faults import Fault, warning
from mlir_analyzer.lit.patterns import Element
from mlir_ir.findings import Fix, Span
from mlir_ir.slips import only_slip
from mlir_ir.syntax.directives import Comments
from mlir_ir.syntax.source import Source

_NEED_A_MATCH_BEFORE = ("NEXT", "SAME", "EMPTY")
_Use = tuple[int, Element]


class _Summary(NamedTuple):
    """What the directives of one group need from those before them, and leave to those after."""

    group: Comments
    prefixes: set[str]
    # The first directive that is neither -DAG nor -NOT.
    first: tuple[int, Check] | None
    needs: dict[str, _Use]
    # A -NOT is matched after the directive that follows it, so it may use a later definition.
    needs_anywhere: dict[str, _Use]
    defines: set[str]
    # Set if a label ends the captures' scope here: those that are defined after it.
    outlive: set[str] | None
    faults: list[Fault]


def run_faults(source: Source, script: Script) -> tuple[list[Fault], set[str]]:
    """Also gives the prefixes that have a directive."""
    faults: list[Fault] = []
    used: set[str] = set()
    for invocation in script.invocations:
        summaries = _summaries(source, invocation, script.part_of(invocation))
        own: set[str] = set().union(*[each.prefixes for each in summaries])
        used |= own
        if not summaries or invocation.expects_failure:
            continue
        faults += [fault for each in summaries for fault in each.faults]
        if invocation.complete:
            faults += _misplaced(summaries)
            faults += _undefined(summaries, invocation)
            faults += _unused(source, invocation, own)
    return faults, used


def _summaries(source: Source, invocation: Invocation, part: str | None) -> list[_Summary]:
    prefixes, scoped = invocation.prefixes, invocation.scoped
    if part is None:
        return all_noted(source.comments(), _whole_summary, prefixes, scoped)
    headers = source.directives("part")
    ends = [*(offset for offset, _ in headers[1:]), len(source)]
    summaries = []
    for (start, header), end in zip(headers, ends, strict=False):
        for group in source.comments_near(start, end) if header.rest.strip() == part else ():
            checks = checks_in(group, prefixes).items()
            inside = {n: it for n, it in checks if start < source.comment_start(group, n) < end}
            summaries.append(_summary(group, inside, scoped))
    return summaries


def _whole_summary(group: Comments, prefixes: Prefixes, scoped: bool) -> _Summary:
    return noted(group, _shared_summary, present(group, prefixes), scoped)


def _shared_summary(group: Comments, prefixes: Prefixes, scoped: bool) -> _Summary:
    return _summary(group, checks_in(group, prefixes), scoped)


def _summary(group: Comments, checks: dict[int, Check], scoped: bool) -> _Summary:
    needs: dict[str, _Use] = {}
    needs_anywhere: dict[str, _Use] = {}
    defines: set[str] = set()
    visible: set[str] = set()
    forgot = False
    faults = [Fault(group, number, it.fault) for number, it in checks.items() if it.fault]
    for number, check in checks.items():
        if scoped and check.suffix == "LABEL":
            forgot, visible = True, _global(visible)
        for capture in check.captures:
            name = capture.text
            if capture.kind == "definition":
                defines.add(name)
                visible.add(name)
            elif name in visible or check.fault:
                continue
            elif check.suffix == "NOT":
                needs_anywhere.setdefault(name, (number, capture))
            elif forgot and name[0] != "$":
                faults.append(_undefined_use(group, (number, capture), "since the last label"))
                visible.add(name)
            else:
                needs.setdefault(name, (number, capture))
    first = next((it for it in checks.items() if it[1].suffix not in ("DAG", "NOT")), None)
    prefixes = {check.prefix for check in checks.values()}
    outlive = visible if forgot else None
    return _Summary(group, prefixes, first, needs, needs_anywhere, defines, outlive, faults)


def _global(names: set[str]) -> set[str]:
    return {name for name in names if name[0] == "$"}


def _misplaced(summaries: Sequence[_Summary]) -> Iterator[Fault]:
    summary = next((each for each in summaries if each.first), None)
    if summary and summary.first and summary.first[1].suffix in _NEED_A_MATCH_BEFORE:
        number, check = summary.first
        name = f"{check.prefix}-{check.suffix}"
        message = f"`{name}` continues from a match, but no `{check.prefix}:` comes before it"
        span = check.keyword[0], check.keyword[0] + len(name)
        fix = None if check.suffix == "EMPTY" else Fix(f"Change to {check.prefix}", check.prefix)
        yield Fault(summary.group, number, warning("misplaced-directive", span, message, fix))


def _undefined(summaries: Sequence[_Summary], invocation: Invocation) -> Iterator[Fault]:
    """Each name is reported once, at its first use."""
    where = "since the last label" if invocation.scoped else "before it"
    visible = set(invocation.defined)
    for each in summaries:
        if each.needs and not visible.issuperset(each.needs):
            missing = [use for name, use in each.needs.items() if name not in visible]
            yield from (_undefined_use(each.group, use, where) for use in missing)
            visible.update(each.needs)
        if each.outlive is None:
            visible |= each.defines
        else:
            visible = _global(visible) | each.outlive
    if invocation.scoped:
        visible = visible.union(invocation.defined, *[each.defines for each in summaries])
    for each in [each for each in summaries if each.needs_anywhere]:
        missing = [use for name, use in each.needs_anywhere.items() if name not in visible]
        yield from (_undefined_use(each.group, use, "before it") for use in missing)
        visible.update(each.needs_anywhere)


def _undefined_use(group: Comments, use: _Use, where: str) -> Fault:
    number, (_, start, end, name) = use
    message = f"the capture {name} is used here, but no directive {where} defines it"
    return Fault(group, number, warning("undefined-capture", (start, end), message))


def _unused(source: Source, invocation: Invocation, used: set[str]) -> Iterator[Fault]:
    if (used and invocation.allows_unused) or invocation.needs_no_directive:
        return
    for prefix in invocation.prefixes.checks:
        if prefix in used or _outside_comments(source, prefix):
            continue
        message = f"no directive has the prefix {prefix}, so FileCheck fails"
        if place := _where_named(source, prefix):
            group, number, span = place
            fix = _replacement(source, prefix) or _removal(group.texts[number], span)
            named = group.texts[number][slice(*span)] == prefix
            yield Fault(
                group, number, warning("unused-prefix", span, message, fix if named else None)
            )


def _outside_comments(source: Source, prefix: str) -> bool:
    """A part in another language has comments of another kind."""
    pattern = rf"(?m)^(?:(?!//).)*(?<![\w-]){prefix}(?:-[A-Z]+)?:"
    return bool(source.comments("part") and re.search(pattern, source.text))


def _where_named(source: Source, prefix: str) -> tuple[Comments, int, Span] | None:
    """In a RUN line. The default prefix is named only by the word FileCheck."""
    word = rf"(?<![\w-])({prefix})(?![\w-])"
    for pattern in (
        rf"-check-prefix(?:es)?[= ]+[^ ]*?{word}",
        word,
        r"(?i)(filecheck)(?!.*-check-)",
    ):
        for group in source.comments("lit"):
            for number, _ in group.directives("lit"):
                if match := re.search(pattern, group.texts[number]):
                    return group, number, match.span(1)
    return None


def _replacement(source: Source, prefix: str) -> Fix | None:
    words = {word for each in all_noted(source.comments(), _first_words) for word in each}
    match = only_slip(prefix, words - set(script_of(source).prefixes.checks))
    return Fix(f"Change to {match}", match) if match else None


def _first_words(group: Comments) -> set[str]:
    return {stem_of(each.keyword) for _, each in group.directives("check")}


def _removal(comment: str, span: Span) -> Fix | None:
    start, end = span
    if comment[start - 1] == ",":
        return Fix("Remove the prefix", "", (start - 1, end))
    return Fix("Remove the prefix", "", (start, end + 1)) if comment[end : end + 1] == "," else None
