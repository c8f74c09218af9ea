"""Finds the MLIR files in folders, less those that git or the configuration leaves out."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from mlir_analyzer.project.configuration import ConfigurationError, folders_around
from mlir_analyzer.project.patterns import PathPatterns
from mlir_analyzer.project.projects import DEFAULT_PROJECT, Project, Projects
from mlir_analyzer.project.repository import Repository, ignore_file, is_root, root_around

SUFFIXES = (".mlir", ".ttir", ".ttgir")
# Outside a repository, where git has no say.
_NOT_ENTERED = frozenset({".hg", ".svn", ".venv", "node_modules"})


def discover(
    paths: Iterable[str], projects: Projects | None = None, force_exclude: bool = False
) -> list[str]:
    """Each file once, sorted. Raises ConfigurationError.

    A path that is named is taken even if it is ignored, or excluded without `force_exclude`. One
    that cannot be read is listed too, so that reading it gives the reason.
    """
    projects = projects or Projects()
    found: dict[str, str] = {}
    for path in paths:
        is_folder = os.path.isdir(path)
        excluded = (is_folder or force_exclude) and projects.of(path).excludes(path, is_folder)
        if excluded and force_exclude:
            continue
        files: Iterable[str] = [path]
        if is_folder:
            files = _walk(path, _named(path), None if excluded else projects)
        for file in files:
            found.setdefault(os.path.realpath(file), file)
    return sorted(found.values(), key=lambda file: file.split(os.sep))


def workspace_files(folders: Iterable[str]) -> Iterator[str]:
    """As they are found. A configuration that cannot be read excludes nothing."""
    for folder in folders:
        with suppress(ConfigurationError):
            yield from _walk(folder, _named(folder), _Lenient())


def files_in(folder: str, suffixes: tuple[str, ...]) -> Iterator[str]:
    """The files of other kinds that git does not leave out."""
    return filter(os.path.isfile, _walk(folder, _named(folder, suffixes), None))


class _Lenient(Projects):
    def of_folder(self, folder: str) -> Project:
        try:
            return super().of_folder(folder)
        except ConfigurationError:
            return DEFAULT_PROJECT


class _Folder(NamedTuple):
    """A folder as git sees it, by its real path. An `ignored` one gives only tracked files."""

    path: str
    suffixes: tuple[str, ...]
    repository: Repository | None = None
    ignores: tuple[PathPatterns, ...] = ()
    ignored: bool = False

    def entered(self) -> "_Folder":
        """With its own patterns. Those from outside do not reach into a repository."""
        folder = self
        if is_root(self.path):
            repository = Repository(self.path, self.suffixes)
            folder = _Folder(self.path, self.suffixes, repository, tuple(repository.ignores()))
        path = os.path.join(self.path, ".gitignore")
        if os.path.islink(path):
            return folder
        ignore_case = folder.repository is not None and folder.repository.ignore_case
        return folder._replace(
            ignores=(*folder.ignores, *ignore_file(path, self.path, ignore_case))
        )

    def child(self, name: str) -> "_Folder":
        path = os.path.join(self.path, name)
        return self._replace(path=path, ignored=self._is_ignored(path, True))

    def lists(self, name: str, is_folder: bool) -> bool:
        if name == ".git" or (self.repository is None and name in _NOT_ENTERED):
            return False
        path = os.path.join(self.path, name)
        if not self._is_ignored(path, is_folder):
            return True
        return self.repository is not None and self.repository.tracks(path)

    def _is_ignored(self, path: str, is_folder: bool) -> bool:
        """The innermost file that has an opinion decides."""
        verdicts = (each.verdict(path, is_folder) for each in reversed(self.ignores))
        return self.ignored or next((it for it in verdicts if it is not None), False)


def _named(path: str, suffixes: tuple[str, ...] = SUFFIXES) -> _Folder:
    """With the patterns above it in its repository, unless they leave out the folder itself."""
    path = os.path.realpath(path)
    folder = _Folder(root_around(path) or path, suffixes)
    for inner in reversed(list(folders_around(path))):
        if len(inner) > len(folder.path):
            folder = folder.entered().child(os.path.basename(inner))
    return folder._replace(ignores=(), ignored=False) if folder.ignored else folder


def _walk(path: str, folder: _Folder, projects: Projects | None) -> Iterator[str]:
    absolute = os.path.abspath(path)
    try:
        entries = sorted(os.scandir(path), key=lambda entry: entry.name)
    except OSError:
        yield path
        return
    folder = folder.entered()
    for entry in entries:
        is_folder = entry.is_dir(follow_symlinks=False)
        if not (is_folder or entry.name.endswith(folder.suffixes)):
            continue
        if not folder.lists(entry.name, is_folder):
            continue
        full = os.path.join(absolute, entry.name)
        if projects and projects.of_folder(absolute).excludes(full, is_folder):
            continue
        inner = entry.name if path == os.curdir else entry.path
        if is_folder:
            yield from _walk(inner, folder.child(entry.name), projects)
        # A pipe would block for ever, and a dangling link is an editor's lock file.
        elif os.path.isfile(inner):
            yield inner
