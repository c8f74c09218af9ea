"""Recognises a file that is not MLIR's text at all, to say so once."""

import re

HEAD = 1024
# What an undecodable byte becomes: in an editor, and on the command line.
_UNDECODED = "\ufffd\udc80-\udcff"
_BYTECODE = rf"ML[\xef{_UNDECODED}]R"
_WIDE = rf"[{_UNDECODED}]{{2}}(?s:.{{0,40}})(?:\0[ -~]){{2}}|\0?(?:[\t-~]\0){{4}}"
_NOT_TEXT = rf"[\0-\x08\x0e-\x1f{_UNDECODED}]"


def why_not_text(head: str) -> str | None:
    """Given a file's first HEAD characters, what the file is and what to do about it."""
    if head.startswith("ML") and re.match(_BYTECODE, head):
        return "it is MLIR bytecode, not text; convert it with `mlir-opt FILE -o TEXT.mlir`"
    if "\0" not in head:
        return None
    if re.match(_WIDE, head):
        return (
            "it is in UTF-16, and MLIR is UTF-8; convert it with"
            " `iconv -f UTF-16 -t UTF-8 FILE > TEXT.mlir`"
        )
    if len(re.findall(_NOT_TEXT, head)) * 4 > len(head):
        return "it is a binary file, not MLIR's text"
    return None
