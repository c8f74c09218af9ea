"""The pipes of a test's RUN lines, as the user's opt tool can run them without a shell."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mlir_analyzer.project import pipelines
from mlir_analyzer.project.opt import Opt, OptError, Run
from mlir_analyzer.project.pipelines import flag_name
from mlir_analyzer.project.run_lines import Command, run_lines
from mlir_ir.findings import Span

_OWN_FILE = ("%s", "%/s")
_NAME = re.compile(r"(?:.*[/\\])?[%{]*(.*?)(?:-\d+)?(?:\.exe|\})?", re.DOTALL)
# The one kind of file that a pass may be given: transform scripts beside the test.
_LIBRARY = re.compile(r"(?<=transform-library-paths=)%[pS]/([\w./-]+\.mlir)(?![^\s}])")
# Up to MLIR 20, a section is a buffer of its own, which starts on its marker's line.
_IN_SECTION = re.compile(r'within split at ([^\n"]*?):(\d{1,9}) offset ("?):(\d{1,9})')


class Stage(NamedTuple):
    """One opt command. `flags` leave out its input and its output."""

    flags: tuple[str, ...]
    command: Command
    libraries: tuple[Path, ...] = ()

    def has(self, name: str) -> bool:
        return any(flag_name(flag) == name for flag in self.flags)

    @property
    def marker(self) -> str | None:
        splits = (it for it in self.flags if flag_name(it) == "split-input-file")
        return next((it.partition("=")[2] or pipelines.SECTION_MARKER for it in splits), None)


class ToolRun(NamedTuple):
    """`offset` is that of its `RUN:`. `stages` are the opt commands that it starts with.

    `checker` is its FileCheck command, and `obstacle` why only a shell could run all of it.
    """

    offset: int
    stages: tuple[Stage, ...]
    checker: Command | None
    obstacle: str | None


def tool_runs(text: str, folder: Path | None = None) -> list[ToolRun]:
    """With the test's `folder`, a pass may read a transform library from there."""
    runs = []
    for line in run_lines(text):
        runs += [_tool_run(line.offset, pipe, folder) for pipe in line.pipes]
        if line.text and not line.pipes:
            runs.append(ToolRun(line.offset, (), None, "it cannot be read"))
    return runs


def tool_name(program: str) -> str:
    """Less its folder and its version, so that `bin/mlir-opt-22` is `mlir-opt`."""
    found = _NAME.fullmatch(program)
    assert found
    return found[1]


def is_tool(opt: Opt, stage: Stage) -> bool:
    return tool_name(stage.command.words[0]) == tool_name(opt.program)


def split_spans(text: str, marker: str | None) -> list[Span]:
    """Between the markers, wherever they stand, as the tool divides a text."""
    cuts = [it.span() for it in re.finditer(re.escape(marker), text)] if marker else []
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    return list(zip(starts, ends, strict=True))


def readable(text: str) -> str:
    """The tool counts only line feeds, and would take a byte order mark for a stray character."""
    return re.sub(r"\r(?!\n)", "\n", text).replace("\ufeff", "   ", text.startswith("\ufeff"))


def line_at(text: str, offset: int) -> int:
    return readable(text[:offset]).count("\n")


def alone(text: str, section: Span) -> str:
    """A section on the lines where it stands."""
    return "\n" * line_at(text, section[0]) + text[slice(*section)]


def run_stage(opt: Opt, stage: Stage, text: str) -> Run:
    """Confined, and with each place counted from the start of the text. Raises OptError."""
    text = readable(text)
    try:
        scripts = [it.read_text(errors="replace") for it in stage.libraries if it.is_file()]
    except OSError as error:
        raise OptError(f"cannot read {error.filename}: {error.strerror}") from error
    if len(scripts) < len(stage.libraries):
        raise OptError("its transform library is not a file")
    for script in scripts + [text[a:b] for a, b in split_spans(text, stage.marker)]:
        # A section that the tool cannot read runs no pass.
        with suppress(pipelines.RejectedError):
            from mlir_passes.merge.written import for_tool

            pipelines.refuse_passes_that_reach_outside(opt, for_tool(script))
    run = opt.run(stage.flags, text, confined=True)
    return run._replace(output=in_whole_file(run.output), log=in_whole_file(run.log))


def run_stages(opt: Opt, stages: Sequence[Stage], text: str) -> tuple[str, Run | None]:
    """What leaves the pipe, or else the run that did not end as it should. Raises OptError."""
    for stage in stages:
        run = run_stage(opt, stage, text)
        if run.failure or bool(run.status) != stage.command.expects_failure:
            return "", run
        log = run.log if stage.command.joins_log else ""
        text = log if stage.command.writes else log + run.output
    return text, None


def in_whole_file(printed: str) -> str:
    return _IN_SECTION.sub(lambda it: f"{it[1]}{it[3]}:{int(it[2]) + int(it[4]) - 1}", printed)


def _tool_run(offset: int, pipe: Sequence[Command], folder: Path | None) -> ToolRun:
    commands = list(pipe)
    checker = commands.pop() if pipelines.CHECKER.search(pipe[-1].words[0]) else None
    piped_in = len(commands) > 1 and commands[0].words == ("cat", "%s")
    stages: list[Stage] = []
    try:
        if not commands:
            raise OptError("no opt tool gives FileCheck its input")
        for command in commands[piped_in:]:
            stages.append(_stage(command, folder))
            if not (piped_in or stages[1:] or {*command.words, command.reads} & {*_OWN_FILE}):
                return ToolRun(offset, (), checker, "it does not read this file")
    except OptError as error:
        return ToolRun(offset, tuple(stages), checker, str(error))
    return ToolRun(offset, tuple(stages), checker, None)


def _stage(command: Command, folder: Path | None) -> Stage:
    """Raises OptError for what could make the tool read, write or run anything else."""
    flags, libraries = [], []
    for flag in _flags(command):
        # An option may take the next word as its value. A name that ends in `-opt` is a pass.
        rest = flag if "=" in flag or flag.endswith("-opt") else f"{flag}="
        if folder and _LIBRARY.search(flag):
            libraries += [folder / name for name in _LIBRARY.findall(flag)]
            rest = re.sub(
                r"(?:transform-preload-library=)?transform-library-paths=(?=[\s}]|$)",
                "",
                _LIBRARY.sub("", flag),
            )
            flag = _LIBRARY.sub(lambda it: str(folder / it[1]), flag)
        is_marker = flag_name(flag) in ("split-input-file", "output-split-marker")
        if not flag_name(flag) or (pipelines.reach(rest) and not is_marker):
            raise OptError(f"`{flag}` may name a file or a program")
        if "reproducer" in flag_name(flag):
            raise OptError(f"`{flag}` runs or writes a pipeline that the line does not show")
        flags.append(flag)
    return Stage(tuple(flags), command, tuple(libraries))


def _flags(command: Command) -> Iterator[str]:
    program, *words = command.words
    if not pipelines.OPT_PROGRAM.search(program):
        raise OptError(f"{program} is not an opt tool")
    if command.reads not in (None, *_OWN_FILE) or command.writes not in (None, "/dev/null"):
        raise OptError("it uses another file")
    rest = pipelines.joined(words)
    for word in rest:
        if flag_name(word) == "o":
            if (word.partition("=")[2] or next(rest, "")) not in ("-", "/dev/null"):
                raise OptError("it writes a file")
        elif word not in ("-", *_OWN_FILE):
            yield word
