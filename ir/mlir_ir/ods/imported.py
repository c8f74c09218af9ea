"""A project's tables, of which one that is sealed is parsed only when it is first used."""

import json
import os
from collections.abc import Iterable, Iterator

from mlir_ir.ods.seal import Seal, fingerprint, seal_of
from mlir_ir.ods.table import FORMAT_VERSION, Table


class ImportedTables:
    """Of two tables of one dialect, the later holds. Raises TableError for any that is unfit."""

    def __init__(self, paths: Iterable[str | os.PathLike[str]]) -> None:
        self.paths: dict[str, str] = {}
        self._seals: dict[str, Seal] = {}
        # A file's bytes are kept, since it may be half written by the time that they are needed.
        self._tables: dict[str, Table | bytes] = {}
        for path in [os.fspath(each) for each in paths]:
            data = _contents(path)
            seal = seal_of(data)
            if seal and seal.format == FORMAT_VERSION:
                self._seals[path] = seal
                self.paths[seal.dialect], self._tables[seal.dialect] = path, data
            else:
                table = Table(path)
                table.validate()
                self.paths[table.dialect], self._tables[table.dialect] = path, table

    def __contains__(self, dialect: str) -> bool:
        return dialect in self.paths

    def get(self, dialect: str) -> Table | None:
        table = self._tables.get(dialect)
        if isinstance(table, bytes):
            table = self._tables[dialect] = Table(self.paths[dialect], json.loads(table))
        return table

    def outdated(self) -> Iterator[tuple[str, str]]:
        """Each table with a `.td` file that has changed since, and that file."""
        known: dict[str, str] = {}
        for path in self.paths.values():
            folder = os.path.dirname(os.path.realpath(path))
            for name, then in self._seals[path].inputs.items() if path in self._seals else ():
                file = os.path.normpath(os.path.join(folder, name))
                if file not in known:
                    known[file] = fingerprint(_contents(file)) if os.path.isfile(file) else ""
                if known[file] and known[file] != then:
                    yield path, file
                    break


def _contents(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""
