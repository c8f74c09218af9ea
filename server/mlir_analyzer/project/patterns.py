"""Path patterns as `.gitignore` has them. A configuration's `exclude` uses them too.

They match bytes, as git's do. The libraries that we tried differ from git on negated patterns.
"""

import os
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_MEMBER = rb"\[:[^\]]*:\]|(?:\\.|[^\\])(?:-(?:\\.|[^\]\\]))?"
_TOKEN = rb"\\.|\[[!^]?+(?>%b)(?:(?!\])(?>%b))*+\]|\*+|." % (_MEMBER, _MEMBER)
_CLASSES = {
    b"[:alnum:]": b"0-9A-Za-z",
    b"[:alpha:]": b"A-Za-z",
    b"[:blank:]": b" \t",
    b"[:cntrl:]": b"\0-\x1f\x7f",
    b"[:digit:]": b"0-9",
    b"[:graph:]": b"!-~",
    b"[:lower:]": b"a-z",
    b"[:print:]": b" -~",
    b"[:punct:]": rb"!-/:-@\[-`{-~",
    b"[:space:]": b" \t\n\r",
    b"[:upper:]": b"A-Z",
    b"[:xdigit:]": b"0-9A-Fa-f",
}


class _Pattern(NamedTuple):
    """One that is not `anchored` is matched against a path's last name."""

    regex: re.Pattern[bytes]
    anchored: bool
    folders_only: bool
    negated: bool


class PathPatterns:
    """The patterns are relative to `folder`. As in git, a malformed one matches nothing."""

    def __init__(self, folder: str, lines: Iterable[str], ignore_case: bool = False) -> None:
        self._prefix = os.path.join(folder, "")
        self._last_first = list(_patterns(lines, ignore_case))[::-1]

    def verdict(self, path: str, is_folder: bool) -> bool | None:
        """For an absolute path itself: True if it is left out, False if let back in, or None."""
        if not path.startswith(self._prefix):
            return None
        relative = os.fsencode(path[len(self._prefix) :].replace(os.sep, "/"))
        name = relative.rpartition(b"/")[2]
        for regex, anchored, folders_only, negated in self._last_first:
            if (is_folder or not folders_only) and regex.fullmatch(relative if anchored else name):
                return not negated
        return None

    def leave_out(self, path: str, is_folder: bool) -> bool:
        """Nothing can be let back in below a folder that is left out."""
        while len(path) > len(self._prefix):
            if self.verdict(path, is_folder):
                return True
            path, is_folder = os.path.dirname(path), True
        return False


def _patterns(lines: Iterable[str], ignore_case: bool) -> Iterator[_Pattern]:
    for line in map(os.fsencode, lines):
        if line.startswith(b"#"):
            continue
        tokens = re.findall(_TOKEN, line.removeprefix(b"!"), re.DOTALL)
        while tokens[-1:] == [b" "]:
            tokens.pop()
        if folders_only := tokens[-1:] == [b"/"]:
            tokens.pop()
        anchored = any(b"/" in token for token in tokens)
        if tokens[:1] == [b"/"]:
            del tokens[0]
        try:
            regex = re.compile(_path(tokens), re.DOTALL | (re.IGNORECASE if ignore_case else 0))
        except ValueError:
            continue
        yield _Pattern(regex, anchored, folders_only, line.startswith(b"!"))


def _path(tokens: list[bytes]) -> bytes:
    names: list[list[bytes]] = [[]]
    for token in tokens:
        if token in (b"/", rb"\/"):
            names.append([])
        else:
            names[-1].append(token)
    # The stretches between one `**` and the next.
    stretches = [b""]
    for name in names[:-1]:
        if _is_any_depth(name):
            stretches.append(b"")
        else:
            stretches[-1] += _name(name) + b"/"
    stretches[-1] += b".+" if _is_any_depth(names[-1]) else _name(names[-1])
    return _with_gaps(stretches, b"(?:[^/]+/)*")


def _is_any_depth(name: list[bytes]) -> bool:
    return len(name) == 1 and name[0].startswith(b"**")


def _name(tokens: list[bytes]) -> bytes:
    stretches = [b""]
    for token in tokens:
        if token.startswith(b"*"):
            stretches.append(b"")
        else:
            stretches[-1] += _byte(token)
    return _with_gaps(stretches, b"[^/]*")


def _with_gaps(stretches: list[bytes], gap: bytes) -> bytes:
    """An inner stretch keeps its first match, or many stars would take exponential time."""
    if len(stretches) == 1:
        return stretches[0]
    first, *inner, last = stretches
    return first + b"".join(b"(?>%b?%b)" % (gap, each) for each in inner) + gap + last


def _byte(token: bytes) -> bytes:
    if token in (b"[", b"\\"):
        raise ValueError("the pattern is cut short")
    if token == b"?":
        return b"[^/]"
    if not token.startswith(b"["):
        return re.escape(token[-1:])
    negated = token[1] in b"!^"
    members = re.findall(_MEMBER, token[1 + negated : -1], re.DOTALL)
    return b"(?!/)[%b%b]" % (b"^" * negated, b"".join(map(_member, members)))


def _member(member: bytes) -> bytes:
    if member.startswith(b"[:"):
        if member not in _CLASSES:
            raise ValueError("there is no such class")
        return _CLASSES[member]
    low, high = member.removeprefix(b"\\")[0], member[-1]
    return rb"\x%02x-\x%02x" % (low, max(low, high))
