"""Runs a test with the project's lit, or its opt tool and FileCheck, and reads the failures."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from mlir_analyzer.lit.checks import checks
from mlir_analyzer.lit.invocations import invocation_of
from mlir_analyzer.project.opt import Opt, OptError, Run
from mlir_analyzer.project.pipelines import flag_name
from mlir_analyzer.project.tool_runs import (
    ToolRun,
    alone,
    in_whole_file,
    line_at,
    readable,
    run_stages,
    split_spans,
    tool_name,
    tool_runs,
)
from mlir_ir.findings import Span
from mlir_ir.syntax.directives import directives_in
from mlir_ir.syntax.source import Source

_VERDICT = re.compile(r"^(PASS|FLAKYPASS|XFAIL|UNSUPPORTED|FAIL|XPASS|UNRESOLVED|TIMEOUT): ", re.M)
_ERROR = re.compile(r"^(.*?):(\d{1,9}):\d+: error: (.*)", re.MULTILINE)
_INPUT = re.compile(r"^Input was:\n<<<<<<\n(.*?)^>>>>>>", re.MULTILINE | re.DOTALL)
_UNDERLINE = re.compile(r"^\S+ +~+ *\n", re.MULTILINE)
_LIT_MARGIN = re.compile(r"^# \| ?", re.MULTILINE)
_NAME = re.compile(r"^[ \t]*(?!//)[\w. ]*\b(?:func|module)\b[\w ]*(@[\w$.-]+)", re.MULTILINE)
_MOST_CHARACTERS = 50_000


class NamedSection(NamedTuple):
    name: str
    span: Span


class Failure(NamedTuple):
    """`line` counts from 0. `output` is what the tools printed about it."""

    line: int
    message: str
    output: str


class Result(NamedTuple):
    status: Literal["passed", "failed", "skipped"]
    log: str
    failures: tuple[Failure, ...] = ()


def sections_of_test(text: str) -> list[NamedSection] | None:
    """None if it is no test. It has sections only if a RUN line splits it."""
    runs = tool_runs(text)
    if not runs:
        return None
    marker = next((stage.marker for run in runs for stage in run.stages if stage.marker), None)
    spans = split_spans(text, marker)
    names = (_NAME.search(text, *span) for span in spans)
    return [
        NamedSection(name[1] if name else f"section {index + 1}", span)
        for index, (name, span) in enumerate(zip(names, spans, strict=True))
        if len(spans) > 1
    ]


def run_with_lit(lit: Opt, path: str, text: str) -> Result:
    """Raises OptError."""
    run = lit.run(["--verbose", os.path.abspath(path)])
    log = in_whole_file(_LIT_MARGIN.sub("", run.output + run.log))
    verdict = _VERDICT.search(log)
    if not verdict:
        raise OptError(f"{lit.name} did not run the test: {log.strip()[-1_000:] or run.failure}")
    if verdict[1] in ("PASS", "FLAKYPASS", "XFAIL", "UNSUPPORTED"):
        return Result("skipped" if verdict[1] == "UNSUPPORTED" else "passed", log)
    first = line_at(text, next((it.offset for it in tool_runs(text)), 0))
    whole = Failure(first, f"{lit.name} gives {verdict[1]}", log[-_MOST_CHARACTERS:])
    return Result("failed", log, tuple(_failures(log, os.path.basename(path))) or (whole,))


def run_with_tools(
    opt: Opt, filecheck: Opt, path: str, text: str, section: Span | None = None
) -> Result:
    """A test with a command that cannot be run this way is at best skipped. Raises OptError."""
    for _, directive in directives_in(text, "lit"):
        if directive.keyword in ("XFAIL:", "REQUIRES:", "UNSUPPORTED:"):
            return Result("skipped", f"Only lit can tell what {directive.keyword} means here.\n")
    runs, log, skipped = tool_runs(text, Path(path).parent), "", False
    given = alone(text, section) if section else text
    failures: list[Failure] = []
    for run in runs:
        line = line_at(text, run.offset)
        if obstacle := _obstacle(opt, run):
            log, skipped = f"{log}Only lit can run line {line + 1}: {obstacle}.\n", True
        elif failed := _failed(opt, filecheck, run, given, is_part=bool(section)):
            said = "\n".join(filter(None, (failed.failure, failed.log)))
            message = failed.failure or "a command did not exit as this line expects"
            whole = Failure(line, message, said[-_MOST_CHARACTERS:])
            failures += list(_failures(said, "<stdin>", "<test>")) or [whole]
            log += f"Line {line + 1} fails.\n{said}\n"
        else:
            log += f"Line {line + 1} passes.\n"
    return Result("failed" if failures else "skipped" if skipped else "passed", log, (*failures,))


def _obstacle(opt: Opt, run: ToolRun) -> str | None:
    if run.obstacle:
        return run.obstacle
    for stage in run.stages:
        if (program := tool_name(stage.command.words[0])) != tool_name(opt.program):
            return f"it needs {program}, and the opt tool is {opt.name}"
        if stage.has("emit-bytecode"):
            return "it passes on bytecode"
    if run.checker:
        found = invocation_of(run.checker)
        words = run.checker.words[1:]
        reads_more = any(it[:1] == "@" or flag_name(it) == "input-file" for it in words)
        if not (found and found.complete and found.file == "%s") or reads_more or run.checker.reads:
            return "FileCheck reads another file"
    return None


def _failed(opt: Opt, filecheck: Opt, run: ToolRun, text: str, is_part: bool) -> Run | None:
    printed, failed = run_stages(opt, run.stages, text)
    invocation = invocation_of(run.checker) if run.checker else None
    if failed or not run.checker or not invocation:
        return failed
    if is_part and not any(checks(Source(text), invocation.prefixes)):
        return None
    with TemporaryDirectory(prefix="mlir-") as folder:
        file = Path(folder, "test")
        file.write_bytes(readable(text).encode(errors="replace"))
        flags = [it.replace("%s", "<stdin>") for it in run.checker.words[1:] if it != "%s"]
        flags += ["--allow-unused-prefixes"] * is_part
        checked = filecheck.run([str(file), *flags], printed)
    if not checked.failure and bool(checked.status) == run.checker.expects_failure:
        return None
    # To FileCheck, standard input is the tool's output, and no place in it is one in the test.
    log = checked.log.replace("<stdin>:", "<output>:").replace(str(file), "<test>")
    return checked._replace(log=log)


def _failures(log: str, *names: str) -> Iterator[Failure]:
    """The errors in the files with these names. FileCheck's come with the output that it read."""
    errors = list(_ERROR.finditer(log))
    for error, end in zip(errors, [*(it.start() for it in errors[1:]), len(log)], strict=False):
        if os.path.basename(error[1]) in names:
            shown = _INPUT.search(log, error.end())
            output = _excerpt(shown[1], error[2]) if shown else log[error.end() : end].strip("\n")
            yield Failure(max(int(error[2]) - 1, 0), error[3], output[:_MOST_CHARACTERS])


def _excerpt(dump: str, line: str) -> str:
    """FileCheck's annotated input, from just before where it tried the directive on `line`."""
    rows = dump.splitlines(keepends=True)
    first = next((at for at, it in enumerate(rows) if re.match(rf"\w+:{line}\b", it)), 0)
    return _UNDERLINE.sub("", "".join(rows[max(first - 2, 0) :]))
