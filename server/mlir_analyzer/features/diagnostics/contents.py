"""Recognises a file that is not MLIR's text at all, to say so once."""

import re

from mlir_ir.syntax.cursor import COMMENT, STRING

HEAD = 1024
# What an undecodable byte becomes: in an editor, and on the command line.
_UNDECODED = "\ufffd\udc80-\udcff"
_BYTECODE = rf"ML[\xef{_UNDECODED}]R"
# The name of what wrote the bytecode follows its version.
_ARTIFACT, _PRODUCER_END = "StableHLO_v", 24
_DESERIALIZE = (
    "import sys; from jaxlib.mlir import ir; from jaxlib.mlir.dialects import stablehlo;"
    " print(stablehlo.deserialize_portable_artifact(ir.Context(), sys.stdin.buffer.read()))"
)
_WIDE = rf"[{_UNDECODED}]{{2}}(?s:.{{0,40}})(?:\0[ -~]){{2}}|\0?(?:[\t-~]\0){{4}}"
_NOT_TEXT = rf"[\0-\x08\x0e-\x1f{_UNDECODED}]"
_GZIP = rf"\x1f[\x8b\u2039{_UNDECODED}]\x08"
# A log viewer may have lost the escape character, or written it out.
_COLOUR = r"(?:\x1b|\^\[|\\033|\\x1b|\u241b)\[[0-9;]*[mK]|^\s*\[[0-9;]+m"
_LEVEL = r"(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL)"
_TIME = r"\d\d:\d\d:\d\d[\d.,]*Z?"
_LOG_PREFIX = (
    rf"\s*(?:(?:\d{{4}}[-/]\d\d[-/]\d\d[T ]|[IWEF]\d{{4,8}} |\w{{3}} +\d+ )?{_TIME}"
    rf"|\[[^\]]*(?:{_TIME}|(?i:\b{_LEVEL}\b|\brank ?\d))[^\]]*\]|\[ *\d+\.\d{{3,}}\]"
    rf"|{_LEVEL}[: ]|\(\w+ pid=\d+[^)]*\)|# \|)"
)


def is_bytecode(head: str) -> bool:
    return head.startswith("ML") and re.match(_BYTECODE, head) is not None


def why_not_text(head: str) -> str | None:
    """Given a file's first HEAD characters, what the file is and what to do about it."""
    if is_bytecode(head):
        if _ARTIFACT in head[:_PRODUCER_END]:
            return (
                "it is a StableHLO portable artifact, not text; with JAX installed, convert it"
                f" with `python -c '{_DESERIALIZE}' < FILE > TEXT.mlir`"
            )
        return (
            "it is MLIR bytecode, not text; convert it with"
            " `mlir-opt FILE -o TEXT.mlir --allow-unregistered-dialect`"
        )
    if head.startswith("\x1f") and re.match(_GZIP, head):
        return "it is compressed with gzip; unpack it with `gzip -dc < FILE > TEXT.mlir`"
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


def why_garbled(line: str) -> str | None:
    """Given a line with an error, what a terminal or a log has added to it."""
    if re.search(_COLOUR, re.sub(f"{STRING}|{COMMENT}", "", line)):
        return "it has a terminal's colour codes; remove them, or print it again without colour"
    if prefix := re.match(_LOG_PREFIX, line):
        return f"it has a log prefix, `{prefix[0].strip()}`; remove that from each line"
    return None
