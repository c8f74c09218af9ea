"""Finds and reads a configuration file. Nothing in one can name a program to run."""

import os
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple, get_args

from mlir_analyzer.project.rules import ALL, CODES, DEFAULT_RULES, Rules
from mlir_ir.findings import Severity, nearest
from mlir_ir.releases import AUTO, VERSIONS

FILE_NAMES = ("mlir-analyzer.toml", "pyproject.toml")
_KEYS = (
    "mlir-version",
    "dialects",
    "exclude",
    "select",
    "extend-select",
    "ignore",
    "severity",
    "formats",
)
_PROGRAM_KEYS = ("opt", "opt-path", "optPath", "opt_path", "tblgen")


class ConfigurationError(Exception):
    """A configuration or one of its tables cannot be used. The message names the file."""


class Configuration(NamedTuple):
    """`path` is empty for the defaults. `dialects` are the absolute paths of tables.

    `table_patterns` are the paths and globs that were written for them.
    """

    path: str = ""
    dialects: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    rules: Rules = DEFAULT_RULES
    mlir_version: str = AUTO
    formats: tuple[tuple[str, str], ...] = ()
    table_patterns: tuple[str, ...] = ()

    def tables_now(self) -> tuple[str, ...]:
        folder = os.path.dirname(self.path)
        tables = (table for each in self.table_patterns for table in tables_of(folder, each))
        return tuple(dict.fromkeys(tables))


def folders_around(folder: str) -> Iterator[str]:
    """An absolute folder, and then each one that holds it."""
    yield folder
    while folder != (folder := os.path.dirname(folder)):
        yield folder


def configuration_in(folder: str) -> Configuration | None:
    for name in FILE_NAMES:
        path = os.path.join(folder, name)
        if os.path.isfile(path) and (configuration := read_configuration(path)):
            return configuration
    return None


def read_configuration(path: str) -> Configuration | None:
    """None for a `pyproject.toml` that has no section of ours."""
    try:
        with open(path, encoding="utf-8-sig") as file:
            text = file.read()
        shared = os.path.basename(path) == "pyproject.toml"
        if shared and "mlir-analyzer" not in text:
            return None
        import tomllib  # Slow to import.

        data: Any = tomllib.loads(text)
        if shared:
            tools = data.get("tool")
            data = tools.get("mlir-analyzer") if isinstance(tools, dict) else None
        return None if data is None else _configuration(os.path.abspath(path), data)
    except OSError as error:
        raise ConfigurationError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise ConfigurationError(f"{path} is not UTF-8, which TOML must be") from error
    except (ValueError, RecursionError) as error:
        raise ConfigurationError(f"{path}: {error}") from error


def checked_code(code: str) -> str:
    """Raises ValueError for a word that cannot be selected or ignored."""
    if code != ALL and code not in CODES:
        advice = _advice(code, CODES, "`mlir-analyzer explain` lists them")
        raise ValueError(f"`{code}` is not a code; {advice}")
    return code


def _configuration(path: str, data: object) -> Configuration:
    if not isinstance(data, dict):
        raise ValueError("`tool.mlir-analyzer` must be a table")
    for key in data:
        _check_key(key)
    select, extend_select, ignore = (
        frozenset(map(checked_code, _strings(data, key)))
        for key in ("select", "extend-select", "ignore")
    )
    severity = _severities(data.get("severity", {}))
    rules = Rules(select if "select" in data else None, extend_select, ignore, severity)
    exclude, version = _strings(data, "exclude"), _version(data.get("mlir-version", AUTO))
    formats, patterns = _formats(data.get("formats", {})), _strings(data, "dialects")
    configuration = Configuration(path, (), exclude, rules, version, formats, patterns)
    return configuration._replace(dialects=configuration.tables_now())


def _version(value: object) -> str:
    """A release may be written as a number."""
    if str(value) not in VERSIONS:
        raise ValueError(f"`mlir-version` is {value}, but must be one of {', '.join(VERSIONS)}")
    return str(value)


def tables_of(folder: str, entry: str) -> list[str]:
    """The paths that an entry of `dialects` stands for."""
    path = os.path.normpath(os.path.join(folder, entry))
    if not any(mark in entry for mark in "*?[") or os.path.isfile(path):
        return [path]
    from glob import glob

    names = glob(entry, root_dir=folder, recursive=True)
    return sorted(os.path.normpath(os.path.join(folder, name)) for name in names)


def _check_key(key: str) -> None:
    if key in _PROGRAM_KEYS:
        raise ValueError(
            f"`{key}` is not a key, since a configuration file cannot name a program to run;"
            " give it on the command line or in the editor's settings"
        )
    if key == "tool":
        raise ValueError("`tool` is not a key; only a pyproject.toml has [tool.mlir-analyzer]")
    if key not in _KEYS:
        advice = _advice(key, _KEYS, f"the keys are {', '.join(_KEYS)}")
        raise ValueError(f"`{key}` is not a key; {advice}")


def _strings(data: dict[str, Any], key: str) -> tuple[str, ...]:
    value = data.get(key, [])
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise ValueError(f'`{key}` must be a list of strings, as in {key} = ["..."]')
    return tuple(value)


def _formats(table: object) -> tuple[tuple[str, str], ...]:
    example = 'as in formats."toy.*" = "operands attr-dict `:` type(operands)"'
    if not isinstance(table, dict):
        raise ValueError(f"`formats` must be a table, {example}")
    for pattern, syntax in table.items():
        if pattern in _KEYS:
            raise ValueError(f"`{pattern}` is inside the [formats] table; move it above that line")
        if not isinstance(syntax, str):
            raise ValueError(f"`formats.{pattern}` must be a string under a quoted key, {example}")
    return tuple(table.items())


def _severities(table: object) -> dict[str, Severity]:
    if not isinstance(table, dict):
        raise ValueError('`severity` must be a table, as in severity.unused-result = "warning"')
    grades = get_args(Severity)
    for code, grade in table.items():
        if code in _KEYS:
            raise ValueError(f"`{code}` is inside the [severity] table; move it above that line")
        if checked_code(code) == ALL:
            raise ValueError("`severity` takes each code by its name")
        if grade not in grades:
            advice = _advice(str(grade), grades, f"the severities are {', '.join(grades)}")
            raise ValueError(f"`{grade}` is not a severity; {advice}")
    return table


def _advice(word: str, candidates: Collection[str], otherwise: str) -> str:
    match = nearest(word, candidates)
    return f"did you mean `{match}`?" if match else otherwise
