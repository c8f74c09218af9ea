"""Takes old directives out of a test and puts new ones in, and leaves all else as it is."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from mlir_analyzer.lit.updating.existing import ExistingCheck
from mlir_analyzer.lit.updating.sharing import Prefixed
from mlir_ir.syntax.edits import TextEdit, narrowed
from mlir_ir.syntax.source import Source

_EXPECTATION = r"expected-(?:error|warning|note|remark)(?:-re)? *@ *"
_DISTANCE = re.compile(rf"({_EXPECTATION})([+-]\d{{1,9}})")
_COMMENT_LINE = re.compile(r"\s*//(?! ?---)")
_LOOKS_DOWN = re.compile(rf"\s*//.*{_EXPECTATION}(?:below|\+)")


def placed(
    source: Source,
    old: Sequence[ExistingCheck],
    kept: Sequence[ExistingCheck],
    new: Mapping[int, Prefixed],
    is_exact: bool,
) -> list[TextEdit]:
    """`new` is by the offset of what it goes above. It never moves past a `kept` directive.

    With `is_exact`, the white space after a directive's colon is part of its pattern.
    """
    starts = [source.line_start(number) for number in range(source.line_count)]
    starts[0] = int(source.slice(0, 1) == "\ufeff")
    before = [source.slice(a, b) for a, b in zip(starts, [*starts[1:], len(source)], strict=True)]
    newline = before[0][len(before[0].rstrip("\r\n")) :] or "\n"
    lines, gone = before.copy(), set()
    for each in old:
        number = source.line_of(each.start)
        line, column = before[number], each.start - starts[number]
        rest = line[: column + each.check.keyword[0]].rstrip("/ \t")
        if not re.search(r"\w.*\s\w|expected-", rest[column:]):
            rest = line[:column].rstrip()
        lines[number] = rest + line[len(line.rstrip("\r\n")) :] if rest else ""
        gone |= set() if rest else {number}
    fixed = {source.line_of(it.start) for it in kept}
    added: dict[int, list[str]] = defaultdict(list)
    for anchor in sorted(new):
        number = source.line_of(anchor)
        indent = before[number][: len(before[number]) - len(before[number].lstrip(" \t"))]
        spelt = _spelt(new[anchor], is_exact)
        added[_line_above(before, number, gone, fixed)] += [
            f"{indent}{it}{newline}" for it in spelt
        ]
    _close_gaps(lines, gone, added)
    _keep_targets(lines, added)
    after = ["".join(added.get(number, ())) + line for number, line in enumerate(lines)]
    return list(_edits(starts[0], before, after, gone))


def _spelt(directives: Prefixed, is_exact: bool) -> Iterator[str]:
    for prefix, line in directives:
        keyword = f"{prefix}{line.suffix}:"
        padded = keyword if is_exact else keyword.ljust(len(f"{prefix}-LABEL: "))
        yield f"// {padded}{line.depth}{line.pattern}"


def _line_above(lines: Sequence[str], number: int, gone: set[int], fixed: set[int]) -> int:
    """Where the old directives began in the comment above a line, or else right above it."""
    top = number
    while top and top - 1 not in fixed and _COMMENT_LINE.match(lines[top - 1]):
        top -= 1
    number = next((it for it in range(top, number) if it in gone), number)
    while number > top and _LOOKS_DOWN.match(lines[number - 1]):
        number -= 1
    return number


def _close_gaps(lines: list[str], gone: set[int], added: Mapping[int, list[str]]) -> None:
    """Where a paragraph of directives went, one of the blank lines around it goes too."""
    blank, parted = None, False
    for number, line in enumerate(lines):
        if number in added or line.strip():
            blank, parted = None, False
        elif number in gone:
            parted = True
        else:
            if blank is not None and parted:
                lines[blank] = ""
            blank, parted = number, False
    if blank is not None and parted:
        lines[blank] = ""


def _keep_targets(lines: list[str], added: Mapping[int, list[str]]) -> None:
    """An `expected-error @+2` must count the lines that are now between it and its op."""
    sizes = (len(added.get(at, ())) + bool(at and lines[at - 1]) for at in range(len(lines)))
    places = list(accumulate(sizes))
    for number, line in enumerate(lines):
        found = _DISTANCE.search(line)
        if found and 0 <= (target := number + int(found[2])) < len(lines):
            distance = places[target] - places[number]
            if distance != int(found[2]):
                lines[number] = f"{line[: found.end(1)]}{distance:+}{line[found.end() :]}"


def _edits(
    start: int, before: Sequence[str], after: Sequence[str], gone: set[int]
) -> Iterator[TextEdit]:
    """One for each run of changed lines."""
    offsets = list(accumulate(map(len, before), initial=start))
    same = [at for at, line in enumerate(before) if line == after[at] and at not in gone]
    for low, high in zip([-1, *same], [*same, len(before)], strict=True):
        was, now = "".join(before[low + 1 : high]), "".join(after[low + 1 : high])
        if was != now:
            yield narrowed(was, TextEdit(offsets[low + 1], offsets[high], now))
