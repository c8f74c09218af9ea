"""Adds to a configuration, keeping all that it says and how it is written."""

import re
from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

_FORMATS_COMMENT = "# Syntax that is written in C++, as the project's tests show it."
# tomlkit puts a new key after the comments that introduce the next table.
_MISPLACED = re.compile(r"^((?:#.*\n)+)(dialects = .*\n)\n?(?=\[)", re.MULTILINE)


def extended(text: str, shared: bool, dialects: str | None, formats: Mapping[str, str]) -> str:
    """With one more entry under `dialects`, and more `formats`. A pyproject.toml is `shared`."""
    if "\r\n" in text and text.count("\n") == text.count("\r\n"):
        return extended(text.replace("\r\n", "\n"), shared, dialects, formats).replace("\n", "\r\n")
    document: Any = tomlkit.parse(text)
    settings = document["tool"]["mlir-analyzer"] if shared else document
    new_key = bool(dialects) and "dialects" not in settings
    if new_key:
        settings["dialects"] = [dialects]
    elif dialects:
        settings["dialects"].append(dialects)

    ending = ""
    if formats and "formats" in settings:
        settings["formats"].update(formats)
    elif formats and isinstance(settings, InlineTable):
        settings["formats"] = formats
    elif formats:
        heading = "[tool.mlir-analyzer.formats]" if shared else "[formats]"
        ending = f"\n{_FORMATS_COMMENT}\n{heading}\n{tomlkit.dumps(formats)}"
    text = tomlkit.dumps(document)
    if new_key:
        text = _MISPLACED.sub(r"\2\n\1", text)
    if ending and not text.endswith("\n"):
        text += "\n"
    return text + ending
