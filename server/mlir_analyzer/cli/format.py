"""`mlir-analyzer format`."""

import argparse
import os
from typing import NamedTuple

from mlir_analyzer.cli import files, terminal, workers
from mlir_analyzer.cli.diffs import diff
from mlir_analyzer.cli.errors import CommandError, working_on
from mlir_analyzer.cli.limits import require_within_limits
from mlir_analyzer.cli.versions import add_version
from mlir_analyzer.features.diagnostics.findings import plans_for
from mlir_analyzer.features.formatting import format_edits
from mlir_analyzer.features.lookup.conflicts import conflict_line
from mlir_analyzer.project.projects import Projects
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import applied


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", default=["."], metavar="PATH", help=files.PATHS_HELP)
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and list the files that would change"
    )
    add_version(parser)
    parser.add_argument("--diff", action="store_true", help="change nothing, and print the changes")
    parser.add_argument(
        "--force-exclude", action="store_true", help="skip excluded paths even if they are named"
    )


class _Outcome(NamedTuple):
    """`failure` is why the file was not formatted."""

    status: int = 0
    output: bytes = b""
    failure: str | None = None


def run(options: argparse.Namespace) -> int:
    projects = Projects(version=options.mlir_version)
    paths = files.listed(options.paths, projects, options.force_exclude)
    projects.load(paths)

    def outcome_of(path: str) -> _Outcome:
        try:
            with working_on(path):
                return _format(files.read(path), projects, options)
        except CommandError as error:
            return _Outcome(2, failure=str(error))

    outcomes = workers.results(outcome_of, paths)
    terminal.write_source(b"".join(outcome.output for outcome in outcomes))
    for outcome in outcomes:
        if outcome.failure:
            terminal.complain(outcome.failure)
    return max((outcome.status for outcome in outcomes), default=0)


def _format(file: files.File, projects: Projects, options: argparse.Namespace) -> _Outcome:
    document = Document(file.text, plans_for(projects.of(file.path).dialects))
    require_within_limits(file.path, document)
    if (line := conflict_line(document.source)) is not None:
        raise CommandError(f"{file.path}:{line + 1}: not formatted, since it has a merge conflict")
    text = applied(file.text, format_edits(document))
    if options.check or options.diff:
        if text == file.text:
            return _Outcome()
        return _Outcome(1, diff(file, text) if options.diff else os.fsencode(file.path) + b"\n")
    return _Outcome(0, files.save(file, text))
