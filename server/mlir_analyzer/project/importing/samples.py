"""Collects the ways in which a project's tests write its ops."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from mlir_ir.limits import MAX_FILE_BYTES
from mlir_ir.ods.blanking import blank
from mlir_ir.syntax import segments

_NAME = re.compile(r"(?:%[^=]*=\s*)?([A-Za-z_][\w.$]*)")
# What marks a test whose text may be wrong.
_FAILING = re.compile(r"RUN:.*\bnot |XFAIL:|UNSUPPORTED:")
_LONGEST = 4_000


def samples_in(path: str, ops: Collection[str]) -> list[tuple[str, str]]:
    """The name of each op in custom syntax where it should be valid, with its form if in `ops`."""
    file = Path(path)
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            return []
        text = file.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return []
    if _FAILING.search(text):
        return []
    found = []
    for section in re.split(r"^.*// -----.*", text, flags=re.MULTILINE):
        if "expected-error" not in section:
            for op, around in _ops(section):
                if len(op) < _LONGEST and (sample := _sample(op, around, ops)):
                    found.append(sample)
    return list(dict.fromkeys(found))


def _sample(op: str, around: list[str], ops: Collection[str]) -> tuple[str, str] | None:
    match = _NAME.match(op)
    if match is None:
        return None
    if match[1] in ops:
        return match[1], blank(op)[0]
    # An op around it may let its own dialect's prefix be left out.
    for outer in filter(None, map(_NAME.match, reversed(around))):
        prefix = outer[1].partition(".")[0] + "."
        if prefix + match[1] in ops:
            return prefix + match[1], blank(op[: match.start(1)] + prefix + op[match.start(1) :])[0]
    return (match[1], "") if "." in match[1] else None


def _ops(text: str) -> Iterator[tuple[str, list[str]]]:
    """The text of each op with its regions cut out, and the starts of the ops around it."""
    opened: list[str] = []
    for segment in segments.scan(text):
        part = text[segment.start : segment.end]
        if segment.kind == segments.OPERATION:
            yield part, opened
        elif segment.kind == segments.OPENING:
            opened.append(part)
        elif segment.kind == segments.REOPENING and opened:
            opened[-1] += f"\0{part}"
        elif segment.kind == segments.CLOSING and opened:
            yield f"{opened.pop()}\0{part}", opened
