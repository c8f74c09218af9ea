"""What a tool prints between its dumps: diagnostics, timing reports, statistics and the like."""

import re
from collections.abc import Sequence
from typing import Final

from mlir_ir.findings import Span

DUMP: Final = "IR Dump"
_BANNER: Final = r"// (?:-----//|\*\*\*) IR Dump"
_MODULE: Final = r'module[\s{@]|"builtin\.module"'
# How a line of printed IR can start. Inside an op, all but labels and braces are indented.
_IR: Final = rf'[\s%#!^}}"\ufeff]|//|{{-#|{_MODULE}|return\b|call\b|\w+\.[\w.$]++(?:[\s(<{{@]|\Z)'
_OTHER_LINE: Final = re.compile(rf"^(?!{_IR}).", re.MULTILINE)
_BANNER_LINE: Final = re.compile(rf"^\ufeff?{_BANNER}", re.MULTILINE)
_HEADING: Final = re.compile(r"===-|(?:\S.*?: )?(?:error|warning|remark|note): ")
# The tool's result follows its reports. A module that has a caret under it is only quoted.
_IR_AGAIN: Final = re.compile(
    rf"^(?:{_BANNER}|// -----\s|(?P<result>{_MODULE}|[#!][\w$.-]+ = )(?!.*\n[ ~]*\^[~\s]))",
    re.MULTILINE,
)


def has_other_line(text: str) -> bool:
    """Whether some line starts as no line of printed IR does."""
    return _OTHER_LINE.search(text) is not None


def tool_output(text: str) -> list[Span]:
    """The runs of whole lines that are not IR, in a text that has a dump's banner."""
    spans: list[Span] = []
    at = 0 if _BANNER_LINE.search(text) else len(text)
    while line := _OTHER_LINE.search(text, at):
        at = line.end()
        if _is_between_ops(text, line.start()):
            at = _end(text, at)
            spans.append((line.start(), at))
    return spans


def without(text: str, spans: Sequence[Span]) -> str:
    """With white space for each span, so that all else keeps its offset."""
    parts, done = [], 0
    for start, end in spans:
        parts += [text[done:start], "\n" * (end - start)]
        done = end
    return "".join([*parts, text[done:]])


def _is_between_ops(text: str, start: int) -> bool:
    """A blank line ends each dump."""
    end = start
    while end and text[end - 1].isspace():
        end -= 1
    if not end:
        return True
    first = text[text.rfind("\n", 0, end) + 1]
    if first.isspace() or first == "^" or text[end - 1] == "{":
        return False
    return text.count("\n", end, start) > 1 or _HEADING.match(text, start) is not None


def _end(text: str, at: int) -> int:
    while line := _IR_AGAIN.search(text, at):
        before = text.rfind("\n", 0, line.start() - 1) + 1
        # A diagnostic prints its op on the lines after it, and that op is often invalid.
        if not line["result"] or not _HEADING.match(text, before):
            return line.start()
        at = line.end()
    return len(text)
