"""Finds TableGen and MLIR's `.td` files. No program is run that a checkout ships or names."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from mlir_ir.ods.importer.records import TableGenError

_MARKER = "mlir/IR/OpBase.td"
# Where projects keep LLVM, as a submodule or through Bazel.
_CHECKOUTS = ("", "*/", "*/*/", "bazel-*/external/*llvm-project/")
_VERSION_FILES = ("llvm/Config/llvm-config.h", "../../cmake/Modules/LLVMVersion.cmake")


class Mlir(NamedTuple):
    """`own` is whether the project is built with it, and it is not merely installed here."""

    include: Path
    own: bool


def find_tblgen(root: Path | None = None, build: Path | None = None) -> str:
    """The newest on PATH, since the plain name is often a system's, too old for MLIR's files."""
    if programs := _installed(root):
        return programs[0]
    message = "llvm-tblgen is not on PATH; install LLVM's tools, or give its path with --tblgen"
    places = [str(build / "bin"), str(build / "llvm-project" / "bin")] if build else []
    if shipped := shutil.which("llvm-tblgen", path=os.pathsep.join([*places, *os.get_exec_path()])):
        message += f". There is {shipped}, but a project's own programs are run only if named"
    raise TableGenError(message)


def _installed(root: Path | None) -> list[str]:
    """The newest first. A relative entry of PATH, or one in the project, would let it choose."""
    folders = [Path(each) for each in os.get_exec_path() if os.path.isabs(each)]
    paths = [
        path
        for folder in folders
        for path in sorted(folder.glob("llvm-tblgen*"))
        if re.fullmatch(r"llvm-tblgen(-[\d.]+)?(\.exe)?", path.name) and shutil.which(path)
        if not _is_in_project(folder, root) and not _is_in_project(path, root)
    ]
    programs: dict[Path, str] = {}
    for path in paths:
        programs.setdefault(path.resolve(), str(path))
    return sorted(programs.values(), key=_major_version, reverse=True)


def _is_in_project(path: Path, root: Path | None) -> bool:
    # Neither of these is a checkout, and all that is installed lies beneath them.
    if root is None or root in (Path(root.anchor), Path.home()):
        return False
    return path.resolve().is_relative_to(root)


def _major_version(program: str) -> int:
    match = re.search(r"version (\d+)", _printed(program, "--version"))
    return int(match[1]) if match else 0


def _printed(*command: str) -> str:
    try:
        return os.fsdecode(subprocess.run(command, capture_output=True).stdout)
    except OSError:
        return ""


def find_mlir(root: Path, given: Path | None, folders: Iterable[Path], tblgen: str) -> Mlir:
    """`folders` are the include folders that a build or the user has named."""
    if given:
        for folder in (given, given / "include", given / "mlir" / "include"):
            if holds_mlir(folder):
                return Mlir(folder.resolve(), True)
        raise TableGenError(f"{given} is not MLIR's include folder, which holds {_MARKER}")
    checkouts = (it for each in _CHECKOUTS for it in sorted(root.glob(f"{each}mlir/include")))
    for own, candidates in (
        (True, folders),
        (True, checkouts),
        (False, _installations(root, tblgen)),
    ):
        if found := next(filter(holds_mlir, candidates), None):
            return Mlir(found.resolve(), own)
    raise TableGenError(
        "MLIR's .td files were not found; check out the project's LLVM or install MLIR's headers,"
        f" and give the folder that holds {_MARKER} with --mlir-include"
    )


def holds_mlir(folder: Path) -> bool:
    return os.path.isfile(folder / _MARKER)


def _installations(root: Path, tblgen: str) -> Iterator[Path]:
    """The include folders of this TableGen's LLVM, and then of the others on PATH."""
    installed = _installed(root)
    for program in dict.fromkeys([shutil.which(tblgen) or tblgen, *installed]):
        path = Path(program)
        yield path.resolve().parent.parent / "include"
        config = path.with_name(path.name.replace("llvm-tblgen", "llvm-config"))
        if program in installed and not _is_in_project(config, root):
            yield from map(Path, _printed(str(config), "--includedir").splitlines())


def release_of(mlir: Mlir, folders: Iterable[Path]) -> str | None:
    """The major version, or None for a revision between releases."""
    for file in (folder / name for folder in (mlir.include, *folders) for name in _VERSION_FILES):
        if os.path.isfile(file):
            text = file.read_text(errors="replace")
            major, minor = (re.search(rf"_{it} (\d+)", text) for it in ("MAJOR", "MINOR"))
            # A release's branch starts at minor version 1.
            return major[1] if major and minor and minor[1] != "0" else None
    # Debian has MLIR's headers in a package of their own, under /usr/lib/llvm-N.
    packaged = re.fullmatch(r"llvm-(\d+)", mlir.include.parent.name)
    return packaged[1] if packaged else None
