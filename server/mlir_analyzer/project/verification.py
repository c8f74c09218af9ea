"""Has the opt tool verify a text, and reads what it says. Any thread may do this."""

import re
from bisect import bisect
from typing import NamedTuple

from mlir_analyzer.project.opt import Opt, OptError, Run
from mlir_analyzer.project.pipelines import flag_name, pass_names
from mlir_analyzer.project.tool_runs import (
    is_tool,
    line_at,
    readable,
    run_stage,
    split_spans,
    tool_runs,
)
from mlir_ir.findings import Severity
from mlir_ir.syntax.edits import TextEdit, applied
from mlir_ir.syntax.locations import trailing_locations

_FLAGS = (
    "--split-input-file",
    "--allow-unregistered-dialect",
    "--mlir-print-op-on-diagnostic=false",
)
_HEADING = re.compile(
    r"^(?:<stdin>:(\d{1,9}):(\d{1,9}): |\S[^\n]*?:\d+: |loc\([^\n]*?\): )?(error|warning): (.*)",
    re.MULTILINE,
)
_UNKNOWN_DIALECT = re.compile(r"Dialect `([^']*)' not found for custom op")
_CRASH_REASON = re.compile(r"^.*(?:Assertion .* failed|LLVM ERROR|UNREACHABLE).*", re.MULTILINE)
_EXPECTATION = re.compile(r"expected-(?=error|warning|note|remark)")
_HARMLESS = re.compile(
    r"verify-[\w-]+|split-input-file|allow-unregistered-dialect"
    r"|mlir-disable-threading|mlir-print-(?:op-[\w-]+|local-scope|debuginfo)"
).fullmatch
_MESSAGE_LENGTH = 1_000


class Remark(NamedTuple):
    """`place` is a line and a column in bytes, both from 0, if the tool gave one in this text."""

    place: tuple[int, int] | None
    severity: Severity
    message: str


class Verdict(NamedTuple):
    """`failure` says why the tool did not get through the text."""

    remarks: list[Remark]
    failure: str | None = None
    # Whether the tool has compared its diagnostics with the test's expectations.
    is_judged: bool = False


def judge(opt: Opt, text: str) -> Verdict | None:
    """What `--verify-diagnostics` says, if a RUN line gives it to this tool. Raises OptError.

    This happens unasked, so the line may have only passes, and options known to be harmless.
    """
    if "verify-diagnostics" not in text or "XFAIL:" in text:
        return None
    firsts = (stage for run in tool_runs(text) for stage in run.stages[:1])
    stages = {
        stage.flags: stage
        for stage in firsts
        if stage.has("verify-diagnostics")
        and is_tool(opt, stage)
        and not stage.command.expects_failure
        and all(_HARMLESS(it) or it in pass_names(opt) for it in map(flag_name, stage.flags))
    }
    remarks: list[Remark] = []
    for stage in stages.values():
        try:
            verdict = _read(opt, run_stage(opt, stage, text))
        except OptError:
            return None
        if verdict.failure:
            return verdict
        remarks += _in_sections_read(verdict.remarks, text, stage.marker)
    return Verdict(remarks, is_judged=True) if stages else None


def _in_sections_read(remarks: list[Remark], text: str, marker: str | None) -> list[Remark]:
    """A section in a dialect that the tool lacks cannot meet its expectations."""
    starts = [line_at(text, start) for start, _ in split_spans(text, marker)]

    def section(remark: Remark) -> int:
        return bisect(starts, remark.place[0]) if remark.place else 0

    skipped = {section(it) for it in remarks if it.severity == "hint"}
    return [it for it in remarks if it.severity == "hint" or section(it) not in skipped]


def verify(opt: Opt, text: str) -> Verdict:
    """Raises OptError."""
    # Even unasked, it reports each expectation that is not met, though a pass may be what meets it.
    text = _EXPECTATION.sub("expected_", readable(text))
    verdict = _verdict(opt, text)
    if verdict.remarks and not verdict.failure and (bare := without_locations(text)) != text:
        # The tool blames whatever `loc(...)` names. Without those, it blames this text.
        placed = _verdict(opt, bare)
        if [each[1:] for each in placed.remarks] == [each[1:] for each in verdict.remarks]:
            return placed
    return verdict


def _verdict(opt: Opt, text: str) -> Verdict:
    return _read(opt, opt.run(_FLAGS, text, keep_output=False))


def _read(opt: Opt, run: Run) -> Verdict:
    if run.failure:
        reason = _CRASH_REASON.search(run.log[-100_000:])
        return Verdict([], run.failure + (f": {reason[0][:_MESSAGE_LENGTH]}" if reason else ""))
    remarks = [_remark(opt, match) for match in _HEADING.finditer(run.log)]
    if run.status and not remarks:
        said = run.log.strip().partition("\n")[0][:_MESSAGE_LENGTH]
        return Verdict([], f"{opt.name} failed" + (f": {said}" if said else " and gave no reason"))
    return Verdict(remarks)


def _remark(opt: Opt, heading: re.Match[str]) -> Remark:
    line, column, kind, message = heading.groups()
    place = (max(int(line) - 1, 0), max(int(column) - 1, 0)) if line else None
    if unknown := _UNKNOWN_DIALECT.match(message.removeprefix("unexpected error: ")):
        message = f"{opt.name} does not have the {unknown[1]} dialect, so it skips this section"
        return Remark(place, "hint", message)
    severity: Severity = "error" if kind == "error" else "warning"
    return Remark(place, severity, f"{opt.name}: {message.strip()[:_MESSAGE_LENGTH]}")


def without_locations(text: str) -> str:
    """With spaces for the location that follows each op and argument, so that nothing moves."""
    blanks = []
    for start, end in trailing_locations(text):
        blank = re.sub(rb"[^\n]", b" ", text[start:end].encode(errors="replace"))
        blanks.append(TextEdit(start, end, blank.decode()))
    return applied(text, blanks)
