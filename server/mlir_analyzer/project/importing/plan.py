"""Decides what `init` reads, and with which TableGen and MLIR."""

import os
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from mlir_analyzer.project.discovery import SUFFIXES as MLIR_SUFFIXES
from mlir_analyzer.project.discovery import files_in
from mlir_analyzer.project.importing import sources, toolchain
from mlir_analyzer.project.importing.build import COMMANDS, commands_of, find_build
from mlir_analyzer.project.importing.sources import Sources
from mlir_analyzer.project.importing.toolchain import Mlir
from mlir_analyzer.project.upkeep import shown
from mlir_ir.ods.importer.records import TableGenError
from mlir_ir.releases import RELEASES


class ImportPlan(NamedTuple):
    """`upstream` is whether MLIR's own dialects are among `files`. `tests` are the MLIR files."""

    root: Path
    build: Path | None
    tblgen: str
    mlir: Mlir
    upstream: bool
    sources: Sources
    files: set[Path]
    tests: list[Path]

    def description(self) -> list[str]:
        if self.upstream:
            kind = "not a bundled release, so its dialects are imported too"
        elif self.mlir.own:
            kind = "a bundled release"
        else:
            kind = "as installed; if the project has its own, give it with --mlir-include"
        listing = shown(self.build / COMMANDS) if self.build else "a search of the folder"
        return [
            f"TableGen: {self.tblgen}",
            f"MLIR:     {shown(self.mlir.include)} ({kind})",
            f"Files:    {len(self.files)}, from {listing}",
        ]


def make_plan(
    root: Path,
    build: Path | None,
    mlir_include: Path | None,
    includes: Sequence[Path],
    tblgen: str | None,
) -> ImportPlan:
    """What is None is searched for. Raises TableGenError."""
    if build and not (build / COMMANDS).is_file():
        raise TableGenError(
            f"{build} has no {COMMANDS}; configure the project there with CMake,"
            " or leave out --build to search for the .td files"
        )
    build = build or find_build(root)
    commands = commands_of(build) if build else {}
    includes = [folder.resolve() for folder in includes]
    named = list(dict.fromkeys([*includes, *(it for each in commands.values() for it in each)]))
    if tblgen and not shutil.which(tblgen):
        raise TableGenError(f"cannot run {tblgen}: there is no such program")
    tblgen = tblgen or toolchain.find_tblgen(root, build)
    mlir = toolchain.find_mlir(root, mlir_include, named, tblgen)

    found = _own(root, mlir, files_in(str(root), (*sources.SUFFIXES, *MLIR_SUFFIXES)))
    tree = [file for file in found if file.name.endswith(sources.SUFFIXES)]
    tests = [file for file in found if file.name.endswith(MLIR_SUFFIXES)]
    upstream = mlir.own and toolchain.release_of(mlir, named) not in RELEASES
    # A checkout of LLVM keeps what MLIR's files include beside them, and a build what it generates.
    folders = [mlir.include, *includes, mlir.include.parent.parent / "llvm" / "include"]
    folders += [folder for folder in named if (folder / "mlir").is_dir()]
    if mlir_include:
        commands = {file: [mlir.include, *each] for file, each in commands.items()}
    known = Sources(tree, [folder for folder in folders if folder.is_dir()], commands)

    files = set(tree)
    if build:
        built = _own(root, mlir, map(str, commands))
        files = set(_own(root, mlir, {str(it) for each in built for it in known.unit(each).files}))
    if upstream:
        files |= set((mlir.include / "mlir" / "Dialect").rglob("*.td"))
    return ImportPlan(root, build, tblgen, mlir, upstream, known, files, tests)


def _own(root: Path, mlir: Mlir, paths: Iterable[str]) -> list[Path]:
    """Without the files of LLVM, unless that is the project."""
    files = [Path(path).resolve() for path in paths]
    copies = {file.parents[2] for file in files if file.match("mlir/IR/OpBase.td")}
    foreign = [_llvm_around(include) for include in {mlir.include, *copies}]
    foreign = [it / "mlir" / "include" if root.is_relative_to(it) else it for it in foreign]
    prefixes = tuple(os.path.join(folder, "") for folder in foreign)
    return [file for file in files if not str(file).startswith(prefixes)]


def _llvm_around(include: Path) -> Path:
    return include.parent.parent if include.match("mlir/include") else include / "mlir"
