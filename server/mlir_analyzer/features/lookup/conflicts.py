"""Finds what version control leaves in a file that it could not merge."""

import re

from mlir_ir.syntax.source import Source

# Spelt out, it is found many times faster than with a count.
_OPENING = re.compile(r"<<<<<<<(?!\S)")


def conflict_line(source: Source) -> int | None:
    """The line of the first conflict marker. Such a text is two programs, and is not rewritten."""
    for offset, _ in source.search(_OPENING):
        line = source.line_of(offset)
        if source.line(line).lstrip("\ufeff").startswith("<" * 7):
            return line
    return None
