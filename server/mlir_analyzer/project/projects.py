"""The configuration and the dialects that apply to each file."""

import os
from collections.abc import Iterable
from functools import cached_property

from mlir_analyzer.project.configuration import (
    FILE_NAMES,
    Configuration,
    ConfigurationError,
    configuration_in,
    read_configuration,
)
from mlir_analyzer.project.patterns import PathPatterns
from mlir_ir.ods.imported import ImportedTables
from mlir_ir.ods.registry import Dialects, bundled
from mlir_ir.ods.table import TableError

_Stamp = tuple[int, int, int, int] | None


class Project:
    def __init__(self, configuration: Configuration, version: str | None = None) -> None:
        self.configuration = configuration
        self._version = version or configuration.mlir_version

    @cached_property
    def dialects(self) -> Dialects:
        """Raises ConfigurationError."""
        if not self.configuration.dialects:
            return bundled(self._version)
        return Dialects(self.tables, self._version, dict(self.configuration.formats))

    @cached_property
    def tables(self) -> ImportedTables:
        """Raises ConfigurationError."""
        try:
            return ImportedTables(self.configuration.dialects)
        except TableError as error:
            raise ConfigurationError(f"{self.configuration.path}: {error}") from error

    def excludes(self, path: str, is_folder: bool = False) -> bool:
        if not self.configuration.exclude:
            return False
        return self._excluded.leave_out(os.path.abspath(path), is_folder)

    @cached_property
    def _excluded(self) -> PathPatterns:
        return PathPatterns(os.path.dirname(self.configuration.path), self.configuration.exclude)


DEFAULT_PROJECT = Project(Configuration())


class Projects:
    """Reads each configuration once. With `only`, that file applies to every path.

    `version` overrides the `mlir-version` of each.
    """

    def __init__(self, only: str | None = None, version: str | None = None) -> None:
        self.version = version
        self._default = Project(Configuration(), version) if version else DEFAULT_PROJECT
        self._by_folder: dict[str, Project] = {}
        # Every file that an answer depends on, whether or not it exists.
        self._stamps: dict[str, _Stamp] = {}
        self._configurations: list[Configuration] = []
        self._only = (
            None if only is None else Project(read_configuration(only) or Configuration(), version)
        )

    def of(self, path: str) -> Project:
        """The project of a file; of the working folder for `-`. Raises ConfigurationError."""
        return self.of_folder(os.path.dirname(os.path.abspath(path)))

    def of_folder(self, folder: str) -> Project:
        """`folder` must be absolute."""
        project = self._only or self._by_folder.get(folder)
        if project is None:
            self._depend_on(*(os.path.join(folder, name) for name in FILE_NAMES))
            parent = os.path.dirname(folder)
            if configuration := configuration_in(folder):
                self._depend_on(*configuration.dialects)
                self._configurations.append(configuration)
                project = Project(configuration, self.version)
            else:
                project = self._default if parent == folder else self.of_folder(parent)
            self._by_folder[folder] = project
        return project

    def load(self, paths: Iterable[str]) -> list[Project]:
        """Reads these files' tables now, so that a bad one stops a command before it writes."""
        projects = list(dict.fromkeys(map(self.of, paths)))
        for project in projects:
            _ = project.dialects
        return projects

    def outdated(self) -> bool:
        """Whether a file was changed, made or removed. Any thread may ask."""
        if any(_stamp(path) != stamp for path, stamp in self._stamps.copy().items()):
            return True
        return any(each.tables_now() != each.dialects for each in self._configurations.copy())

    def _depend_on(self, *paths: str) -> None:
        for path in paths:
            self._stamps.setdefault(path, _stamp(path))


def _stamp(path: str) -> _Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
