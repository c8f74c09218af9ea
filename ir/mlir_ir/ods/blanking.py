"""Takes the value names out of an op's text, which leaves the key of its form."""

import re
from typing import Final

from mlir_ir.syntax.cursor import COMMENT, STRING

_NAME: Final = r"%(?:\d++|[\w$.-]*+)"
_split: Final = re.compile(f"({_NAME})", re.ASCII).split
# Each match is what lies before a name, and that name. The text's tail has an empty name.
_pieces: Final = re.compile(
    rf'((?:[^%"/]++|{STRING}|{COMMENT}|["/])*+)({_NAME}|\Z)', re.ASCII
).findall


def blank(text: str) -> tuple[str, list[str]]:
    """The text with each value name cut down to its `%`, and the names in order."""
    if '"' in text or "//" in text:
        pieces = _pieces(text)
        names = [name for _, name in pieces if name]
        return "%".join([before for before, _ in pieces[: len(names) + 1]]), names
    parts = _split(text)
    return "%".join(parts[::2]), parts[1::2]
