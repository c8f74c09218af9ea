"""A change to a file, as `git apply` and `patch -p1` read it."""

import os
import re
from difflib import unified_diff

from mlir_analyzer.cli.files import File
from mlir_analyzer.cli.paths import from_root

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
    lines = unified_diff(old, new, names[0] + end, names[1] + end)
    ended = (it if it.endswith("\n") else it + "\n\\ No newline at end of file\n" for it in lines)
    # With this heading, git reads the paths from the root even when it is run in a subfolder.
    return f"diff --git {' '.join(names)}\n{''.join(ended)}".encode(errors="surrogateescape")


def _quoted(name: str) -> str:
    escaped = _NEEDS_QUOTES.sub(lambda match: f"\\{os.fsencode(match[0])[0]:03o}", name)
    return name if escaped == name else f'"{escaped}"'
