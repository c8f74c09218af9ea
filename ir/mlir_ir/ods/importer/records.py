"""Runs `llvm-tblgen --dump-json` and gives a view of the records that it prints."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mlir_ir.ods.importer.repairs import repaired

_ERROR = re.compile(r"^(.+?):(\d+):(\d+): error: (.*)", re.MULTILINE)
_MOST_REPAIRS = 200


class TableGenError(Exception):
    """TableGen could not be run, or it rejected its input. The message says what to do."""


class Omission(NamedTuple):
    """Something that was cut from a file so that TableGen would take the rest."""

    file: Path
    line: int
    cause: str
    forgets_ops: bool


class Record:
    """One `def`. Its fields are read by subscript, and one that is missing or unset is None."""

    def __init__(self, records: Records, fields: dict[str, Any]) -> None:
        self.records = records
        self._fields = fields
        self.name: str = fields["!name"]

    def __getitem__(self, field: str) -> Any:
        return self._resolved(self._fields.get(field))

    def is_a(self, *classes: str) -> bool:
        return any(name in self._fields["!superclasses"] for name in classes)

    def text(self, field: str) -> str:
        """A string field with its white space collapsed."""
        return " ".join((self[field] or "").split())

    def place(self) -> tuple[str, int]:
        """The file and line of the record. TableGen gives only the file's last component."""
        name, _, line = (self["!locs"] or [":0"])[-1].rpartition(":")
        return self.records.file_of(self.name, name), int(line)

    def _resolved(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._resolved(each) for each in value]
        if not isinstance(value, dict):
            return value
        if value["kind"] == "dag":
            return [(self._resolved(each), name) for each, name in value["args"]]
        return self.records.named(value["def"]) if value["kind"] == "def" else None


class Records:
    """Every record of one run, and the files that they came from, the main one first."""

    def __init__(
        self, dump: dict[str, Any], files: Sequence[Path], gaps: Sequence[Omission]
    ) -> None:
        self._dump = dump
        self.files = files
        self.gaps = gaps
        self._named: dict[str, list[Path]] = {}
        for file in files:
            self._named.setdefault(file.name, []).append(file)
        self._defined: dict[Path, set[str]] = {}

    def file_of(self, record: str, name: str) -> str:
        files = self._named.get(name, [])
        if len(files) > 1:
            files = [file for file in files if record in self._defined_in(file)] or files
        return str(files[0]) if files else name

    def _defined_in(self, file: Path) -> set[str]:
        if file not in self._defined:
            text = file.read_text(errors="replace")
            self._defined[file] = set(re.findall(r"\bdef\s+(\w+)", text))
        return self._defined[file]

    def named(self, name: str) -> Record:
        return Record(self, self._dump[name])

    def of_class(self, name: str) -> Iterator[Record]:
        return map(self.named, self._dump["!instanceof"].get(name, ()))

    def defines(self, name: str) -> bool:
        return name in self._dump


def read_records(
    file: Path,
    includes: Sequence[Path],
    tblgen: str,
    tolerant: bool = False,
    macros: Sequence[str] = (),
) -> Records:
    """If `tolerant`, what uses something missing is cut out, and listed in the result's `gaps`."""
    if not file.is_file():
        raise TableGenError(f"{file} is not a file")
    file = file.resolve()
    folders = [folder.resolve() for folder in (*includes, file.parent)]
    with tempfile.TemporaryDirectory() as scratch:
        run, gaps = _Run(tblgen, file, folders, Path(scratch).resolve(), macros), list[Omission]()
        first_log = log = run.attempt()
        while log is not None:
            gap = run.repair(log) if tolerant and len(gaps) < _MOST_REPAIRS else None
            if gap is None:
                raise TableGenError(_failure(tblgen, first_log or ""))
            gaps.append(gap)
            log = run.attempt()
        return Records(run.dump(), run.files(), gaps)


class _Run:
    """TableGen on one file. Repaired copies of files are in a folder that is searched first."""

    def __init__(
        self, tblgen: str, file: Path, folders: list[Path], scratch: Path, macros: Sequence[str]
    ) -> None:
        self._macros = macros
        self._tblgen, self._file, self._folders, self._scratch = tblgen, file, folders, scratch
        self._originals: dict[Path, Path] = {}
        self._main = file

    def attempt(self) -> str | None:
        """What TableGen complains of, if it fails."""
        program = os.path.abspath(shutil.which(self._tblgen) or self._tblgen)
        command = [program, "--dump-json", str(self._main), "-o", "records.json", "-d", "records.d"]
        command += [f"-I{folder}" for folder in (self._scratch / "copies", *self._folders)]
        command += [f"-D{macro}" for macro in self._macros]
        try:
            # TableGen looks for an include in its working folder first.
            run = subprocess.run(
                command, capture_output=True, text=True, errors="replace", cwd=self._scratch
            )
        except OSError as error:
            raise TableGenError(f"cannot run {self._tblgen}: {error.strerror}") from error
        done = not run.returncode and (self._scratch / "records.json").is_file()
        return None if done else run.stderr

    def repair(self, log: str) -> Omission | None:
        error = _ERROR.search(log)
        if error is None or not Path(error[1]).is_file():
            return None
        path, line, cause = Path(error[1]), int(error[2]), error[4]
        text = path.read_text(encoding="utf-8", errors="replace")
        repair = repaired(text, line, int(error[3]), cause)
        original = self._originals.get(path, path)
        # An include can name it by its path from any of the folders.
        names = [original.relative_to(it) for it in self._folders if original.is_relative_to(it)]
        # An error in MLIR's core means that this TableGen does not suit it.
        if repair is None or original.match("mlir/IR/*") or ".." in original.parts:
            return None
        for name in names:
            copy = self._scratch / "copies" / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(repair.text, encoding="utf-8")
            self._originals[copy] = original
            if original == self._file:
                self._main = copy
        return Omission(original.resolve(), line, cause, repair.forgets_ops)

    def dump(self) -> Any:
        return json.loads((self._scratch / "records.json").read_bytes())

    def files(self) -> list[Path]:
        """TableGen does not escape the spaces in its make rule, but every path is absolute."""
        rule = (self._scratch / "records.d").read_text(errors="surrogateescape")
        paths = map(Path, re.split(r" (?=/|[A-Za-z]:[/\\])", rule.strip())[1:])
        return [self._file, *(self._originals.get(path, path).resolve() for path in paths)]


def _failure(program: str, log: str) -> str:
    errors = [line for line in log.splitlines() if "error" in line] or log.splitlines()
    message = f"{program} failed" + (f": {errors[0]}" if errors else "")
    if "could not find include file" in log.lower():
        message += "; add the folder that holds it with -I (MLIR's is `llvm-config --includedir`)"
    elif "/mlir/IR/" in message:
        message += "; if it is not from the same LLVM as these includes, choose one with --tblgen"
    return message
