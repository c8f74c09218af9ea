"""A change to a file, as `git apply` and `patch -p1` read it."""

import os
import re
from collections.abc import Iterator, Sequence

from mlir_analyzer.cli.files import File
from mlir_analyzer.cli.paths import from_root
from mlir_analyzer.features.dumps.matching import Matcher

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_NEEDS_QUOTES = re.compile(r'["\\\0-\x1f\x7f\udc80-\udcff]')


def diff(file: File, text: str) -> bytes:
    if text == file.text:
        return b""
    # git patches a link itself, and not the file that it leads to.
    path = from_root(os.path.realpath(file.path)).lstrip("/")
    names = [_quoted(f"{side}/{path}") for side in "ab"]
    old, new = (_LINE.findall(file.bom + each) for each in (file.text, text))
    # A tab shows where a name with spaces ends.
    end = "\t" if " " in path else ""
    lines = [f"--- {names[0]}{end}\n", f"+++ {names[1]}{end}\n", *hunks(old, new, "\n")]
    ended = (it if it.endswith("\n") else it + "\n\\ No newline at end of file\n" for it in lines)
    # With this heading, git reads the paths from the root even when it is run in a subfolder.
    return f"diff --git {' '.join(names)}\n{''.join(ended)}".encode(errors="surrogateescape")


def hunks(old: Sequence[str], new: Sequence[str], line_end: str = "") -> Iterator[str]:
    """The lines of a unified diff. `line_end` is for their headings."""
    for hunk in Matcher(old, new).get_grouped_opcodes():
        (_, low, _, start, _), (_, _, high, _, end) = hunk[0], hunk[-1]
        yield f"@@ -{_range(low, high)} +{_range(start, end)} @@{line_end}"
        for tag, low, high, start, end in hunk:
            yield from ((" " if tag == "equal" else "-") + line for line in old[low:high])
            yield from (f"+{line}" for line in new[start:end] if tag != "equal")


def _range(start: int, end: int) -> str:
    """One line needs no count, and an empty range is known by the line before it."""
    count = end - start
    return str(end) if count == 1 else f"{start + 1 if count else start},{count}"


def _quoted(name: str) -> str:
    escaped = _NEEDS_QUOTES.sub(lambda match: f"\\{os.fsencode(match[0])[0]:03o}", name)
    return name if escaped == name else f'"{escaped}"'
