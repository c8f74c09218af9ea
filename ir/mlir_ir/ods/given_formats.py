"""The formats that a project gives to ops and directives whose syntax is written in C++."""

import fnmatch
import re
from collections.abc import Mapping
from typing import Final

from mlir_ir.findings import UnreadableError
from mlir_ir.model.definitions import OpDef
from mlir_ir.ods.format.grammar import parse_format
from mlir_ir.ods.imported import ImportedTables

DIRECTIVE_KEY: Final = re.compile(r"(?:(\w+)\.)?custom<(\w+)>")
_DIRECTIVE: Final = re.compile(
    r"custom\s*<\s*(\w+)\s*>\s*\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)"
)
_ARGUMENT: Final = re.compile(r'(?:"[^"]*"|[^,])+')
# Syntax that many dialects share and that no format can spell. No C++ name has a hyphen.
_SHORTHANDS: Final = {
    r"\bfunction-syntax\b": "custom<function-syntax>(regions)",
    r"\bvisibility\(": "custom<symbol-visibility>(",
    r"\bsized-types\(": "custom<sized-types>(",
}


def give_format(op: OpDef, formats: Mapping[str, str]) -> bool:
    """Changes a definition that has not been used yet, if a format fits it, and says so."""
    if op.hand_written:
        pattern = _pattern_for(op.name, formats)
        syntax = _for_op(op, formats[pattern], pattern == op.name) if pattern else ""
    else:
        syntax = op.format or ""
    syntax = _DIRECTIVE.sub(lambda match: _for_directive(op, match, formats), syntax)
    if not syntax or syntax == op.format or not _is_well_formed(op, syntax):
        return False
    op.format, op.hand_written = syntax, False
    return True


def unused_formats(tables: ImportedTables, formats: Mapping[str, str]) -> list[str]:
    """The patterns that change no op. An empty format is meant to change none."""

    def is_used(pattern: str) -> bool:
        directive = DIRECTIVE_KEY.fullmatch(pattern)
        ops = f"{directive[1] or '*'}.*" if directive else pattern
        for dialect in fnmatch.filter(tables.paths, ops.partition(".")[0]):
            table = tables.get(dialect)
            for name in fnmatch.filter(table.names("ops"), ops) if table else ():
                if (
                    table
                    and (op := table.op(name))
                    and give_format(op, {pattern: formats[pattern]})
                ):
                    return True
        return False

    return [pattern for pattern, syntax in formats.items() if syntax and not is_used(pattern)]


def directives_in(syntax: str) -> list[tuple[str, list[str]]]:
    """The name and the arguments of each `custom<...>`."""
    return [(match[1], _arguments(match[2])) for match in _DIRECTIVE.finditer(syntax)]


def _arguments(text: str) -> list[str]:
    return [each.strip() for each in _ARGUMENT.findall(text)]


def _pattern_for(name: str, formats: Mapping[str, str]) -> str:
    """The op's own name, or else the longest pattern that matches it."""
    if name in formats:
        return name
    return max((each for each in formats if fnmatch.fnmatchcase(name, each)), key=len, default="")


def _for_op(op: OpDef, syntax: str, named: bool) -> str:
    """Empty if the op has something that the format has no place for."""
    if not syntax:
        return ""
    words = set(re.findall(r"\$?[\w-]+", re.sub(r"`[^`]*`", " ", syntax)))
    if "function-syntax" in words:
        is_function = op.attribute("function_type") and len(op.regions) == 1
        return _expanded(syntax) if is_function and not op.operands and not op.results else ""
    groups = {"operands": op.operands, "regions": op.regions, "successors": op.successors}
    needed = [field for word, fields in groups.items() if word not in words for field in fields]
    if not named:
        needed += [field for field in op.attributes if field.arity == "one"]
    if any(f"${field.name}" not in words for field in needed):
        return ""
    if not op.operands:
        syntax = re.sub(r"type\(operands\)\s*`->`", "", syntax)
    if not op.results:
        syntax = re.sub(r"`->`\s*type\(results\)", "", syntax)
    return _expanded(syntax)


def _for_directive(op: OpDef, match: re.Match[str], formats: Mapping[str, str]) -> str:
    key = f"custom<{match[1]}>"
    syntax = formats.get(f"{op.name.partition('.')[0]}.{key}", formats.get(key))
    if not syntax:
        return match[0]
    arguments = _arguments(match[2])
    try:
        return _expanded(re.sub(r"\$(-?\d+)", lambda number: arguments[int(number[1])], syntax))
    except IndexError:
        return match[0]


def _expanded(syntax: str) -> str:
    for shorthand, directive in _SHORTHANDS.items():
        syntax = re.sub(shorthand, directive, syntax)
    return syntax


def _is_well_formed(op: OpDef, syntax: str) -> bool:
    try:
        parse_format(op, syntax)
    except UnreadableError:
        return False
    return True
