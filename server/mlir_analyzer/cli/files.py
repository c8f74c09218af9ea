"""Reads and writes users' files, keeping every byte."""

import errno
import os
from collections.abc import Callable, Sequence
from typing import BinaryIO, NamedTuple

from mlir_analyzer.cli import signals
from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.features.diagnostics.contents import HEAD, is_bytecode, why_not_text
from mlir_analyzer.project.discovery import discover
from mlir_analyzer.project.projects import Projects
from mlir_ir.limits import FILE_LIMIT, MAX_FILE_BYTES

STDIN = "-"
PATHS_HELP = "a file, a folder, or - for stdin; the working folder by default"
_BOM = "\ufeff"
_CHUNK = 2**20


class File(NamedTuple):
    """`text` is without the byte order mark. Bytes that are not UTF-8 are lone surrogates."""

    path: str
    text: str
    bom: str
    # Whether the text was printed from bytecode, so that it cannot be written back.
    printed: bool = False

    def encoded(self, text: str) -> bytes:
        """The bytes of this file with another text."""
        return (self.bom + text).encode(errors="surrogateescape")


def listed(paths: Sequence[str], projects: Projects, force_exclude: bool) -> list[str]:
    """The files that the paths on a command line stand for."""
    named = [path for path in paths if path != STDIN]
    return [STDIN] * (STDIN in paths) + discover(named, projects, force_exclude)


def read(path: str, print_bytecode: Callable[[bytes], str] | None = None) -> File:
    try:
        with open(0 if path == STDIN else path, "rb", closefd=path != STDIN) as file:
            data = _within_limit(path, file)
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    text = data.decode(errors="surrogateescape")
    if print_bytecode and is_bytecode(text[:HEAD]):
        return File(path, print_bytecode(bytes(data)), "", printed=True)
    if reason := why_not_text(text[:HEAD]):
        raise CommandError(f"cannot read {path}: {reason}")
    return File(path, text.removeprefix(_BOM), _BOM if text.startswith(_BOM) else "")


def _within_limit(path: str, file: BinaryIO) -> bytearray:
    """A file's size is known beforehand, but a pipe's is not."""
    data, size = bytearray(), os.fstat(file.fileno()).st_size
    while size <= MAX_FILE_BYTES and (chunk := file.read(_CHUNK)):
        data += chunk
        size = len(data)
    if size > MAX_FILE_BYTES:
        raise CommandError(f"cannot read {path}: it is larger than {FILE_LIMIT}")
    return data


def save(file: File, text: str) -> bytes:
    """Rewrites a file if its text has changed. For standard input it gives the bytes to print."""
    if file.path == STDIN:
        return file.encoded(text)
    if text != file.text:
        replace(file, text)
    return b""


def replace(file: File, text: str) -> None:
    """Writes a file, keeping its owner, its permissions and every link to it."""
    target, data = os.path.realpath(file.path), file.encoded(text)
    # Renaming would replace a device or a pipe, and would not heed a file's being read-only.
    if os.path.exists(target) and not (os.path.isfile(target) and os.access(target, os.W_OK)):
        raise CommandError(f"cannot write {file.path}: it is read-only, or not a regular file")
    try:
        with signals.held():
            if not _swapped(target, data):
                _overwrite(target, data)
    except OSError as error:
        raise CommandError(f"cannot write {file.path}: {error.strerror}") from error


def _swapped(target: str, data: bytes) -> bool:
    """Swaps in a new file in one step, if that can be the same but for its text."""
    import shutil
    import tempfile

    old = os.stat(target) if os.path.exists(target) else None
    if old and old.st_nlink > 1:
        return False
    try:
        with tempfile.TemporaryDirectory(prefix=".mlir-", dir=os.path.dirname(target)) as folder:
            with open(os.path.join(folder, "new"), "wb") as new:
                new.write(data)
                new.flush()
                os.fsync(new.fileno())
            if old:
                if hasattr(os, "chown"):
                    os.chown(new.name, old.st_uid, old.st_gid)
                shutil.copystat(target, new.name)
                os.utime(new.name)
            os.replace(new.name, target)
    except OSError as error:
        # The owner is not ours to give, the folder is read-only, or the file is a mount point.
        if old and error.errno in (errno.EPERM, errno.EACCES, errno.EINVAL, errno.EBUSY):
            return False
        raise
    return True


def _overwrite(target: str, data: bytes) -> None:
    """Takes any more room first, so that a full disk leaves the old text whole."""
    size = os.path.getsize(target)
    try:
        with open(target, "ab") as file:
            file.write(data[size:])
    except OSError:
        os.truncate(target, size)
        raise
    with open(target, "r+b") as file:
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())
