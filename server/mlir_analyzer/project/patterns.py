"""Path patterns as `.gitignore` has them. A configuration's `exclude` uses them too."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any


class Patterns:
    """The patterns are relative to `folder`. As in git, a malformed one matches nothing."""

    def __init__(self, folder: str, lines: Iterable[str]) -> None:
        from pathspec import GitIgnoreSpec  # Slow to import, and often not needed.

        self._prefix = os.path.join(folder, "")
        patterns: list[Any] = []
        for line in lines:
            with suppress(ValueError, re.error):
                patterns.extend(GitIgnoreSpec.from_lines([line]).patterns)
        self._spec = GitIgnoreSpec(patterns)

    def verdict(self, path: str, is_folder: bool) -> bool | None:
        """For an absolute path: True if it is left out, False if let back in, or else None."""
        if not path.startswith(self._prefix):
            return None
        return self._spec.check_file(path[len(self._prefix) :] + "/" * is_folder).include
