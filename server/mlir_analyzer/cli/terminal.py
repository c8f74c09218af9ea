"""Writes to the user's terminal. Text from files and programs is shown, never obeyed."""

import os
import re
import sys
import time
from typing import TextIO

# Controls other than tab, line separators, marks that reorder text, and undecoded bytes.
_UNSAFE = r"[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_STYLES = {
    "bold": "1",
    "error": "1;31",
    "warning": "1;33",
    "info": "1;34",
    "hint": "1;36",
    "removed": "31",
    "added": "32",
}
_QUIET_SECONDS = 1.0
_FULL_SECONDS = 0.005


def visible(text: str) -> str:
    """One line, with an escape such as `\\x1b` for each character that a terminal would act on."""
    return text if text.isprintable() else re.sub(_UNSAFE, _escape, text)


def _escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    return f"\\x{code - 0xDC00:x}" if 0xDC80 <= code <= 0xDCFF else ascii(match[0])[1:-1]


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    from unicodedata import combining, east_asian_width

    return sum(1 + (east_asian_width(each) in "WF") for each in text if not combining(each))


def write(stream: TextIO, text: str) -> None:
    _write_all(stream, text.encode(errors="replace"))


def write_source(data: bytes) -> None:
    """A file's own bytes: exact for a pipe or a file, and made harmless for a terminal."""
    if sys.stdout.isatty():
        lines = re.split(r"\r?\n", data.decode(errors="surrogateescape"))
        data = "\n".join(map(visible, lines)).encode()
    _write_all(sys.stdout, data)


def _write_all(stream: TextIO, data: bytes) -> None:
    """One write may take only a part, or nothing if the stream is full and does not block."""
    stream.flush()
    raw, rest = getattr(stream.buffer, "raw", stream.buffer), memoryview(data)
    while rest:
        if (count := raw.write(rest)) is None:
            time.sleep(_FULL_SECONDS)
        else:
            rest = rest[count:]


def remark(line: str) -> None:
    write(sys.stderr, f"{visible(line)}\n")


def complain(message: object) -> None:
    remark(f"mlir-analyzer: {message}")


class Paint:
    """Colours text for a stream that wants it. A style is a key of `_STYLES`."""

    def __init__(self, stream: TextIO) -> None:
        wanted = os.environ.get("FORCE_COLOR") or _is_terminal(stream)
        self._enabled = bool(wanted) and not os.environ.get("NO_COLOR")

    def __call__(self, style: str, text: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self._enabled else text


class Progress:
    """A count of files on a terminal's last line, once a run has taken a second."""

    def __init__(self, total: int, wording: str) -> None:
        """`wording` has a place for the count and one for the total."""
        self._total, self._wording, self._done, self._shown = total, wording, 0, ""
        self._next = time.monotonic() + _QUIET_SECONDS if _is_terminal(sys.stderr) else None

    def advance(self) -> None:
        self._done += 1
        if self._next is not None and time.monotonic() >= self._next:
            self._next = time.monotonic() + 0.1
            self._shown = self._wording.format(self._done, self._total)
            write(sys.stderr, f"\r{self._shown}")

    def clear(self) -> None:
        if self._shown:
            write(sys.stderr, f"\r{' ' * len(self._shown)}\r")


def _is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"
