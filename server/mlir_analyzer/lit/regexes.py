"""Checks the POSIX extended regular expressions that FileCheck's patterns hold."""

import re
from functools import lru_cache

_TOKENS = re.compile(
    r"(?P<set>\[\^?+\]?+(?:\[[:.=][^\[\]]*+\]|[^\]])*+\])"
    r"|(?P<repeat>[*+?]|\{\d[^}]*\}?)|\\.|.",
    re.DOTALL,
).finditer
_BOUNDS = re.compile(r"\{(\d{1,9})(?:,(\d{0,9}))?\}").fullmatch
_MEMBERS = re.compile(r"\[:([^\[\]]*+)\]|\[[.=][^\[\]]*+\]|(.)(?:-(.))?", re.DOTALL).finditer
_CLASSES = "alnum alpha blank cntrl digit graph lower print punct space upper xdigit"
_MOST_REPEATS = 255
_EMPTY = "one side of a `|` is empty"


@lru_cache(maxsize=1024)
def why_invalid(regex: str) -> str | None:
    if not regex:
        return "it is empty"
    depth, last, repeated = 0, "", False
    for match in _TOKENS(regex):
        token = match[0]
        if match["repeat"]:
            if repeated or last in ("", "(", "|", "^"):
                return f"`{token}` has nothing to repeat"
            if token[0] == "{" and not _are_bounds(token):
                return f"`{token}` is not a count of repeats"
        elif match["set"] and (reason := _why_not_a_set(token)):
            return reason
        elif token == "[":
            return "a `[` is never closed"
        elif token == "\\":
            return "it ends with a backslash"
        elif (token == "|" and last in ("", "(", "|")) or (token == ")" and last == "|"):
            return _EMPTY
        depth += (token == "(") - (token == ")")
        if depth < 0:
            return "a `)` closes nothing"
        last, repeated = token, bool(match["repeat"])
    if depth:
        return "a `(` is never closed"
    return _EMPTY if last == "|" else None


def _are_bounds(token: str) -> bool:
    bounds = _BOUNDS(token)
    return bool(bounds and int(bounds[1]) <= int(bounds[2] or bounds[1]) <= _MOST_REPEATS)


def _why_not_a_set(token: str) -> str | None:
    if token in ("[[:<:]]", "[[:>:]]"):
        return None
    members = token[1:-1].removeprefix("^")
    for match in _MEMBERS(members):
        name, low, high = match.groups()
        if name is not None and name.removesuffix(":") not in _CLASSES.split():
            return f"there is no class `{match[0]}`"
        if high and high < low:
            return f"the range `{match[0]}` runs backwards"
        if low == "-" and 0 < match.start() < len(members) - 1:
            return "a `-` in a set must come first or last, or be in a range"
    return None
