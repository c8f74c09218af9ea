"""Turns the text of an output into FileCheck's patterns."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from mlir_analyzer.lit.updating.output import Output
from mlir_ir.syntax.cursor import COMMENT, STRING, SUFFIX_ID
from mlir_passes.merge.values import Definition, base_name

_TOKEN = re.compile(
    rf'(?P<place>"?<stdin>"?:\d+:\d+(?: to \d*:\d+)?)|{STRING}|(?P<comment>[ \t]*{COMMENT})'
    rf"|(?P<value>[%^]{SUFFIX_ID})|(?P<alias>[#!][A-Za-z_][\w$.-]*)"
)
# What FileCheck would take for its own syntax, and lit or the tool for a directive.
_SPECIAL = re.compile(
    r"(?:\{*\[{2,}|\{{2,})[\[{]*|(?:(?<=RUN)|(?<=XFAIL)|(?<=REQUIRES)|(?<=UNSUPPORTED)"
    r"|(?<=DEFINE)):|(?<=expected)-(?=error|warning|note|remark)"
)
_ANY = "{{.*}}"
# FileCheck can refer back to only so many groups of one pattern.
_MOST_GROUPS = 9


class CheckLine(NamedTuple):
    """`suffix` is as in "-NEXT". `depth` is the white space that indents its text."""

    suffix: str
    pattern: str
    depth: str = ""


def escaped(text: str) -> str:
    return _SPECIAL.sub(lambda it: "{{" + re.sub(r"[\[{]", r"\\\g<0>", it[0]) + "}}", text)


def capture_name(name: str, taken: set[str]) -> str:
    """`%row.sum` gives `ROW_SUM`, and `%0` gives `V0`. The name is added to `taken`."""
    stem = re.sub(r"\W", "_", base_name(name[1:]), flags=re.ASCII).upper()
    stem = "$" * (name[0] in "#!") + "V" * stem[0].isdigit() + stem
    names = (f"{stem}_{number}" if number else stem for number in count())
    free = next(it for it in names if it not in taken)
    taken.add(free)
    return free


class Writer:
    """`aliases` has the capture of each of the output's aliases, or None if any name will do."""

    def __init__(
        self, output: Output, aliases: dict[str, str | None], full_lines: bool = False
    ) -> None:
        self._output, self._aliases, self._full_lines = output, aliases, full_lines
        self._captures: dict[Definition, str] = {}
        self._taken: set[str] = set()

    def forget(self) -> None:
        """After a label, so that each function's directives stand alone."""
        self._captures, self._taken = {}, set()

    def lines(self, start: int, end: int) -> Iterator[CheckLine]:
        """Each follows the last directly, unless a line without code lies between."""
        suffix = ""
        for line in re.compile(r"([ \t]*)([^\r\n]*)\r?\n?").finditer(self._output.text, start, end):
            pattern = self.pattern(*line.span(2)).rstrip()
            if pattern:
                yield CheckLine(suffix, pattern, line[1])
            suffix = "-NEXT" if pattern else ""

    def pattern(self, start: int, end: int) -> str:
        text, pattern = self._output.text, ""
        groups: dict[Definition, int] = {}
        for token in _TOKEN.finditer(text, start, end):
            before = pattern + escaped(text[start : token.start()])
            if token["value"] and (value := self._output.mentions.get(token.start())):
                if value not in self._captures:
                    groups[value] = len(groups) + before.count("{{") + 1
                is_too_far = value in self._captures and groups.get(value, 0) > _MOST_GROUPS
                pattern = before + token[0][0] + (_ANY if is_too_far else self._capture(value))
            elif token["alias"] in self._aliases:
                name = self._aliases[token[0]]
                pattern = before + token[0][0] + (f"[[{name}]]" if name else _ANY)
            elif token["place"] or token["comment"]:
                pattern = before + _ANY * bool(token["place"] or (self._full_lines and before))
            else:
                continue
            start = token.end()
        return pattern + escaped(text[start:end])

    def _capture(self, value: Definition) -> str:
        if value in self._captures:
            return f"[[{self._captures[value]}]]"
        name = self._captures[value] = capture_name(value.name or value.printed, self._taken)
        # A block's label is followed by a comment, which `.*` would run into.
        return f"[[{name}:{'bb[0-9]+' if value.printed[0] == '^' else '.*'}]]"
