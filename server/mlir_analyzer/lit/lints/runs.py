"""What would make one FileCheck command fail, whatever its input."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from mlir_analyzer.lit.checks import Check, checks_in, present, stem_of
from mlir_analyzer.lit.invocations import Invocation, Prefixes, Script, script_of
from mlir_analyzer.lit.lints.faults import Fault, warning
from mlir_analyzer.lit.patterns import Element
from mlir_ir.findings import Fix, Span
from mlir_ir.slips import only_slip
from mlir_ir.syntax.directives import Comments
from mlir_ir.syntax.source import Source

_NEED_A_MATCH_BEFORE = ("NEXT", "SAME", "EMPTY")
_Use = tuple[int, Element]
_flow, _faults = attrgetter("flow"), attrgetter("faults")


class _Flow(NamedTuple):
    """What one group's directives need from those before them, and leave to those after.

    Most keystrokes leave it equal, and then nothing is worked out for the whole file.
    """

    prefixes: frozenset[str]
    # Whether it has a directive that is neither -DAG nor -NOT.
    matches: bool
    needs: frozenset[str]
    # A -NOT is matched after the directive that follows it, so it may use a later definition.
    needs_anywhere: frozenset[str]
    defines: frozenset[str]
    # Set if a label ends the captures' scope here: those that are defined after it.
    outlive: frozenset[str] | None


class _Summary(NamedTuple):
    group: Comments
    flow: _Flow
    first_match: tuple[int, Check] | None
    # The first use of each name that is needed, by whether it is in a -NOT.
    uses: dict[tuple[str, bool], _Use]
    faults: list[Fault]


class _Verdict(NamedTuple):
    """Groups are known by their places in the list of flows."""

    prefixes: frozenset[str]
    first_match: int | None
    undefined: list[tuple[int, str, bool]]


def run_faults(source: Source, script: Script) -> tuple[list[Fault], set[str]]:
    """Also gives the prefixes that have a directive."""
    faults: list[Fault] = []
    used: set[str] = set()
    for invocation in script.invocations:
        summaries = _summaries(source, invocation, script.part_of(invocation))
        verdict = _verdict(tuple(map(_flow, summaries)), invocation)
        used |= verdict.prefixes
        if not summaries or invocation.expects_failure:
            continue
        faults += chain.from_iterable(filter(None, map(_faults, summaries)))
        if not invocation.complete:
            continue
        if verdict.first_match is not None:
            faults += _misplaced(summaries[verdict.first_match])
        for index, name, negated in verdict.undefined:
            summary = summaries[index]
            faults.append(_undefined(summary.group, summary.uses[name, negated], invocation.scoped))
        faults += _unused(source, invocation, verdict.prefixes)
    return faults, used


def _summaries(source: Source, invocation: Invocation, part: str | None) -> list[_Summary]:
    prefixes, scoped = invocation.prefixes, invocation.scoped
    if part is None:
        return source.comments.noted(whole_summary, prefixes, scoped)
    headers = source.directives("part")
    ends = [*(offset for offset, _ in headers[1:]), len(source)]
    summaries = []
    for (start, header), end in zip(headers, ends, strict=False):
        for group in source.comments_near(start, end) if header.rest.strip() == part else ():
            checks = checks_in(group, prefixes).items()
            inside = {n: it for n, it in checks if start < source.comment_start(group, n) < end}
            summaries.append(_summary(group, inside, scoped))
    return summaries


def whole_summary(group: Comments, prefixes: Prefixes, scoped: bool) -> _Summary:
    return group.noted(_shared_summary, present(group, prefixes), scoped)


def _shared_summary(group: Comments, prefixes: Prefixes, scoped: bool) -> _Summary:
    return _summary(group, checks_in(group, prefixes), scoped)


def _summary(group: Comments, checks: dict[int, Check], scoped: bool) -> _Summary:
    uses: dict[tuple[str, bool], _Use] = {}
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
            elif check.suffix == "NOT" and not check.fault:
                uses.setdefault((name, True), (number, capture))
            elif name in visible or check.fault:
                continue
            elif forgot and name[0] != "$":
                faults.append(_undefined(group, (number, capture), scoped))
                visible.add(name)
            else:
                uses.setdefault((name, False), (number, capture))
    first = next((it for it in checks.items() if it[1].suffix not in ("DAG", "NOT")), None)
    flow = _Flow(
        prefixes=frozenset([check.prefix for check in checks.values()]),
        matches=first is not None,
        needs=frozenset(name for name, negated in uses if not negated),
        needs_anywhere=frozenset(name for name, negated in uses if negated),
        defines=frozenset(defines),
        outlive=frozenset(visible) if forgot else None,
    )
    return _Summary(group, flow, first, uses, faults)


@lru_cache(maxsize=32)
def _verdict(flows: tuple[_Flow, ...], invocation: Invocation) -> _Verdict:
    """Each name is reported once in its scope, at its first use."""
    undefined = []
    visible = set(invocation.defined)
    for index, flow in enumerate(flows):
        if not flow.needs <= visible:
            undefined += [(index, name, False) for name in flow.needs - visible]
            visible |= flow.needs
        if flow.outlive is None:
            visible |= flow.defines
        else:
            visible = _global(visible) | flow.outlive
    if any(flow.needs_anywhere for flow in flows):
        known = set(invocation.defined).union(*[flow.defines for flow in flows])
        for index, flow in enumerate(flows):
            undefined += [(index, name, True) for name in flow.needs_anywhere - known]
            known |= flow.needs_anywhere
    first = next((index for index, flow in enumerate(flows) if flow.matches), None)
    prefixes = frozenset(chain.from_iterable({flow.prefixes for flow in flows}))
    return _Verdict(prefixes, first, undefined)


def _global(names: set[str]) -> set[str]:
    return {name for name in names if name[0] == "$"}


def _misplaced(summary: _Summary) -> Iterator[Fault]:
    assert summary.first_match
    number, check = summary.first_match
    if check.suffix in _NEED_A_MATCH_BEFORE:
        name = f"{check.prefix}-{check.suffix}"
        message = f"`{name}` continues from a match, but no `{check.prefix}:` comes before it"
        span = check.keyword[0], check.keyword[0] + len(name)
        fix = None if check.suffix == "EMPTY" else Fix(f"Change to {check.prefix}", check.prefix)
        yield Fault(summary.group, number, warning("misplaced-directive", span, message, fix))


def _undefined(group: Comments, use: _Use, scoped: bool) -> Fault:
    number, capture = use
    name, span = capture.text, (capture.start, capture.end)
    where = "since the last label" if scoped and name[0] != "$" else "before it"
    message = f"the capture {name} is used here, but no directive {where} defines it"
    return Fault(group, number, warning("undefined-capture", span, message))


def _unused(source: Source, invocation: Invocation, used: frozenset[str]) -> Iterator[Fault]:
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
    return bool(source.comments.having("part") and re.search(pattern, source.text))


def _where_named(source: Source, prefix: str) -> tuple[Comments, int, Span] | None:
    """In a RUN line. The default prefix is named only by the word FileCheck."""
    word = rf"(?<![\w-])({prefix})(?![\w-])"
    for pattern in (
        rf"-check-prefix(?:es)?[= ]+[^ ]*?{word}",
        word,
        r"(?i)(filecheck)(?!.*-check-)",
    ):
        for group in source.comments.having("lit"):
            for number, _ in group.directives("lit"):
                if match := re.search(pattern, group.texts[number]):
                    return group, number, match.span(1)
    return None


def _replacement(source: Source, prefix: str) -> Fix | None:
    words = {word for each in source.comments.noted(_first_words) for word in each}
    match = only_slip(prefix, words - set(script_of(source).prefixes.checks))
    return Fix(f"Change to {match}", match) if match else None


def _first_words(group: Comments) -> set[str]:
    return {stem_of(each.keyword) for _, each in group.directives("check")}


def _removal(comment: str, span: Span) -> Fix | None:
    start, end = span
    if comment[start - 1] == ",":
        return Fix("Remove the prefix", "", (start - 1, end))
    return Fix("Remove the prefix", "", (start, end + 1)) if comment[end : end + 1] == "," else None
