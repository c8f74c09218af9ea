"""Which definition each use of a capture refers to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlir_analyzer.lit.checks import Check, checks, checks_in
from mlir_analyzer.lit.invocations import Invocation, Prefixes, script_of
from mlir_ir.findings import Span
from mlir_ir.syntax.directives import Comments
from mlir_ir.syntax.source import Source

# Most definitions are within this many characters of their uses.
_NEAR = 10_000


class Capture(NamedTuple):
    """One mention, in a directive with that prefix. A label is one with no name."""

    span: Span
    name: str
    prefix: str
    declares: bool


def capture_at(source: Source, offset: int) -> Capture | None:
    for base, check in checks(source, script_of(source).prefixes, (offset, offset)):
        for each in _captures(base, check):
            if each.span[0] <= offset <= each.span[1]:
                return each
    return None


def mentions_with(source: Source, capture: Capture, within: Span | None = None) -> list[Capture]:
    """All that are joined to it: a use may have another definition for each FileCheck command."""
    neighbours: dict[Capture, list[Capture]] = {}
    for use, definition in _bindings(source, _mentions(source, {capture.name}, within)):
        if definition:
            neighbours.setdefault(use, []).append(definition)
            neighbours.setdefault(definition, []).append(use)
    found, pending = {capture}, [capture]
    while pending:
        new = set(neighbours.get(pending.pop(), ())) - found
        found |= new
        pending += new
    return sorted(found)


def definition_of(source: Source, capture: Capture) -> Capture | None:
    if capture.declares:
        return capture
    end = capture.span[1]
    for start in (max(end - _NEAR, 0), 0):
        mentions = _mentions(source, {capture.name}, (start, end), uses=False)
        before = [each for each in mentions if each.span < capture.span]
        for _, found in _bindings(source, [*before, capture]):
            if found:
                return found
    return None


def disturbed_by(source: Source, renamed: Sequence[Capture], new: str) -> Capture | None:
    """The first use that would refer to another definition, if those mentions had a new name."""
    before, chosen = _mentions(source, {renamed[0].name, new}), set(renamed)
    after = [each._replace(name=new) if each in chosen else each for each in before]
    for (use, old), (_, now) in zip(
        _bindings(source, before), _bindings(source, after), strict=True
    ):
        if (old and old.span) != (now and now.span):
            return use
    return None


def visible_captures(source: Source, offset: int, prefix: str) -> Iterator[Capture]:
    """The definitions that a directive with this prefix could use there, the nearest first."""
    script = script_of(source)
    runs = [each for each in _invocations(source) if prefix in each.prefixes.checks]
    prefixes = {name for each in runs for name in each.prefixes.checks}
    scoped, forgotten = all(each.scoped for each in runs), False
    seen: set[str] = set()
    for group in reversed(source.comments.groups):
        nothing_new = not scoped and group.noted(_defined, script.prefixes) <= seen
        if nothing_new or source.comment_start(group, 0) > offset:
            continue
        for number, check in reversed(checks_in(group, script.prefixes).items()):
            base = source.comment_start(group, number)
            if base > offset or check.prefix not in prefixes:
                continue
            for each in reversed(_captures(base, check)):
                hidden = each.name in seen or (forgotten and each.name[0] != "$")
                if each.declares and each.span[1] < offset and not hidden:
                    seen.add(each.name)
                    yield each
            forgotten |= scoped and check.suffix == "LABEL"


def _invocations(source: Source) -> Sequence[Invocation]:
    return script_of(source).invocations or [Invocation()]


def _captures(base: int, check: Check) -> list[Capture]:
    return [
        Capture((base + it.start, base + it.end), it.text, check.prefix, it.kind == "definition")
        for it in check.captures
    ]


def _mentions(
    source: Source, names: set[str], within: Span | None = None, uses: bool = True
) -> list[Capture]:
    """In order, with the labels if they end a scope."""
    script = script_of(source)
    wanted = names | {""} if any(each.scoped for each in script.invocations) else names
    groups = source.comments_near(*within) if within else source.comments.groups
    found = []
    for group in groups:
        lines = group.noted(_lines_by_name, script.prefixes, uses)
        for number in sorted({number for name in wanted for number in lines.get(name, ())}):
            base, check = (
                source.comment_start(group, number),
                checks_in(group, script.prefixes)[number],
            )
            if "" in wanted and check.suffix == "LABEL":
                found.append(Capture((base, base), "", check.prefix, declares=False))
            named = (each for each in _captures(base, check) if each.name in names)
            found += [each for each in named if uses or each.declares]
    return found


def _defined(group: Comments, prefixes: Prefixes) -> set[str]:
    captures = (each for check in checks_in(group, prefixes).values() for each in check.captures)
    return {each.text for each in captures if each.kind == "definition"}


def _lines_by_name(group: Comments, prefixes: Prefixes, uses: bool) -> dict[str, list[int]]:
    lines: dict[str, list[int]] = {}
    for number, check in checks_in(group, prefixes).items():
        names = [each.text for each in check.captures if uses or each.kind == "definition"]
        for name in names + [""] * (check.suffix == "LABEL"):
            lines.setdefault(name, []).append(number)
    return lines


def _bindings(source: Source, mentions: list[Capture]) -> Iterator[tuple[Capture, Capture | None]]:
    """Each use with its definition, once for each FileCheck command that reads it."""
    for invocation in _invocations(source):
        latest: dict[str, Capture] = {}
        for each in mentions:
            if each.prefix not in invocation.prefixes.checks:
                continue
            if each.declares:
                latest[each.name] = each
            elif each.name:
                yield each, latest.get(each.name)
            elif invocation.scoped:
                latest = {name: it for name, it in latest.items() if name[0] == "$"}
