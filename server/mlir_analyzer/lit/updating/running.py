"""Runs a RUN line for its output, and twice more with locations for the names of its values."""

import re
from collections.abc import Sequence

from mlir_analyzer.lit.updating.blocks import CheckedSection
from mlir_analyzer.lit.updating.output import Output
from mlir_analyzer.project.opt import Opt, OptError, Run
from mlir_analyzer.project.pipelines import SECTION_MARKER, flag_name, pass_names
from mlir_analyzer.project.tool_runs import Stage, line_at, run_stage, run_stages, split_spans
from mlir_analyzer.project.verification import without_locations
from mlir_passes.merge.outline import MergeError
from mlir_passes.merge.written import Lines, WrittenText, for_tool

_LOCATED = "--mlir-print-debuginfo"
_GENERIC = "mlir-print-op-generic"
_NOT_FOR_NAMES = ("verify-diagnostics", "verify-roundtrip", "mlir-pretty-debuginfo", _LOCATED[2:])


def sections_after(opt: Opt, stages: Sequence[Stage], text: str) -> list[CheckedSection]:
    """Raises OptError."""
    # Bytecode between two stages stands for the same IR as text does.
    stages = [_without(it, ["emit-bytecode"]) for it in stages[:-1]] + [stages[-1]]
    quiet = [it._replace(command=it.command._replace(joins_log=False)) for it in stages]
    printed, failed = run_stages(opt, quiet, text)
    if failed:
        raise OptError(why_failed(opt, failed))
    marker = stages[0].marker if all(it.marker for it in stages) else None
    spans, outputs = split_spans(text, marker), _parts(printed, marker)
    if len(spans) != len(outputs):
        marker, spans, outputs = None, [(0, len(text))], [printed]
    reading = _without(stages[0], [*pass_names(opt), _GENERIC])
    reading = reading._replace(flags=reading.flags + (f"--{_GENERIC}",) * stages[-1].has(_GENERIC))
    hidden = for_tool(without_locations(text))
    before, after = (_parts(_located(opt, it, hidden), marker) for it in ([reading], stages))
    sections = []
    for index, (start, end) in enumerate(spans):
        try:
            output = Output(outputs[index])
            written = WrittenText(text[start:end] if output.parts else "")
        except MergeError as error:
            raise OptError(f"its output cannot be read as IR: {error}") from error
        if output.parts and len(before) == len(after) == len(spans):
            lines = Lines(written.text, line_at(text, start))
            output.name_after(written, lines, before[index], after[index])
        sections.append(CheckedSection(start, written, output))
    return sections


def why_failed(opt: Opt, run: Run) -> str:
    lines = run.log.strip().splitlines()
    said = next((it for it in lines if "error" in it), "".join(lines[:1]))
    said = re.sub(r"^<stdin>:(\d+):\d+: error", r"line \1", said)[:1_000]
    return run.failure or (
        f"{opt.name} failed: {said}" if run.status else f"{opt.name} did not fail"
    )


def _located(opt: Opt, stages: Sequence[Stage], text: str) -> str:
    """A section that fails prints nothing, and the others are still of use."""
    for stage in stages:
        flags = (*_without(stage, _NOT_FOR_NAMES).flags, _LOCATED)
        text = run_stage(opt, stage._replace(flags=flags), text).output
    return text


def _without(stage: Stage, names: Sequence[str]) -> Stage:
    return stage._replace(flags=tuple(it for it in stage.flags if flag_name(it) not in names))


def _parts(printed: str, marker: str | None) -> list[str]:
    return re.split(rf"(?m)^{SECTION_MARKER}$", printed) if marker else [printed]
