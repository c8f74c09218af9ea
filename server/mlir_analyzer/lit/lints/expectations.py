"""The `expected-*` comments that `--verify-diagnostics` would pass over, or could never meet."""

import re
from collections.abc import Iterator

from mlir_analyzer.lit.invocations import script_of
from mlir_analyzer.lit.lints.faults import Fault, warning
from mlir_ir.analysis.expectations import SEVERITIES, read_expectation
from mlir_ir.findings import Finding, Fix, nearest
from mlir_ir.syntax.directives import Comments, Directive
from mlir_ir.syntax.source import Source

_WELL_FORMED = re.compile(r" *(?:@(?:[+-]\d+|above|below|unknown))? *\{\{.*\}\}\s*").fullmatch
_LOOSE = re.compile(
    r"[\s:]*+(?:@?\s*+(?P<sign>[+-]?)\s*+(?P<count>\d++)|@\s*+(?P<word>\w*+))?[\s:]*+"
    r"\{\{?(?P<message>.*?)(?:\}\}(?P<tail>(?:(?!\}\}).)*+)|\}?\s*)"
).fullmatch
_WORDS = ("above", "below", "unknown")
_MARKER = "// -----"
_LONGEST = 2_000
# A comment, its directive, and how many lines down it points.
_Target = tuple[Comments, int, Directive, int]


def malformed_expectations(source: Source) -> list[Fault]:
    return [fault for faults in filter(None, source.comments.noted(_malformed)) for fault in faults]


def stray_expectations(source: Source) -> Iterator[Fault]:
    """Those that point out of the file, or out of their section if the tool splits the file."""
    groups = source.comments.having("expectation")
    if not groups:
        return
    splits = script_of(source).splits
    # Only at the end of the file can the next line be missing.
    far = filter(None, source.comments.noted(_far_targets))
    for targets in (*far, groups[-1].noted(_targets)[-1:]):
        for group, number, directive, distance in targets:
            start = source.comment_start(group, number)
            line = source.line_of(start) + distance
            # The module that the tool adds around a section is on the line before its first.
            low, high = sorted((start, source.line_start(line + 2 if distance < 0 else line)))
            if not -1 <= line <= source.line_of(max(len(source) - 1, 0)):
                outside = "the file"
            elif splits and abs(distance) > 1 and _MARKER in source.slice(low, high):
                outside = "its section"
            else:
                continue
            span = directive.column, len(group.texts[number].partition("{{")[0].rstrip())
            message = f"this expectation points at a line outside {outside}"
            yield Fault(group, number, warning("invalid-expectation", span, message))


def _far_targets(group: Comments) -> list[_Target]:
    return [each for each in group.noted(_targets) if abs(each[-1]) > 1]


def _targets(group: Comments) -> list[_Target]:
    targets = []
    for number, directive in group.directives("expectation"):
        where = (read_expectation(directive) or ("", ""))[1]
        if where not in ("", "unknown") and _starts_comment(group.texts[number], directive):
            distance = {"above": -1, "below": 1}.get(where) or int(where)
            targets.append((group, number, directive, distance))
    return targets


def _malformed(group: Comments) -> list[Fault]:
    return [
        Fault(group, number, finding)
        for number, directive in group.directives("expectation")
        if _starts_comment(group.texts[number], directive) and (finding := _fault(directive))
    ]


def _starts_comment(comment: str, directive: Directive) -> bool:
    return not comment[: directive.column].strip("/ \t")


def _fault(directive: Directive) -> Finding | None:
    _, start, keyword, rest = directive
    severity = keyword.split("-")[1]
    if severity in SEVERITIES and _WELL_FORMED(rest):
        return None
    right = nearest(severity, SEVERITIES)
    loose = _LOOSE(rest) if len(rest) <= _LONGEST else None
    if not right or not (loose or rest.lstrip().startswith("@")):
        return None
    span = start, start + len(keyword) + len(rest.rstrip())
    message = "`--verify-diagnostics` passes over this line: "
    if severity != right:
        message += f"`{keyword}` should be `expected-{right}`"
    elif loose and (loose["tail"] or "").strip():
        message += "nothing may follow the `}}`"
    else:
        message += f"the form is `{keyword} @+1 {{{{message}}}}`"
    fix = _rewritten(keyword.replace(severity, right), loose) if loose else None
    return warning("invalid-expectation", span, message, fix)


def _rewritten(keyword: str, loose: re.Match[str]) -> Fix | None:
    where = ""
    if loose["count"]:
        where = f" @{loose['sign'] or '+'}{loose['count']}"
    elif loose["word"]:
        if not (word := nearest(loose["word"], _WORDS)):
            return None
        where = f" @{word}"
    # Words after the braces would be lost.
    if re.search(r"\w", loose["tail"] or ""):
        return None
    text = f"{keyword}{where} {{{{{loose['message']}}}}}"
    return Fix(f"Write {keyword}{where} {{{{...}}}}", text)
