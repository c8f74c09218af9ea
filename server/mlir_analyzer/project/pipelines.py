"""Pass pipelines for the opt tool: from a file's RUN lines, or as the user typed them.

A RUN line is someone else's text, so a flag is kept only if the tool lists it as a pass.
"""

import re
import shlex
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from mlir_analyzer.project.opt import Opt, OptError
from mlir_analyzer.project.pass_list import passes_of
from mlir_analyzer.project.run_lines import Command, run_lines
from mlir_ir.findings import nearest

_PIPELINE = "pass-pipeline"
_FIXED_FLAGS = ("--allow-unregistered-dialect", "--mlir-print-op-on-diagnostic=false")
# Among a pipeline's flags, this parts one run of the tool from the next.
_PIPE = "|"
_SPLIT = "split-input-file"
SECTION_MARKER = "// -----"
OPT_PROGRAM = re.compile(r"(?:^|[-_/%{])opt(?:-\d+)?(?:\.exe|\})?$")
CHECKER = re.compile(r"filecheck", re.IGNORECASE)
# A pass that is given a file, a folder or a command could write or run anything.
_REACHES_OUTSIDE = re.compile(
    r"[/\\%$`~]|snapshot-op-locations|module-to-binary"
    r"|(?:file(?:name)?|path|dir|directory|folder|lib|library|toolkit|plugin|output|log|cmd"
    r"|cmd-option|command|prefix|\bl|\bopt)s?\s*=",
    re.IGNORECASE,
)
_SWITCH = re.compile(r"\benable-[\w-]+=(?:true|false)\b")
# In generic form, the ops with which a text names a pass and gives it options.
_PASS_IN_TEXT = re.compile(r'"transform\.(?:apply_registered_pass|param\.constant)"\([^)]*\)(.*)')
_ERROR = re.compile(r"(?:<stdin>:(\d+):(\d+): |<unknown>:0: )?(?:error: )?(.*)")


class RejectedError(OptError):
    """`place` is the line and the column that the tool blames, as it counts them."""

    def __init__(self, message: str, place: tuple[int, int] | None) -> None:
        super().__init__(message)
        self.place = place


class Pipeline(NamedTuple):
    """`left_out` are the RUN line's other flags and stages. It splits the file at `marker`."""

    flags: tuple[str, ...]
    left_out: tuple[str, ...] = ()
    marker: str | None = None


def pass_names(opt: Opt) -> frozenset[str]:
    """The passes and named pipelines that the tool's help lists. Raises OptError."""
    return frozenset(passes_of(opt)) | {_PIPELINE}


def offered(text: str, passes: Collection[str]) -> list[Pipeline]:
    """The distinct pipelines of a file's RUN lines, in order."""
    found: dict[tuple[str, ...], Pipeline] = {}
    for pipe in _pipes(text):
        pipeline = _pipeline(pipe, passes)
        if pipeline.flags:
            first = found.setdefault(pipeline.flags, pipeline)
            left_out = dict.fromkeys(first.left_out + pipeline.left_out)
            found[pipeline.flags] = first._replace(left_out=tuple(left_out))
    return list(found.values())


def marker_for(text: str, flags: Sequence[str], passes: Collection[str]) -> str | None:
    """Where the RUN line with these flags splits the file. Other flags follow any RUN line."""
    for pipeline in offered(text, passes):
        if pipeline.flags == tuple(flags):
            return pipeline.marker
    markers = [_pipeline(pipe, passes).marker for pipe in _pipes(text)]
    return next(filter(None, markers), None) if markers else SECTION_MARKER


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
    return Pipeline(checked(list(joined(words)), passes))


def checked(flags: Sequence[str], passes: Collection[str]) -> tuple[str, ...]:
    """Raises OptError unless each flag is a pass or a pipeline."""
    for flag in flags:
        if flag != _PIPE and flag_name(flag) not in passes:
            match = nearest(flag_name(flag), passes)
            advice = f"; did you mean --{match}?" if match else ""
            raise OptError(f"{flag} is not a pass or a pipeline of the opt tool{advice}")
    return tuple(flags)


def command(opt: Opt, flags: Sequence[str]) -> str:
    """What `transformed` runs, as a shell would need it written."""
    return " | ".join(shlex.join([opt.program, *_FIXED_FLAGS, *it]) for it in _stages(flags))


def transformed(opt: Opt, flags: Sequence[str], text: str, printing: Sequence[str] = ()) -> str:
    """What the tool prints, with the `printing` flags in each stage. Raises OptError."""
    for index, stage in enumerate(_stages(flags)):
        if stage:
            refuse_passes_that_reach_outside(opt, text)
        try:
            text = _printed(opt, [*stage, *printing], text)
        except RejectedError as error:
            if index and "--mlir-print-debuginfo" not in printing:
                error.place = None
            raise
    return text


