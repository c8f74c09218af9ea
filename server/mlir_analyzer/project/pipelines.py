"""Pass pipelines for the opt tool: from a file's RUN lines, or as the user typed them.

A RUN line is someone else's text, so a flag is kept only if the tool lists it as a pass.
"""

import re
import shlex
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from mlir_analyzer.project.opt import Opt, OptError
from mlir_ir.findings import nearest

_PIPELINE = "pass-pipeline"
_FIXED_FLAGS = ("--allow-unregistered-dialect", "--mlir-print-op-on-diagnostic=false")
_RUN = re.compile(r"//[ \t]*RUN:([^\r\n]*)")
_OPT_PROGRAM = re.compile(r"(?:^|[-_/%])opt(?:-\d+)?(?:\.exe)?$")
_PASS_LIST = re.compile(r"^ +Passes:\n(.*?)(?=^ {0,2}-|\Z)", re.MULTILINE | re.DOTALL)
_PASS = re.compile(r"^ {6}--([\w.-]+)", re.MULTILINE)
# A pass that is given a file, a folder or a command could write or run anything.
_REACHES_OUTSIDE = re.compile(
    r"[/\\%$`~]|snapshot-op-locations|module-to-binary"
    r"|(?:file(?:name)?|path|dir|directory|folder|lib|library|toolkit|plugin|output|log|cmd"
    r"|cmd-option|command|prefix|\bl|\bopt)s?\s*=",
    re.IGNORECASE,
)
_SWITCH = re.compile(r"\benable-[\w-]+=(?:true|false)\b")


class Pipeline(NamedTuple):
    """`left_out` are the RUN line's other flags."""

    flags: tuple[str, ...]
    left_out: tuple[str, ...] = ()


def pass_names(opt: Opt) -> frozenset[str]:
    """The passes and named pipelines that the tool's help lists. Raises OptError."""
    run = opt.run(["--help"])
    if run.failure:
        raise OptError(run.failure)
    lists = _PASS_LIST.findall(run.output.replace("\r", ""))
    return frozenset(name for each in lists for name in _PASS.findall(each)) | {_PIPELINE}


def offered(text: str, passes: Collection[str]) -> list[Pipeline]:
    """The distinct pipelines of a file's RUN lines, in order."""
    found: dict[tuple[str, ...], Pipeline] = {}
    for line in _run_lines(text):
        kept: list[str] = []
        left_out: list[str] = []
        for flag in _opt_flags(line):
            safe = _name(flag) in passes and not _REACHES_OUTSIDE.search(_SWITCH.sub("", flag))
            (kept if safe else left_out).append(flag)
        if kept:
            found.setdefault(tuple(kept), Pipeline(tuple(kept), tuple(left_out)))
    return list(found.values())


def typed(text: str, passes: Collection[str]) -> Pipeline:
    """Takes flags, bare pass names, or a pipeline such as `builtin.module(cse)`."""
    text = text.strip()
    if re.match(r"\w[\w.]*\s*\(", text):
        return Pipeline((f"--{_PIPELINE}={text}",))
    try:
        words = shlex.split(text) if text.startswith("-") else _dashed(text)
    except ValueError as error:
        raise OptError(f"cannot read this pipeline: {error}") from error
    if not words:
        raise OptError("name at least one pass")
    return Pipeline(checked(list(_joined(words)), passes))


def checked(flags: Sequence[str], passes: Collection[str]) -> tuple[str, ...]:
    """Raises OptError unless each flag is a pass or a pipeline."""
    for flag in flags:
        if _name(flag) not in passes:
            match = nearest(_name(flag), passes)
            advice = f"; did you mean --{match}?" if match else ""
            raise OptError(f"{flag} is not a pass or a pipeline of the opt tool{advice}")
    return tuple(flags)


def command(opt: Opt, flags: Sequence[str]) -> str:
    """What `transformed` runs, as a shell would need it written."""
    return shlex.join([opt.program, *_FIXED_FLAGS, *flags])


def transformed(opt: Opt, flags: Sequence[str], text: str, first_line: int = 0) -> str:
    """What the tool prints. Raises OptError, whose line numbers count from `first_line`."""
    run = opt.run([*_FIXED_FLAGS, *flags], "\n" * first_line + text)
    if run.failure or run.status:
        lines = run.log.strip().splitlines()
        said = next((line for line in lines if "error" in line), "".join(lines[:1]))
        reason = re.sub(r"^<stdin>:(\d+):\d+", r"line \1", said[:1_000])
        raise OptError(run.failure or f"{opt.name} failed: {reason}")
    return run.output


def _run_lines(text: str) -> list[str]:
    lines = "\n".join(line.rstrip() for line in _RUN.findall(text))
    return lines.replace("\\\n", " ").split("\n")


def _opt_flags(line: str) -> list[str]:
    """The flags of the line's first opt command and, where they add up, of those it pipes to."""
    lexer = shlex.shlex(line, posix=True, punctuation_chars="|&;<>")
    lexer.whitespace_split, lexer.commenters = True, ""
    stages: list[list[str]] = [[]]
    try:
        for word in lexer:
            if word in ("&&", "||", ";"):
                break
            stages.append([]) if word == "|" else stages[-1].append(word)
    except ValueError:
        return []
    flags: list[str] = []
    for words in stages:
        start = next((i for i, word in enumerate(words[:3]) if _OPT_PROGRAM.search(word)), None)
        if start is None:
            if flags:
                break
            continue
        added = [word for word in _joined(words[start + 1 :]) if _name(word)]
        # The tool takes either one whole pipeline or single passes.
        if flags and _PIPELINE in map(_name, flags + added):
            break
        flags += added
    return flags


def _joined(words: Sequence[str]) -> Iterator[str]:
    """With each pipeline flag and its value as one word."""
    rest = iter(words)
    for word in rest:
        if _name(word) in ("p", _PIPELINE):
            yield f"--{_PIPELINE}={word.partition('=')[2] or next(rest, '')}"
        else:
            yield word


def _dashed(text: str) -> list[str]:
    """`cse, inline{max-iterations=2}` as flags."""
    passes = re.findall(r"([^\s,{]+)(?:\{(.*?)\})?", text)
    return [f"--{name.lstrip('-')}" + f"={options}" * bool(options) for name, options in passes]


def _name(flag: str) -> str:
    match = re.match(r"--?([^=]*)", flag)
    return match[1] if match else ""
