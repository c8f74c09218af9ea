"""A file's path as git and CI services know it: from the root of its repository."""

import os

from mlir_analyzer.project.repository import root_around


def located(path: str) -> str:
    """The absolute path, by way of no link to a folder."""
    folder, name = os.path.split(path)
    return os.path.join(os.path.realpath(folder), name)


def root_for(path: str) -> str | None:
    """The working folder's repository, the file's own, or the working folder, if it holds it."""
    path, here = located(path), os.getcwd()
    roots = root_around(here), root_around(os.path.dirname(path)), here
    return next((it for it in roots if it and path.startswith(os.path.join(it, ""))), None)


def from_root(path: str) -> str:
    """With forward slashes. It is absolute if the file has no root."""
    root = root_for(path)
    return (os.path.relpath(located(path), root) if root else located(path)).replace(os.sep, "/")
