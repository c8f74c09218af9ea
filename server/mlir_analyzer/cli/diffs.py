"""A change to a file, as `patch` reads it."""

import re
from difflib import unified_diff

from mlir_analyzer.cli.files import File

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def diff(file: File, text: str) -> bytes:
    old, new = (_LINE.findall(file.bom + each) for each in (file.text, text))
    lines = unified_diff(old, new, file.path, file.path)
    ended = (it if it.endswith("\n") else it + "\n\\ No newline at end of file\n" for it in lines)
    return "".join(ended).encode(errors="surrogateescape")
