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
from typing import Any


class TableGenError(Exception):
    """TableGen could not be run, or it rejected its input. The message says what to do."""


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
        files = [file for file in self.records.files if file.name == name]
        if len(files) > 1:
            files = [f for f in files if self.name in f.read_text(errors="replace")] or files
        return str(files[0].resolve()) if files else name, int(line)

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

    def __init__(self, dump: dict[str, Any], files: Sequence[Path]) -> None:
        self._dump = dump
        self.files = files

    def named(self, name: str) -> Record:
        return Record(self, self._dump[name])

    def of_class(self, name: str) -> Iterator[Record]:
        return map(self.named, self._dump["!instanceof"].get(name, ()))

    def defines(self, name: str) -> bool:
        return name in self._dump


def find_tblgen() -> str:
    """The newest on PATH, since the plain name is often a system's, too old for MLIR's files."""
    paths = (path for folder in os.get_exec_path() for path in Path(folder).glob("llvm-tblgen-*"))
    names = ["llvm-tblgen", *sorted({path.name for path in paths})]
    programs = [found for name in names if (found := shutil.which(name))]
    if not programs:
        raise TableGenError(
            "llvm-tblgen is not on PATH; install LLVM's tools, or give its path with --tblgen"
        )
    return max(programs, key=_major_version)


def _major_version(program: str) -> int:
    try:
        printed = subprocess.run([program, "--version"], capture_output=True).stdout
    except OSError:
        return 0
    match = re.search(rb"version (\d+)", printed)
    return int(match[1]) if match else 0


def read_records(file: Path, includes: Sequence[Path], tblgen: str | None = None) -> Records:
    if not file.is_file():
        raise TableGenError(f"{file} is not a file")
    program, file = tblgen or find_tblgen(), file.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        output, depends = Path(scratch, "records.json"), Path(scratch, "records.d")
        command = [program, "--dump-json", str(file), "-o", str(output), "-d", str(depends)]
        command += [f"-I{folder.resolve()}" for folder in (*includes, file.parent)]
        try:
            run = subprocess.run(command, capture_output=True, text=True, errors="replace")
        except OSError as error:
            raise TableGenError(f"cannot run {program}: {error.strerror}") from error
        if run.returncode or not output.is_file():
            raise TableGenError(_failure(program, run.stderr))
        return Records(json.loads(output.read_bytes()), [file, *_included(depends.read_text())])


def _failure(program: str, log: str) -> str:
    errors = [line for line in log.splitlines() if "error" in line] or log.splitlines()
    message = f"{program} failed" + (f": {errors[0]}" if errors else "")
    if "could not find include file" in log.lower():
        message += "; add the folder that holds it with -I (MLIR's is `llvm-config --includedir`)"
    elif "/mlir/IR/" in message:
        message += "; if it is not from the same LLVM as these includes, choose one with --tblgen"
    return message


def _included(rule: str) -> list[Path]:
    """The files in a make rule. TableGen does not escape spaces, but every path is absolute."""
    return [Path(f"{path.strip()}.td") for path in rule.partition(": ")[2].split(".td")[:-1]]
