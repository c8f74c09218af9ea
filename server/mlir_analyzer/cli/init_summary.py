"""What `init` says that it did, and what will and will not be checked."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mlir_analyzer.project.importing.plan import ImportPlan
from mlir_analyzer.project.importing.proposals import Proposal, unread_ops
from mlir_analyzer.project.importing.tables import FOLDER, ImportOutcome, table_path
from mlir_analyzer.project.projects import Project
from mlir_analyzer.project.upkeep import shown, warnings_about
from mlir_ir.findings import counted

_NAMED = 3


class InitReport(NamedTuple):
    """`project` is None if nothing was imported. `configured` is whether its file has changed."""

    outcomes: Sequence[ImportOutcome]
    lost: Mapping[Path, str]
    project: Project | None = None
    configured: bool = False
    proposals: Sequence[Proposal] = ()
    unknown: Mapping[str, int] = {}


def summary(plan: ImportPlan, report: InitReport) -> Iterator[str]:
    if not report.outcomes and not report.lost:
        yield "Found no dialect, and wrote nothing. MLIR's own dialects need no set-up."
    if report.project:
        yield from _imported(report.outcomes, report.project)
    yield from _section("Not checked:", _not_checked(report))
    formats = (_described(it) for it in report.proposals)
    yield from _section("Added these formats, which the project's tests confirm:", formats)
    if report.project:
        yield from _section("Warnings:", _warnings(plan, report, report.project))
        path = shown(report.project.configuration.path)
        yield ""
        if report.configured:
            yield f"Wrote {path}. Commit it with {FOLDER}, and run `mlir-analyzer check`."
        else:
            yield f"{path} needs no change."


def _described(proposal: Proposal) -> str:
    if not proposal.syntax:
        return f"{proposal.pattern} stays unread, since a test writes it otherwise"
    return f"{proposal.pattern} = {proposal.syntax}  ({counted(proposal.uses, 'use')})"


def _section(heading: str, lines: Iterable[str]) -> Iterator[str]:
    if indented := [f"  {line}".replace(os.path.join(os.getcwd(), ""), "") for line in lines]:
        yield from ("", heading, *dict.fromkeys(indented))


def _imported(outcomes: Sequence[ImportOutcome], project: Project) -> Iterator[str]:
    done = [each for each in outcomes if not each.failure]
    changed = sum(each.changed for each in done)
    yield ""
    states = f"{changed} written, {len(done) - changed} up to date"
    yield f"{counted(len(done), 'dialect')} in {FOLDER}: {states}."
    own = [each for each in done if not each.upstream]
    width = max([len("dialect"), *(len(each.dialect.name) for each in own)])
    if own:
        yield f"  {'dialect':{width}}   ops  checked  with C++ syntax, checked only in generic form"
    for outcome in own:
        name = outcome.dialect.name
        unread = [op.partition(".")[2] for op in unread_ops(project.dialects, name)]
        counts = f"{outcome.ops:5} {outcome.ops - len(unread):8}"
        yield f"  {name:{width}} {counts}  {_some(unread)}".rstrip()
    if len(own) < len(done):
        yield f"  and {len(done) - len(own)} of MLIR's own, which replace the bundled ones"


def _not_checked(report: InitReport) -> Iterator[str]:
    for outcome in report.outcomes:
        dialect = outcome.dialect
        if outcome.failure:
            yield f"{dialect.name}: {outcome.failure}"
            continue
        for file, cause in dialect.lost.items():
            yield f"{dialect.name}, what is in {shown(file)}: {cause}"
        if gaps := dialect.gaps:
            more = f", and {counted(len(gaps) - 1, 'more place')}" if gaps[1:] else ""
            place = f"{shown(gaps[0].file)}:{gaps[0].line}"
            yield (
                f"{dialect.name}, what needs something that is not here: {place}: {gaps[0].cause}"
                f"{more}; give its folder with -I, or the project's MLIR with --mlir-include"
            )
    for file, cause in report.lost.items():
        yield f"{shown(file)}: {cause}"
    known = {each.dialect.name for each in report.outcomes}
    if names := [name for name in report.unknown if name not in known]:
        yield f"{_some(names, 10)}: tests use these dialects, but no .td file here defines them"
    if report.project:
        yield "what the project's C++ verifiers check; to run them too, give `check` its --opt tool"


def _warnings(plan: ImportPlan, report: InitReport, project: Project) -> Iterator[str]:
    made = {it.dialect.name for it in report.outcomes if not it.failure}
    for path in sorted((plan.root / FOLDER).glob("*.json")):
        if path.stem not in made:
            yield f"{shown(path)} was not made again; remove it if its dialect is gone"
    for name in sorted(made):
        if (used := project.tables.paths.get(name)) and used != str(table_path(plan.root, name)):
            yield f"{shown(used)} is listed later under `dialects`, and so is used for {name}"
    yield from warnings_about(project)


def _some(names: Sequence[str], most: int = _NAMED) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")
