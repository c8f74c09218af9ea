"""What a set of `.td` files include and define, as far as their text shows."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mlir_ir.ods.importer.outline import FileOutline, outline
from mlir_ir.ods.seal import fingerprint

SUFFIXES = (".td", ".td.inc")
# The classes whose records go into a table.
_WANTED = frozenset({"Dialect", "Op", "AttrOrTypeDef", "EnumInfo"})
_REWRITING = frozenset({"Pat", "Pattern", "NativeCodeCall", "Constraint"})


class Unit(NamedTuple):
    """A file as TableGen is run on it. `files` are all that it includes, and itself.

    `macros` are those that a build may define to get more of the files, such as ops for tests.
    """

    file: Path
    includes: tuple[Path, ...]
    files: frozenset[Path]
    macros: tuple[str, ...]


class Sources:
    """`folders` are searched for every file's includes, after those that `commands` gives it.

    An include that is in none of them is taken to be the nearest of `files` with that name.
    """

    def __init__(
        self,
        files: Iterable[Path],
        folders: Sequence[Path],
        commands: Mapping[Path, Sequence[Path]],
    ) -> None:
        self._folders = folders
        self._commands = commands
        self._by_name: dict[str, list[Path]] = {}
        for file in files:
            self._by_name.setdefault(file.name, []).append(file)
        self.unit = cache(self._unit)
        self.read = cache(_read)
        self._find = cache(_find)

    def _unit(self, file: Path) -> Unit:
        folders = list(dict.fromkeys([*self._commands.get(file, ()), file.parent, *self._folders]))
        files, unread = {file}, [file]
        while unread:
            includer = unread.pop()
            for name in self.read(includer)[0].includes:
                found = next(filter(None, (self._find(it, name) for it in folders)), None)
                if not found and (folder := self._folder_of(name, includer)):
                    folders.append(folder)
                    found = self._find(folder, name)
                if found and found not in files:
                    files.add(found)
                    unread.append(found)
        outlines = [self.read(each)[0] for each in files]
        options = {name for each in outlines for name in each.options}
        macros = sorted(options.difference(*(each.macros for each in outlines)))
        return Unit(file, tuple(folders), frozenset(files), tuple(macros))

    def _folder_of(self, name: str, includer: Path) -> Path | None:
        if self._find(includer.parent, name):
            return includer.parent
        parts = Path(name).parts
        files = [it for it in self._by_name.get(parts[-1], ()) if it.parts[-len(parts) :] == parts]
        nearest = max(files, key=lambda file: nearness(file, includer), default=None)
        return nearest and nearest.parents[len(parts) - 1]

    def defining(self, unit: Unit) -> set[Path]:
        """Those of a unit's files that may define a dialect, or its ops, types or attributes."""
        if not any(file.name in ("DialectBase.td", "OpBase.td") for file in unit.files):
            return set()
        parents: dict[str, list[str]] = {}
        for file in unit.files:
            parents |= self.read(file)[0].classes
        verdicts = dict.fromkeys(_WANTED, True) | dict.fromkeys(_REWRITING, False)

        def wanted(name: str) -> bool:
            if name not in verdicts:
                verdicts[name] = False
                # A class that no file has may be anything.
                verdicts[name] = name not in parents or any(map(wanted, parents[name]))
            return verdicts[name]

        return {file for file in unit.files if any(map(wanted, self.read(file)[0].instantiated))}

    def only_includes(self, file: Path) -> bool:
        return not self.read(file)[0].has_records

    def fingerprints(self, unit: Unit) -> list[str]:
        return sorted(f"{file} {self.read(file)[1]}" for file in unit.files)


def nearness(one: Path, other: Path) -> int:
    """How many folders two paths share."""
    return sum(map(other.is_relative_to, one.parents))


def _find(folder: Path, name: str) -> Path | None:
    path = os.path.join(folder, name)
    return Path(os.path.realpath(path)) if os.path.isfile(path) else None


def _read(file: Path) -> tuple[FileOutline, str]:
    try:
        data = file.read_bytes()
    except OSError:
        data = b""
    return outline(data.decode("utf-8-sig", "replace")), fingerprint(data)
