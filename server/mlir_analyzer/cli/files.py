"""Reads and writes users' files, keeping every byte."""

import os
import sys
from typing import NamedTuple

from mlir_analyzer.cli.errors import CommandError

STDIN = "-"
_BOM = "\ufeff"


class File(NamedTuple):
    """`text` is without the byte order mark. Bytes that are not UTF-8 are lone surrogates."""

    path: str
    text: str
    bom: str

    def encoded(self, text: str) -> bytes:
        """The bytes of this file with another text."""
        return (self.bom + text).encode(errors="surrogateescape")


def read(path: str) -> File:
    try:
        with open(
            sys.stdin.fileno() if path == STDIN else path, "rb", closefd=path != STDIN
        ) as file:
            text = file.read().decode(errors="surrogateescape")
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    return File(path, text.removeprefix(_BOM), _BOM if text.startswith(_BOM) else "")


def replace(file: File, text: str) -> None:
    """Rewrites a file atomically, keeping its permissions and any symbolic link to it."""
    import shutil
    import tempfile

    target = os.path.realpath(file.path)
    try:
        with tempfile.TemporaryDirectory(prefix=".mlir-", dir=os.path.dirname(target)) as folder:
            with open(os.path.join(folder, "new"), "wb") as new:
                new.write(file.encoded(text))
                new.flush()
                os.fsync(new.fileno())
            shutil.copymode(target, new.name)
            os.replace(new.name, target)
    except OSError as error:
        raise CommandError(f"cannot write {file.path}: {error.strerror}") from error
