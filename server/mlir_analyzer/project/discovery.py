"""Finds the MLIR files in folders, less those that git or the configuration leaves out."""

import os
from collections.abc import Iterable, Iterator

from mlir_analyzer.project.configuration import ConfigurationError, folders_around
from mlir_analyzer.project.patterns import Patterns
from mlir_analyzer.project.projects import DEFAULT_PROJECT, Project, Projects

SUFFIXES = (".mlir", ".ttir", ".ttgir")
_NEVER_ENTERED = frozenset({".git", ".hg", ".svn", ".venv", "node_modules"})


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
            files = _walk(path, _ignores_around(path), None if excluded else projects)
        for file in files:
            found.setdefault(os.path.realpath(file), file)
    return sorted(found.values(), key=lambda file: file.split(os.sep))


def workspace_files(folders: Iterable[str]) -> Iterator[str]:
    """As they are found. A configuration that cannot be read excludes nothing."""
    for folder in folders:
        yield from _walk(folder, _ignores_around(folder), _Lenient())


class _Lenient(Projects):
    def of_folder(self, folder: str) -> Project:
        try:
            return super().of_folder(folder)
        except ConfigurationError:
            return DEFAULT_PROJECT


def _walk(folder: str, ignores: list[Patterns], projects: Projects | None) -> Iterator[str]:
    absolute = os.path.abspath(folder)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield folder
        return
    ignores = [*ignores, *_ignores_in(absolute)]
    for entry in entries:
        is_folder = entry.is_dir(follow_symlinks=False)
        if entry.name in _NEVER_ENTERED or not (is_folder or entry.name.endswith(SUFFIXES)):
            continue
        full = os.path.join(absolute, entry.name)
        if _ignored(ignores, full, is_folder):
            continue
        if projects and projects.of_folder(absolute).excludes(full, is_folder):
            continue
        path = entry.name if folder == os.curdir else entry.path
        if is_folder:
            yield from _walk(path, ignores, projects)
        # A pipe would block for ever, and a dangling link is an editor's lock file.
        elif os.path.isfile(path):
            yield path


def _ignores_around(folder: str) -> list[Patterns]:
    """The patterns above a folder in its repository, unless they leave out the folder itself."""
    folders = list(folders_around(os.path.abspath(folder)))
    roots = (i for i, each in enumerate(folders) if os.path.exists(os.path.join(each, ".git")))
    outer = folders[next(roots, 0) : 0 : -1]
    ignores = [patterns for each in outer for patterns in _ignores_in(each)]
    return [] if _ignored(ignores, folders[0], True) else ignores


def _ignores_in(folder: str) -> Iterator[Patterns]:
    for name in (".git/info/exclude", ".gitignore"):
        try:
            with open(os.path.join(folder, name), encoding="utf-8-sig", errors="replace") as file:
                yield Patterns(folder, file.read().splitlines())
        except OSError:
            continue


def _ignored(ignores: list[Patterns], path: str, is_folder: bool) -> bool:
    """The innermost file that has an opinion decides."""
    verdicts = (each.verdict(path, is_folder) for each in reversed(ignores))
    return next((verdict for verdict in verdicts if verdict is not None), False)
