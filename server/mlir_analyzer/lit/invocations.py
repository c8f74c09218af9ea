"""How a test's RUN lines call FileCheck."""

import re
from functools import lru_cache
from typing import NamedTuple

from mlir_analyzer.project.run_lines import Command, read_script
from mlir_ir.syntax.directives import Directive
from mlir_ir.syntax.source import Source

DEFAULT_PREFIX = "CHECK"
_COMMENT_PREFIXES = ("COM", "RUN")
_FILECHECK = re.compile(r"(?:.*/)?%?filecheck(?:-\d+|\.exe)?", re.IGNORECASE).fullmatch
_PREFIX = re.compile(r"[\w-]+", re.ASCII).fullmatch
_MACRO = re.compile(r"(?:#\s*(?:%[^,]*,)?)?\s*([\w$]*)").match
_TAKE_A_VALUE = (
    *("check-prefix", "check-prefixes", "comment-prefixes", "implicit-check-not", "input-file"),
    *("dump-input", "dump-input-context", "dump-input-filter"),
)
# lit's own substitutions are paths. Any other may hide options, or FileCheck itself.
_OWN_PATH = re.compile(r"%[/:]?[sSptT](?![A-Za-z_])").match
_RUNS_OTHERS = re.compile(r"(?:.*/)?(?:%.*|python[\d.]*|(?:ba)?sh|xargs|.*\.(?:py|sh))").fullmatch


class Prefixes(NamedTuple):
    """All that decides which comments are directives."""

    checks: tuple[str, ...] = (DEFAULT_PREFIX,)
    comments: tuple[str, ...] = _COMMENT_PREFIXES


class Invocation(NamedTuple):
    """One FileCheck command. `file` is its check file as written, such as `%s` or `%t/a.mlir`."""

    prefixes: Prefixes = Prefixes()
    file: str = "%s"
    # The captures that `-D` defines.
    defined: frozenset[str] = frozenset()
    allows_unused: bool = False
    # So it is with `--implicit-check-not` and no prefix named.
    needs_no_directive: bool = False
    # With `--enable-var-scope`, a label forgets each capture that does not start with `$`.
    scoped: bool = False
    expects_failure: bool = False
    # False if a substitution of the project's own may hold more options.
    complete: bool = True


class Script(NamedTuple):
    """`invocations` are those of every branch of each `%if`, and name this file or a part of it.

    `complete` means that the RUN lines read the file, and call FileCheck on it in no other way.
    """

    invocations: tuple[Invocation, ...]
    complete: bool
    # The folder that `split-file` writes the parts to.
    folder: str | None
    # Whether a tool divides the file at each `// -----`.
    splits: bool

    @property
    def prefixes(self) -> Prefixes:
        """Those of all its invocations together, or else the default."""
        if not self.invocations:
            return Prefixes()
        checks = {name for each in self.invocations for name in each.prefixes.checks}
        comments = {name for each in self.invocations for name in each.prefixes.comments}
        return Prefixes(tuple(sorted(checks)), tuple(sorted(comments - checks)))

    def part_of(self, invocation: Invocation) -> str | None:
        """The name of the part that is its check file, unless the whole file is."""
        inside = self.folder and invocation.file.startswith(f"{self.folder}/")
        return invocation.file.removeprefix(f"{self.folder}/") if inside else None


def script_of(source: Source) -> Script:
    if __name__ not in source.comments.memo:
        directives = (
            it for group in source.comments.having("lit") for _, it in group.directives("lit")
        )
        source.comments.memo[__name__] = _script(tuple(directives))
    script: Script = source.comments.memo[__name__]
    return script


def invocation_of(command: Command) -> Invocation | None:
    """None for another program."""
    if not _FILECHECK(command.words[0]):
        return None
    options: dict[str, list[str]] = {}
    files, defined = [], set()
    words = list(command.words[:0:-1])
    while words:
        word = words.pop()
        name, has_value, value = word.lstrip("-").partition("=")
        if not word.startswith("-"):
            files.append(word)
        elif name.startswith("D"):
            macro = _MACRO(name[1:] or "".join(words[-1:]))
            defined.add(macro[1] if macro else "")
            if name == "D" and words:
                words.pop()
        else:
            follows = not has_value and name in _TAKE_A_VALUE and words
            options.setdefault(name, []).append(words.pop() if follows else value)

    def listed(*names: str) -> list[str]:
        return [it for name in names for each in options.get(name, ()) for it in each.split(",")]

    def is_on(name: str) -> bool:
        return options.get(name, ["false"])[-1].lower() in ("", "true", "1")

    checks = listed("check-prefix", "check-prefixes") or [DEFAULT_PREFIX]
    comments = listed("comment-prefixes") or _COMMENT_PREFIXES
    hidden = [it for it in files if it.startswith("%") and not _OWN_PATH(it)]
    only_implicit = "implicit-check-not" in options and not listed("check-prefix", "check-prefixes")
    return Invocation(
        Prefixes(tuple(dict.fromkeys(filter(_PREFIX, checks))), tuple(filter(_PREFIX, comments))),
        next((it for it in files if it not in hidden), "%s" if hidden else ""),
        frozenset(defined),
        allows_unused=is_on("allow-unused-prefixes"),
        needs_no_directive=only_implicit,
        scoped=is_on("enable-var-scope"),
        expects_failure=command.expects_failure,
        complete=not hidden and all(map(_PREFIX, checks)) and command.words[0][0] != "%",
    )


@lru_cache(maxsize=16)
def _script(directives: tuple[Directive, ...]) -> Script:
    numbered = list(enumerate(directives))
    lines = read_script(numbered)
    conditions = sum(each.rest.count("%if ") for each in directives)
    if conditions:
        lines += read_script(numbered, lambda _: True)
    commands = [it for line in lines for pipe in line.pipes for it in pipe]
    folder = next((it.words[-1] for it in commands if it.words[0].endswith("split-file")), None)
    found = [each for each in map(invocation_of, commands) if each]
    own = [
        each
        for each in found
        if each.file in ("%s", "%/s") or (folder and each.file.startswith(f"{folder}/"))
    ]
    complete = (
        any("%s" in word for it in commands for word in (*it.words, it.reads or ""))
        and all(line.pipes or not line.text for line in lines)
        # A check file in `%t` may be made from this one.
        and all(it.complete and (it in own or it.file.startswith(("%S", "%p"))) for it in found)
        and not any(_may_hide_filecheck(it) for it in commands if not _FILECHECK(it.words[0]))
    )
    splits = any(re.fullmatch("--?split-input-file", word) for it in commands for word in it.words)
    return Script(tuple(dict.fromkeys(own)), complete, folder, splits)


def _may_hide_filecheck(command: Command) -> bool:
    program, *arguments = command.words
    runs_others = _RUNS_OTHERS(program) and not _OWN_PATH(program)
    return bool(runs_others) or any("FileCheck" in word for word in arguments)