def _stages(flags: Sequence[str]) -> list[list[str]]:
    groups = groupby(flags, lambda flag: flag == _PIPE)
    return [list(group) for is_pipe, group in groups if not is_pipe] or [[]]


def _printed(opt: Opt, flags: Sequence[str], text: str) -> str:
    run = opt.run([*_FIXED_FLAGS, *flags], text, confined=True)
    if run.failure:
        raise OptError(run.failure)
    if run.status:
        lines = run.log.strip().splitlines()
        said = next((line for line in lines if "error" in line), "".join(lines[:1]))
        found = _ERROR.match(said[:1_000])
        assert found
        reason = found[3] or "it gave no reason"
        if re.search("Permission denied|Read-only", run.log):
            reason += " (it may write no files here)"
        place = (int(found[1]), int(found[2])) if found[1] else None
        raise RejectedError(f"{opt.name} failed: {reason}", place)
    return run.output


def refuse_passes_that_reach_outside(opt: Opt, text: str) -> None:
    """The tool's generic form is read, since aliases and escapes can hide a name in the text."""
    if "apply_registered_pass" not in text and not re.search(r"\\[0-9A-Fa-f]{2}", text):
        return
    generic = _printed(opt, ["--mlir-print-op-generic", "--mlir-print-local-scope"], text)
    if '"transform.apply_registered_pass"' not in generic:
        return
    for properties in _PASS_IN_TEXT.findall(generic):
        if found := reach(properties):
            raise OptError(
                "a pass may write no files here, but this text's transform.apply_registered_pass"
                f" could, through `{found[0]}`"
            )


def reach(text: str) -> re.Match[str] | None:
    return _REACHES_OUTSIDE.search(_SWITCH.sub("", text))


def _pipes(text: str) -> Iterator[tuple[Command, ...]]:
    """Those with an opt tool, without and with the features that `%if` asks about.

    One that reads a file begins with the commands that wrote it.
    """
    for lines in (run_lines(text), run_lines(text, lambda _: True)):
        written: dict[str, tuple[Command, ...]] = {}
        for pipe in (pipe for line in lines for pipe in line.pipes):
            first, last = pipe[0], pipe[-1]
            sources = (it for path in _inputs(first) for it in (path, path.partition("/")[0]))
            whole = next((written[it] for it in sources if it in written), ())[-20:] + pipe
            if output := last.words[-1] if last.words[0] == "split-file" else _output(last):
                written[output] = whole
            if any(OPT_PROGRAM.search(each.words[0]) for each in pipe):
                yield whole


def _output(command: Command) -> str | None:
    words = command.words
    return words[words.index("-o") + 1] if "-o" in words[:-1] else command.writes


def _inputs(command: Command) -> list[str]:
    words = (command.reads or "", *command.words[1:])
    return [word for word in words if word.startswith("%") and word != _output(command)]


def _pipeline(pipe: Sequence[Command], passes: Collection[str]) -> Pipeline:
    """The first opt commands in a row. Whatever else makes or changes their text is named."""
    flags: list[str] = []
    left_out = [
        it for it in _inputs(pipe[0]) if it != "%s" and OPT_PROGRAM.search(pipe[0].words[0])
    ]
    marker, begun, ended = None, False, False
    for each in pipe:
        program, *words = each.words
        if ended or not OPT_PROGRAM.search(program):
            ended = begun
            if program == "split-file":
                marker = SECTION_MARKER
            elif not CHECKER.search(program) and each.words != ("cat", "%s"):
                left_out.append(
                    f"| {' '.join(each.words)}" if begun else f"{' '.join(each.words)} |"
                )
            continue
        kept = []
        for flag in joined(words):
            if flag_name(flag) == _SPLIT:
                marker = marker if begun else flag.partition("=")[2] or SECTION_MARKER
            elif flag_name(flag) in passes and not reach(flag):
                kept.append(flag)
            elif flag.startswith(("@", "%{")) or flag_name(flag) not in (
                "",
                flag_name(_FIXED_FLAGS[0]),
            ):
                left_out.append(flag)
        flags += [_PIPE, *kept] if flags and kept else kept
        begun = True
    return Pipeline(tuple(flags), tuple(left_out), marker)


def joined(words: Sequence[str]) -> Iterator[str]:
    """With each pipeline flag and its value as one word."""
    rest = iter(words)
    for word in rest:
        if flag_name(word) in ("p", _PIPELINE):
            yield f"--{_PIPELINE}={word.partition('=')[2] or next(rest, '')}"
        else:
            yield word


def _dashed(text: str) -> list[str]:
    """`cse, inline{max-iterations=2}` as flags."""
    passes = re.findall(r"([^\s,{]+)(?:\{(.*?)\})?", text)
    return [
        f"--{name.lstrip('-')}" + (f"={options}" if options else "") for name, options in passes
    ]


def flag_name(flag: str) -> str:
    match = re.match(r"--?([^=]*)", flag)
    return match[1] if match else ""
