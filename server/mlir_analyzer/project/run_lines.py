"""Reads a test's RUN lines as lit does, down to each command's words. Nothing is run.

lit's own substitutions, such as `%s` and `%t`, stay as they are written.
"""

import re
import shlex
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from mlir_ir.syntax.directives import Directive, directives_in

# Whether the test runs with a feature that `%if` asks about.
Features = Callable[[str], bool]

_SCRIPT_KEYWORDS = ("RUN:", "DEFINE:", "REDEFINE:")
_DEFINITION = re.compile(r"(%\{[\w:-]+\})\s*=\s*(.*)")
# An `%if` with no other inside it. A branch opens with `%{`, and only a branch closes with `%}`.
_BRANCH = r"%\{((?:(?!%if |%\}).)*+)%\}"
_CONDITIONAL = re.compile(rf"%if ([^%]*+){_BRANCH}(?:\s*%else\s*{_BRANCH}|(?!\s*%else))")
SHELL_TOKEN = re.compile(
    r"""(?P<joiner>&&|\|\||\|&?|;|&(?!>))|(?P<redirect>\d?(?:>>|>&|&>|<&|>|<))"""
    r"""|(?:[^\s|&;<>'"\\]|\\.?|'[^']*'|"(?:[^"\\]|\\.)*+")++|(?P<unclosed>['"])"""
)
_QUOTING = re.compile(r"""['"\\]""").search
# Definitions that use one another can double a line at each step.
_MOST_CHARACTERS = 20_000


class Command(NamedTuple):
    """`words` are unquoted, and begin with the program: `not` and `env` are taken off.

    `reads` is the file after `<`, and `writes` the one that standard output goes to.
    """

    words: tuple[str, ...]
    expects_failure: bool = False
    reads: str | None = None
    writes: str | None = None
    # Whether `2>&1` sends its messages along with its output.
    joins_log: bool = False


class RunLine(NamedTuple):
    """`offset` is that of its `RUN:`, and `text` is after substitution.

    `pipes` are what `&&`, `||` and `;` part. There are none if the line cannot be read.
    """

    offset: int
    text: str
    pipes: tuple[tuple[Command, ...], ...]


def run_lines(text: str, has: Features = lambda _: False) -> list[RunLine]:
    return read_script(directives_in(text, "lit"), has)


def read_script(
    directives: Iterable[tuple[int, Directive]], has: Features = lambda _: False
) -> list[RunLine]:
    """The same from a document's index: `source.directives("lit")`."""
    definitions: dict[str, str] = {}
    lines = []
    for offset, keyword, rest in _continued(directives):
        if keyword == "RUN:":
            try:
                rest = _expanded(rest, definitions, has)
                lines.append(RunLine(offset, rest, _pipes(rest)))
            except (ValueError, RecursionError):
                lines.append(RunLine(offset, rest, ()))
        elif definition := _DEFINITION.fullmatch(rest):
            definitions[definition[1]] = definition[2]
    return lines


def _continued(directives: Iterable[tuple[int, Directive]]) -> Iterator[tuple[int, str, str]]:
    """Each with the lines that continue it."""
    offset = 0
    parts: list[str] = []
    for at, directive in directives:
        if directive.keyword == "END.":
            return
        if directive.keyword not in _SCRIPT_KEYWORDS:
            continue
        if not parts:
            offset = at
        rest = directive.rest.strip()
        parts.append(rest.removesuffix("\\").rstrip())
        if not rest.endswith("\\"):
            yield offset, directive.keyword, " ".join(parts)
            parts = []


def _expanded(line: str, definitions: dict[str, str], has: Features) -> str:
    """The latest definition goes first, so that it can use earlier ones."""

    def branch(match: re.Match[str]) -> str:
        return match[2] if _holds(match[1], has) else match[3] or ""

    for name, value in reversed(definitions.items()):
        if len(line) + line.count(name) * len(value) > _MOST_CHARACTERS:
            raise ValueError("the line is too long")
        line = line.replace(name, value)
    count = 1
    while count:
        line, count = _CONDITIONAL.subn(branch, line)
    return line.strip()


def _holds(condition: str, has: Features) -> bool:
    tokens = re.findall(r"&&|\|\||[!()]|(?:\{\{.*?\}\}|[^\s!()&|])+", condition)[::-1]

    def took(token: str) -> bool:
        return tokens[-1:] == [token] and bool(tokens.pop())

    def alternatives() -> bool:
        groups = [[operand()]]
        while tokens[-1:] in (["&&"], ["||"]):
            if tokens.pop() == "||":
                groups.append([])
            groups[-1].append(operand())
        return any(map(all, groups))

    def operand() -> bool:
        if took("!"):
            return not operand()
        if took("("):
            value = alternatives()
            took(")")
            return value
        if not tokens:
            raise ValueError("the condition is cut short")
        return took("true") or has(tokens.pop())

    return alternatives()


def _pipes(line: str) -> tuple[tuple[Command, ...], ...]:
    pipes: list[list[Command]] = [[]]
    words: list[str] = []
    files: dict[str, str] = {}
    redirect = None
    for token in SHELL_TOKEN.finditer(f"{line} ;"):
        if token["joiner"]:
            if words:
                pipes[-1].append(_command(words, files))
            if token[0] not in ("|", "|&"):
                pipes.append([])
            words, files, redirect = [], {}, None
        elif token["redirect"]:
            redirect = token[0].removeprefix("1")
        elif redirect:
            files[redirect], redirect = _unquoted(token[0]), None
        else:
            words.append(_unquoted(token[0]))
    return tuple(tuple(pipe) for pipe in pipes if pipe)


def _unquoted(word: str) -> str:
    return "".join(shlex.split(word)) if _QUOTING(word) else word


def _command(words: list[str], files: dict[str, str]) -> Command:
    start = 0
    while start < len(words) - 1 and re.fullmatch(r"not|!|--crash|env|\w+=.*", words[start]):
        start += 1
    negations = sum(word in ("not", "!") for word in words[:start])
    writes = files.get(">") or files.get(">>") or files.get("&>")
    joins_log = files.get("2>&") == "1"
    return Command(tuple(words[start:]), negations % 2 == 1, files.get("<"), writes, joins_log)
