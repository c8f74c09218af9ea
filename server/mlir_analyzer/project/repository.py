"""A git repository: its root, what it ignores, and what it tracks."""

import os
import re
from functools import cached_property

from mlir_analyzer.project.configuration import ConfigurationError, folders_around
from mlir_analyzer.project.patterns import PathPatterns

_GIT_SECONDS = 5
_TRUE = ("true", "yes", "on", "1")


def root_around(folder: str) -> str | None:
    """The root of the innermost repository that holds an absolute folder."""
    return next((each for each in folders_around(folder) if is_root(each)), None)


def is_root(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, ".git"))


def ignore_file(path: str, folder: str, ignore_case: bool = False) -> list[PathPatterns]:
    """The file's patterns, if it has any."""
    lines = _text(path).removeprefix("\ufeff").split("\n")
    lines = [line.removesuffix("\r") for line in lines if line]
    return [PathPatterns(folder, lines, ignore_case)] if lines else []


class Repository:
    """Of files, it knows only those with one of the `suffixes`."""

    def __init__(self, root: str, suffixes: tuple[str, ...]) -> None:
        self._root, self._suffixes = root, tuple(map(os.fsencode, suffixes))
        # In a submodule or a linked work tree, `.git` is a file that names the folder.
        named = _text(os.path.join(root, ".git")).removeprefix("gitdir: ").rstrip("\r\n")
        self._own = os.path.join(root, named or ".git")
        common = _text(os.path.join(self._own, "commondir")).rstrip("\r\n")
        self._common = os.path.join(self._own, common)
        self._settings = _settings(root)
        self.ignore_case = self._settings.get("core.ignorecase", "").lower() in _TRUE

    def ignores(self) -> list[PathPatterns]:
        """The user's patterns and then the clone's, which every `.gitignore` outranks."""
        home = os.environ.get("XDG_CONFIG_HOME") or "~/.config"
        users = self._settings.get("core.excludesfile", os.path.join(home, "git", "ignore"))
        paths = (
            os.path.join(self._root, os.path.expanduser(users)),
            os.path.join(self._common, "info", "exclude"),
        )
        return [it for path in paths for it in ignore_file(path, self._root, self.ignore_case)]

    def tracks(self, path: str) -> bool:
        """For a folder, whether it holds something tracked. Raises ConfigurationError."""
        return path in self._tracked

    @cached_property
    def _tracked(self) -> set[str]:
        from mlir_analyzer.project.git_index import tracked

        settings = _text(os.path.join(self._common, "config"))
        hash_bytes = 32 if re.search(r"(?im)^\s*objectformat\s*=\s*sha256", settings) else 20
        index, paths = os.path.join(self._own, "index"), set()
        try:
            for name, is_submodule in tracked(index, hash_bytes):
                if is_submodule or name.endswith(self._suffixes):
                    path = os.path.normpath(os.path.join(self._root, os.fsdecode(name)))
                    while path not in paths:
                        paths.add(path)
                        path = os.path.dirname(path)
        except (OSError, ValueError) as error:
            raise ConfigurationError(f"cannot read git's index {index}: {error}") from error
        return paths


def _settings(root: str) -> dict[str, str]:
    """Unlike git's other commands, `git config` runs nothing that the settings name."""
    import shutil
    import subprocess

    git = shutil.which("git")
    # A relative path would be a program in the working folder.
    if git is None or not os.path.isabs(git):
        return {}
    command = [git, "config", "--null", "--get-regexp", r"^core\.(excludesfile|ignorecase)$"]
    try:
        done = subprocess.run(
            command, cwd=root, input=b"", capture_output=True, timeout=_GIT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return {}
    entries = (entry.partition("\n") for entry in os.fsdecode(done.stdout).split("\0"))
    return {key: value if has_value else "true" for key, has_value, value in entries}


def _text(path: str) -> str:
    """Empty unless it is a regular file that can be read: a pipe would block for ever."""
    if not os.path.isfile(path):
        return ""
    try:
        with open(path, "rb") as file:
            return os.fsdecode(file.read())
    except OSError:
        return ""
