"""The directives that a test has now, and those that the update of one function replaces."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from mlir_analyzer.lit.checks import Check, checks
from mlir_analyzer.lit.invocations import Prefixes
from mlir_analyzer.lit.updating.blocks import (
    CheckBlock,
    CheckedSection,
    Style,
    alias_captures,
    alias_values,
    blocks,
)
from mlir_analyzer.lit.updating.output import units
from mlir_analyzer.lit.updating.writing import Writer
from mlir_ir.findings import Span
from mlir_ir.syntax.source import Source

_ALIAS = re.compile(r"[#!]?\[\[(\$?\w+):.*?\]\]\s*=\s*(.*)|[#!](?:[\w.]|\{\{.*?\}\})+\s*=.*")
_HEADING = re.compile(r"[\w. ]*?\b(?:func|module|global|recipe)\b[\w \"]*@|@")


class ExistingCheck(NamedTuple):
    """`start` is that of its comment."""

    start: int
    check: Check
    pattern: str

    @property
    def alias(self) -> re.Match[str] | None:
        """Its capture and its value, if it checks the definition of an alias."""
        found = _ALIAS.fullmatch(self.pattern)
        is_value = self.pattern.startswith("[[") and re.match(r"\[\[[^\]]*:%", self.pattern)
        is_alias = self.pattern[:1] in "#!" or re.search(r"[:=]\s*(?:#|affine_)", self.pattern)
        return found if is_alias and not is_value and "%" not in self.pattern else None


def directives(source: Source, prefixes: Prefixes) -> list[ExistingCheck]:
    return [
        ExistingCheck(
            start, check, source.slice(start + check.pattern[0], start + check.pattern[1])
        )
        for start, check in checks(source, prefixes)
    ]


def _about_function(
    section: CheckedSection, found: Sequence[ExistingCheck], function: Span
) -> list[ExistingCheck]:
    """Of a section's directives, those from the function's label on, or else those at its text."""
    base = section.base
    ops = [it for it in units(section.written.root) if it.starts_op]
    by_name = {it.symbol: it for it in ops if it.symbol}
    owner, own = None, []
    for each in (it for it in found if not it.alias):
        following = next((it for it in ops if each.start < base + it.end), None)
        if each.check.suffix == "LABEL" or _HEADING.match(each.pattern):
            words = re.findall(r"@([\w$.-]+)", each.pattern) or re.findall(
                r"[\w$.-]+", each.pattern
            )
            if following and following.symbol in words:
                owner = following
            else:
                owner = next((by_name[it] for it in words if it in by_name), following)
        elif following and base + following.start < each.start:
            owner = following
        elif owner is None:
            later = (it for it in ops if each.start < base + it.start)
            owner = next((it for it in later if it.op.name.endswith("func")), following)
        if owner and base + owner.start == function[0]:
            own.append(each)
    return own


def _kept_aliases(section: CheckedSection, kept: Sequence[ExistingCheck]) -> dict[str, str | None]:
    """The captures for the output's aliases, beside directives that stay.

    One of those may match an alias that it does not spell out, and no other can then match it too.
    """
    known = {"".join(it.alias[2].split()): it.alias[1] for it in kept if it.alias and it.alias[1]}
    captures = alias_captures(section, set(known.values()))
    writer, new = Writer(section.output, captures), []
    for name, value in alias_values(section.output).items():
        start = section.output.text.index(f"{name} = {value}") + len(f"{name} = ")
        if capture := known.get("".join(writer.pattern(start, start + len(value)).split())):
            captures[name] = capture
        else:
            new.append(name)
    definers = [it for it in kept if it.alias]
    is_exact = len(alias_values(section.output)) - len(new) == len(definers)
    if not is_exact or any(it.check.suffix != "DAG" for it in definers):
        captures.update(dict.fromkeys(new))
    return captures


def for_functions(
    section: CheckedSection, style: Style, found: Sequence[ExistingCheck], functions: Sequence[Span]
) -> tuple[list[ExistingCheck], list[CheckBlock]]:
    """The directives that go, and the new ones.

    An alias that only these functions need is theirs to add or to take away.
    """
    own = [it for function in functions for it in _about_function(section, found, function)]
    rest = [it for it in found if it not in own]
    aliases = _kept_aliases(section, rest)
    written = blocks(section, aliases, style)
    # Tests keep a function's directives above it, below it or together at the top.
    homes = {}
    for start, end in functions:
        first = next((it.start for it in _about_function(section, found, (start, end))), start)
        homes[start] = start if start < first < end else first
    new = [
        it._replace(anchor=homes[it.anchor])
        for it in written
        if it.kind == "own" and it.anchor in homes
    ]
    patterns = [line.pattern for block in new for line in block.lines]
    defined = {it.alias[1] for it in rest if it.alias}
    top = min([*homes.values(), *(it.start for it in rest)])
    for block in (it for it in written[::-1] if it.kind == "alias"):
        name = block.lines[0].pattern[3:].partition(":")[0]
        if name not in defined and any(f"[[{name}]]" in it for it in patterns):
            definers = [it.start for it in rest if it.alias]
            new.insert(0, block._replace(anchor=min(definers, default=top)))
            patterns.append(block.lines[0].pattern)
    patterns += [it.pattern for it in rest]
    continued = [a for a, b in pairwise(found) if b.check.suffix in ("SAME", "NEXT")]
    for each in rest:
        use = f"[[{each.alias[1]}]]" if each.alias and each not in continued else None
        if use and any(use in it.pattern for it in own) and not any(use in it for it in patterns):
            own.append(each)
    return own, new
