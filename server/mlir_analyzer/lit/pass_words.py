"""Finds the names of passes, and of their options, in the RUN lines of one tool."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mlir_analyzer.project.run_lines import SHELL_TOKEN
from mlir_analyzer.project.tool_runs import tool_name
from mlir_ir.syntax.directives import Directive
from mlir_ir.syntax.source import Source

_FLAG = re.compile(r"""['"]?--?([\w.-]*)""")
_IN_PIPELINE = re.compile(r"(?<=[(,])\s*+([\w.-]*+)(?!\s*\(|%)|[{}]")
_OPTION = re.compile(r"""([\w.-]*)(?:=(?:\{[^}]*\}|[^\s'"])*)?""")


class Word(NamedTuple):
    """A name, which is empty where one could be typed. That of an option has its pass as `owner`.

    One that `is_flag` may as well be an option of the tool. One that `is_loose` may be meant to
    fail, or come from a plugin.
    """

    start: int
    name: str
    owner: str | None = None
    is_flag: bool = False
    is_loose: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.name)


def pass_words(source: Source, program: str) -> list[Word]:
    words: list[Word] = []
    line: list[tuple[int, Directive]] = []
    for offset, directive in source.directives("lit"):
        if directive.keyword in ("RUN:", "DEFINE:", "REDEFINE:"):
            line.append((offset + len(directive.keyword), directive))
            if not directive.rest.rstrip().endswith("\\"):
                words += _in_line(line, tool_name(program))
                line = []
    return [*words, *_in_line(line, tool_name(program))]


def _in_line(line: Sequence[tuple[int, Directive]], tool: str) -> Iterator[Word]:
    """Spaces fill the gaps between its parts, so that each word keeps its place."""
    text = ""
    for offset, directive in line:
        text = text.ljust(offset - line[0][0]) + re.sub(r"\\\s*$", " ", directive.rest)
    return (it._replace(start=line[0][0] + it.start) for it in _words(text, tool))


@lru_cache(maxsize=256)
def _words(text: str, tool: str) -> list[Word]:
    words: list[Word] = []
    is_ours = has_flags = is_pipeline = False
    is_loose = "plugin" in text
    for start, token in _tokens(text):
        flag = _FLAG.match(token)
        if token in ("|", "|&", "||", "&&", ";", "&", "%}"):
            is_ours = has_flags = is_pipeline = False
        elif not is_ours:
            is_ours = not has_flags and tool_name(token) == tool
            has_flags |= bool(flag) and token != "--crash"
            is_loose |= token == "not"
        elif is_pipeline or (flag and flag[1] in ("p", "pass-pipeline") and "(" in token):
            words += _in_pipeline(start, token)
            is_pipeline = False
        elif flag:
            is_pipeline = token.lstrip("-") in ("p", "pass-pipeline")
            words.append(Word(start + flag.start(1), flag[1], is_flag=True))
            if token.startswith("=", flag.end()):
                words += _options(start + flag.end() + 1, token[flag.end() + 1 :], flag[1])
    return [it._replace(is_loose=is_loose) for it in words]


def _tokens(text: str) -> Iterator[tuple[int, str]]:
    """A quote that is still being typed takes the rest of the line."""
    tokens = list(SHELL_TOKEN.finditer(text))
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if token["unclosed"] or (
            following and following["unclosed"] and following.start() == token.end()
        ):
            yield token.start(), text[token.start() :]
            return
        yield token.start(), token[0]


def _in_pipeline(start: int, text: str) -> Iterator[Word]:
    depth, opened, name = 0, 0, ""
    for found in _IN_PIPELINE.finditer(text):
        if found[1] is None:
            depth += 1 if found[0] == "{" else -1
            if found[0] == "{" and depth == 1:
                opened = found.end()
            elif not depth:
                yield from _options(start + opened, text[opened : found.start()], name)
        elif not depth:
            name = found[1]
            yield Word(start + found.start(1), name)


def _options(start: int, text: str, owner: str) -> Iterator[Word]:
    for found in _OPTION.finditer(text):
        if text[found.start() - 1 : found.start()] in ("", " ", '"', "'"):
            yield Word(start + found.start(), found[1], owner)
