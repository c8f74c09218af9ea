"""`mlir-analyzer dump`."""

import argparse
import sys
from collections.abc import Sequence
from difflib import get_close_matches

from mlir_analyzer.cli import files, terminal
from mlir_analyzer.cli.diffs import hunks
from mlir_analyzer.cli.errors import CommandError, working_on
from mlir_analyzer.features.dumps.alignment import sides
from mlir_analyzer.features.dumps.history import PassRun, history
from mlir_analyzer.features.dumps.wording import counts, note, run_name
from mlir_ir.syntax.source import Source

_COLOURS = {"-": "removed", "+": "added", "@": "hint"}
# A longer entry pushes the rest of its own row along, and no other.
_WIDEST_COLUMN = 48


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="what --mlir-print-ir-after-all wrote, or - for stdin")
    shown = parser.add_mutually_exclusive_group().add_argument
    shown("--all", action="store_true", help="list the passes that changed nothing too")
    shown(
        "--diff",
        metavar="PASS",
        help="show what a pass changed: `cse` for all its runs, `cse:3` for the third,"
        " `cse@main` for those on @main, or the number of any line in its dump",
    )


def run(options: argparse.Namespace) -> int:
    with working_on(options.file):
        source = Source(files.read(options.file).text)
        steps = history(source).steps
        if not steps:
            raise CommandError(
                f"{options.file} has no `IR Dump` banner; write a dump with"
                " `mlir-opt ... --mlir-print-ir-after-all 2> FILE`"
            )
        if options.diff is None:
            _list(source, [it for it in steps if it.closer is None], options.all)
        else:
            _diff(source, _chosen(source, steps, options.diff))
    return 0


def _list(source: Source, steps: list[PassRun], everything: bool) -> None:
    rows = [("Line", "Pass", "On", "Lines", "Ops", "")]
    for step in steps:
        if everything or step.is_notable:
            line = str(_line(source, step))
            rows.append((line, run_name(step), step.target, *counts(step), note(step)))
    cells = [[terminal.visible(cell) for cell in row] for row in rows]
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*cells, strict=True)]
    table = ["  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in cells]
    changed = sum(step.outcome == "changed" for step in steps)
    unknown = sum(step.outcome == "unknown" for step in steps)
    summary = f"{changed} of {len(steps)} pass runs changed the IR"
    summary += f", and {unknown} cannot be compared.\n" if unknown else ".\n"
    terminal.write(sys.stdout, "".join(table if rows[1:] else []) + summary)


def _chosen(source: Source, steps: list[PassRun], wanted: str) -> list[PassRun]:
    if wanted.isdecimal():
        found = [step for step in steps if _line(source, step) <= int(wanted)]
        if not found or int(wanted) > source.line_count:
            raise CommandError(f"line {wanted} is in no dump")
        return [found[-1].closer or found[-1]]
    name, at, symbol = wanted.partition("@")
    name, number = name.lstrip("-"), ""
    if name.rpartition(":")[2].isdecimal():
        name, _, number = name.rpartition(":")
    named = [it for it in steps if name in (it.banner.flag, it.banner.name) and not it.closer]
    if not named:
        near = get_close_matches(name, {step.banner.label for step in steps}, 1)
        advice = f"did you mean {near[0]}?" if near else "--all lists them"
        raise CommandError(f"no pass in this dump is called {name}; {advice}")
    found = [it for it in named if not number or it.number == int(number)]
    found = [it for it in found if not at or it.target.lstrip("@") == symbol]
    if not found:
        targets = ", ".join(dict.fromkeys(step.target for step in named))
        last = run_name(named[-1])
        raise CommandError(f"there is no {wanted}: the runs go up to {last}, and are on {targets}")
    return found


def _diff(source: Source, steps: Sequence[PassRun]) -> None:
    paint = terminal.Paint(sys.stdout)
    for step in steps:
        title = f"{run_name(step)} on {step.target}, line {_line(source, step)}"
        if step.outcome == "changed" and step.before and step.after:
            old, new = (text.split("\n")[:-1] for text in sides(step.before, step.after))
            lines = [f"--- before {title}", f"+++ after {title}", *hunks(old, new)]
            shown = (_painted(paint, terminal.visible(line)) + "\n" for line in lines)
            terminal.write(sys.stdout, "".join(shown))
        elif step.outcome == "unknown" or step.banner.failed:
            terminal.remark(f"{title}: {note(step)}")
    if all(step.outcome == "unchanged" for step in steps):
        terminal.remark(f"{steps[0].banner.label if steps[1:] else title} changed nothing")


def _painted(paint: terminal.Paint, line: str) -> str:
    return paint(_COLOURS[line[0]], line) if line[0] in _COLOURS else line


def _line(source: Source, step: PassRun) -> int:
    return source.line_of(source.span(step.marker)[0]) + 1
