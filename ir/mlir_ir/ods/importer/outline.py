"""What the text of a `.td` file shows without running TableGen."""

import re
from typing import NamedTuple

_INCLUDE = re.compile(r'^[ \t]*include\s+"([^"\n]+)"', re.MULTILINE)
_COMMENT = r"//[^\n]*|/\*.*?\*/"
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_CODE = r"\[\{.*?\}\]"
_OPAQUE = re.compile(f"{_COMMENT}|{_STRING}|{_CODE}", re.DOTALL)
_ARGUMENTS = re.compile(r"<[^<>]*>")
_HEAD = re.compile(r"\b(class|multiclass|defm?)\b\s*([^:;{}]*):([\w\s,]+)")


class FileOutline(NamedTuple):
    """`classes` has each class's parents, and `instantiated` those of the file's named records."""

    includes: list[str]
    classes: dict[str, list[str]]
    instantiated: set[str]
    has_records: bool
    # The macros that only add to the file, and those that it defines.
    options: set[str]
    macros: set[str]


def masked(text: str) -> str:
    """The text with spaces in place of its comments, strings and code."""
    return _OPAQUE.sub(lambda match: " " * len(match[0]), text)


def outline(text: str) -> FileOutline:
    def include_only(match: re.Match[str]) -> str:
        return match[0] if match[0][0] == '"' and ".td" in match[0] else " "

    text = _OPAQUE.sub(include_only, text)
    includes = _INCLUDE.findall(text)
    options = set() if "#else" in text else set(re.findall(r"#ifdef\s+(\w+)", text))
    macros = set(re.findall(r"#(?:define|ifndef)\s+(\w+)", text))
    text, count = masked(text), 1
    while count:
        text, count = _ARGUMENTS.subn("", text)
    classes, instantiated, has_records = {}, set(), False
    for keyword, name, parents in _HEAD.findall(text):
        if keyword.endswith("class"):
            classes[name.strip()] = re.findall(r"\w+", parents)
        else:
            has_records = True
            instantiated.update(re.findall(r"\w+", parents))
    for name in re.findall(r"\bclass\s+(\w+)", text):
        classes.setdefault(name, [])
    return FileOutline(includes, classes, instantiated, has_records, options, macros)
