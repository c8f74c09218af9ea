"""The findings that a project has recorded, so that `check` reports only new ones."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from mlir_analyzer.cli import files, terminal
from mlir_analyzer.cli.checker import CheckedFile
from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.cli.paths import located, root_for
from mlir_analyzer.cli.reports import Report, digest
from mlir_analyzer.project.configuration import folders_around
from mlir_ir.findings import counted

FILE_NAME = "mlir-analyzer-baseline.json"
FORMAT = 1
# These say that a file was not checked, so they would stand for any finding in it.
_NEVER_RECORDED = ("internal-error", "opt-failure")


class _Entry(NamedTuple):
    """`text` and `above` are digests of a report's."""

    code: str
    text: str
    above: str


# By each file's path from the baseline's folder.
_Entries = dict[str, list[_Entry]]


class Baselines:
    """Each file has the nearest baseline above it. Raises CommandError for a bad one."""

    def __init__(self, paths: Iterable[str]) -> None:
        nearest = cache(_nearest)
        self._folder_of = {path: nearest(os.path.dirname(located(path))) for path in paths}
        self._entries = {folder: _read(folder) for folder in {*self._folder_of.values()} if folder}

    def without_known(self, path: str, outcome: CheckedFile) -> CheckedFile:
        folder = self._folder_of.get(path)
        if folder is None:
            return outcome
        new = _new(outcome.reports, self._entries[folder].get(_key(path, folder), []))
        return outcome._replace(reports=new, known=len(outcome.reports) - len(new))

    def record(self, outcomes: Sequence[CheckedFile]) -> None:
        """Replaces the entries of the files that were checked, and keeps those of the others."""
        for outcome in outcomes:
            if outcome.failure:
                continue
            path = outcome.path
            folder = self._folder_of[path] or root_for(path) or os.path.dirname(located(path))
            self._folder_of[path] = folder
            entries = [_entry(each) for each in outcome.reports if _is_recordable(each)]
            self._entries.setdefault(folder, {})[_key(path, folder)] = entries
        for folder, entries_by_file in self._entries.items():
            _write(folder, entries_by_file)


def _new(reports: Sequence[Report], recorded: list[_Entry]) -> tuple[Report, ...]:
    """An entry stands for one report. Among equal lines, the line above tells which is new."""
    left = {index: _entry(each) for index, each in enumerate(reports) if _is_recordable(each)}
    unused, known = Counter(recorded), set()
    for index, entry in left.items():
        if unused[entry]:
            unused[entry] -= 1
            known.add(index)
    moved = Counter((entry.code, entry.text) for entry in unused.elements())
    for index, entry in left.items():
        if index not in known and moved[entry.code, entry.text]:
            moved[entry.code, entry.text] -= 1
            known.add(index)
    return tuple(each for index, each in enumerate(reports) if index not in known)


def _is_recordable(report: Report) -> bool:
    return not report.expected and report.code not in _NEVER_RECORDED


def _entry(report: Report) -> _Entry:
    return _Entry(report.code, digest(report.text), digest(report.above))


def _key(path: str, folder: str) -> str:
    return os.path.relpath(located(path), folder).replace(os.sep, "/")


def _nearest(folder: str) -> str | None:
    found = (it for it in folders_around(folder) if os.path.isfile(os.path.join(it, FILE_NAME)))
    return next(found, None)


def _read(folder: str) -> _Entries:
    import json

    path = os.path.join(folder, FILE_NAME)
    try:
        data = json.loads(files.read(path).text)
        if data["format"] != FORMAT:
            found = f"{path} has format {data['format']}"
            raise CommandError(f"{found}, but this mlir-analyzer reads format {FORMAT}; upgrade it")
        return {
            name: [_Entry(*entry.split(" ")) for entry in entries]
            for name, entries in data["files"].items()
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = error if isinstance(error, ValueError) else "it does not have a baseline's fields"
        advice = "repair it, or delete it and run `check --add-baseline`"
        raise CommandError(f"cannot read {path}: {cause}; {advice}") from error


def _write(folder: str, entries: _Entries) -> None:
    import json

    kept = {
        name: sorted(" ".join(entry) for entry in entries[name])
        for name in sorted(entries)
        if entries[name] and os.path.exists(os.path.join(folder, name))
    }
    path = os.path.join(folder, FILE_NAME)
    text = json.dumps({"format": FORMAT, "files": kept}, indent=2) + "\n"
    files.replace(files.File(path, "", ""), text)
    count = counted(sum(map(len, kept.values())), "finding")
    terminal.remark(f"Recorded {count} in {os.path.relpath(path)}.")
