"""The directives of a test that checks what the tool says, through `2>&1`."""

import re
from collections.abc import Iterator, Sequence

from mlir_analyzer.lit.updating.blocks import CheckBlock
from mlir_analyzer.lit.updating.existing import ExistingCheck
from mlir_analyzer.lit.updating.output import units
from mlir_analyzer.lit.updating.writing import CheckLine, escaped
from mlir_analyzer.project.opt import Opt, Run
from mlir_analyzer.project.tool_runs import Stage, alone, run_stage, split_spans
from mlir_ir.syntax.source import Source
from mlir_passes.merge.outline import MergeError, Outline

_DIAGNOSTIC = re.compile(r"^(?:<stdin>:(\d+):\d+|.*?): ((?:error|warning|remark|note): .*)", re.M)
_PLACE = re.compile(r'"?<stdin>"?(?::\d+)*')


def checks_output(old: Sequence[ExistingCheck], run: Run) -> bool:
    """Whether some directive is about the IR, and not about the messages."""
    log, output = " ".join(run.log.split()), " ".join(run.output.split())
    for check in (it.check for it in old if it.check.suffix != "NOT"):
        texts = [" ".join(it.text.split()) for it in check.elements if it.kind == "text"]
        if all(it in output for it in texts) and not all(it in log for it in texts):
            return True
    return False


def message_blocks(opt: Opt, stage: Stage, text: str) -> list[CheckBlock]:
    """Each section is run alone, since not every message has a place. Raises OptError."""
    source, blocks = Source(text), []
    for start, end in split_spans(text, stage.marker):
        anchors = _anchors(text, start, end)
        anchor = anchors[0]
        for line, said in _messages(run_stage(opt, stage, alone(text, (start, end))).log):
            anchor = max([anchor, *(it for it in anchors if source.line_of(it) < line)])
            pattern = "{{.*}}".join(map(escaped, _PLACE.split(said.strip())))
            blocks.append(CheckBlock(anchor, "own", (CheckLine("", pattern),)))
    return blocks


def _anchors(text: str, start: int, end: int) -> list[int]:
    try:
        found = units(Outline(text[start:end]).root)
        return [start + it.start for it in found if it.starts_op] or [end]
    except MergeError:
        code = re.compile(r"^[ \t]*+(?!//)(?=\S)", re.MULTILINE).search(text, start, end)
        return [code.end() if code else end]


def _messages(log: str) -> Iterator[tuple[int, str]]:
    """Each with its line, from 1. Of a diagnostic, the quoted text and op are left out."""
    if diagnostics := _DIAGNOSTIC.findall(log):
        for line, said in diagnostics:
            if not said.startswith("note: see current operation"):
                yield int(line or 0), said
    else:
        yield from ((0, said) for said in log.splitlines() if said.strip())
