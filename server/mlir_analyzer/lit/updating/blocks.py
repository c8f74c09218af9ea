"""The directives for one RUN line's output, in blocks that each go above an op of the test."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from mlir_analyzer.lit.updating.output import Output, OutputUnit, units
from mlir_analyzer.lit.updating.writing import CheckLine, Writer, capture_name, escaped
from mlir_ir.syntax.cursor import STRING
from mlir_passes.merge.written import WrittenText, definition

_LABEL = re.compile(rf'[\w .$"]*@(?:{STRING}|[\w$.-]+)\(?')
_BARE_MODULE = re.compile(r'(?:builtin\.)?module \{|"builtin\.module"\(\) \(\{|\}(?:\) : .*\))?')


class CheckBlock(NamedTuple):
    """`anchor` is the offset of an op of the test, and an "own" block is about that very op."""

    anchor: int
    kind: Literal["alias", "own", "other"]
    lines: tuple[CheckLine, ...]


class CheckedSection(NamedTuple):
    """A stretch of the test that starts at `base`, and what the tool made of it."""

    base: int
    written: WrittenText
    output: Output


class Style(NamedTuple):
    # FileCheck matches whole lines, so a label cannot end at the function's name.
    full_lines: bool
    # The transform ops are the test's script, not its result.
    has_script: bool


def alias_values(output: Output) -> dict[str, str]:
    """Those that stand before the ops, and do not depend on the lines of the test."""
    first = next((op.parts[0].start for op in output.root.children()), 0)
    pairs = (definition(part) for part in output.others if part.start < first)
    return {name: value for name, value in pairs if name and "<stdin>" not in value}


def alias_captures(section: CheckedSection, taken: set[str]) -> dict[str, str | None]:
    """Each is named after the test's alias with the same value, if there is one."""
    own = {"".join(value.split()): name for name, value in map(definition, section.written.others)}
    captures: dict[str, str | None] = {definition(it)[0]: None for it in section.output.others}
    for name, value in alias_values(section.output).items():
        captures[name] = capture_name(own.get("".join(value.split())) or name, taken)
    return captures


def blocks(
    section: CheckedSection, aliases: dict[str, str | None], style: Style
) -> list[CheckBlock]:
    """In the order of the output, which their anchors follow."""
    base, written, output = section
    sources = [it for it in units(written.root) if it.starts_op]
    if not sources or not output.parts:
        return []
    writer = Writer(output, aliases, style.full_lines)
    shown = [it for it in units(output.root) if not _is_noise(output, it, style)]
    matcher = SequenceMatcher(None, [it.key for it in shown], [it.key for it in sources], False)
    paired = {
        shown[first + step]: sources[second + step]
        for first, second, size in matcher.get_matching_blocks()
        for step in range(size)
    }
    homes = list(paired.values()) or [next((it for it in sources if it.symbol), sources[0])]
    # The latest anchor holds for what has no op of its own, as for an outlined kernel.
    anchor = base + homes[0].start
    found = [CheckBlock(anchor, "alias", (line,)) for line in _alias_lines(output, writer, aliases)]
    for unit, lines in zip(shown, _unit_lines(output, shown, writer, style), strict=True):
        anchor = base + paired[unit].start if unit in paired else anchor
        found.append(CheckBlock(anchor, "own" if unit in paired else "other", lines))
    for part in output.others:
        if not definition(part)[0]:
            found.append(CheckBlock(anchor, "other", tuple(writer.lines(part.start, part.end))))
    for unit in sources:
        if unit.symbol and unit.symbol not in output.text and not _is_script(unit, style):
            gone = CheckLine("-NOT", f"@{escaped(unit.symbol)}" + "{{[( ]}}")
            found.append(CheckBlock(base + unit.start, "own", (gone,)))
    return sorted(found, key=lambda block: block.anchor)


def _alias_lines(
    output: Output, writer: Writer, aliases: dict[str, str | None]
) -> Iterator[CheckLine]:
    for part in output.others:
        name, value = definition(part)
        if capture := aliases.get(name):
            first, *_ = writer.lines(part.end - len(value), part.end)
            yield CheckLine("-DAG", f"{name[0]}[[{capture}:.+]] = {first.pattern}")


def _unit_lines(
    output: Output, shown: list[OutputUnit], writer: Writer, style: Style
) -> Iterator[tuple[CheckLine, ...]]:
    """FileCheck takes the first match, so a text that also comes earlier cannot be a label."""
    text, labelled, checked = output.text, 0, 0
    for unit in shown:
        label = _LABEL.match(text, unit.start) if unit.symbol and not style.full_lines else None
        if label and text.find(label[0], labelled) == unit.start:
            writer.forget()
            labelled, rest = label.end(), text[label.end() : unit.end].partition("\n")[0]
            first, *others = writer.lines(unit.start, unit.end)
            head = escaped(label[0])
            lines = [
                CheckLine("-LABEL", head),
                CheckLine("-SAME", first.pattern[len(head) :].strip(), "    "),
            ]
            if not rest.strip() or not re.search(r"\[\[", first.pattern):
                lines = [CheckLine("-LABEL", first.pattern)]
        else:
            first, *others = writer.lines(unit.start, unit.end)
            lines = [first]
            if text[unit.start : unit.end].partition("\n")[0] in text[checked : unit.start]:
                others = [it._replace(suffix="") for it in others]
        indent, checked = unit.op.parts[0].indent, unit.end
        if style.full_lines:
            yield first._replace(depth=indent), *others
        else:
            yield *lines, *(it._replace(depth=it.depth.removeprefix(indent)) for it in others)


def _is_noise(output: Output, unit: OutputUnit, style: Style) -> bool:
    is_bare = _BARE_MODULE.fullmatch(output.text, unit.start, unit.end)
    return bool(is_bare) or _is_script(unit, style)


def _is_script(unit: OutputUnit, style: Style) -> bool:
    ops = unit.op.children() if unit.op.name == "builtin.module" else [unit.op]
    return style.has_script and bool(ops) and all(it.name.startswith("transform.") for it in ops)
