"""`mlir-analyzer format`."""

import argparse
import os
import sys

from mlir_analyzer.cli import files
from mlir_analyzer.cli.diffs import diff
from mlir_analyzer.cli.discovery import discover
from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.cli.limits import require_within_limits
from mlir_analyzer.features.findings import plans_for
from mlir_analyzer.features.formatting import format_edits
from mlir_analyzer.project.projects import Projects
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import applied


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", default=["."], metavar="PATH", help="a file, a folder, or - for stdin"
    )
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and list the files that would change"
    )
    parser.add_argument("--diff", action="store_true", help="change nothing, and print the changes")
    parser.add_argument(
        "--force-exclude", action="store_true", help="skip excluded files even if they are named"
    )


def run(options: argparse.Namespace) -> int:
    projects, status = Projects(), 0
    for path in discover(options.paths, projects, options.force_exclude):
        try:
            status = max(status, _format(files.read(path), projects, options))
        except CommandError as error:
            print(f"mlir-analyzer: {error}", file=sys.stderr)
            status = 2
    return status


def _format(file: files.File, projects: Projects, options: argparse.Namespace) -> int:
    document = Document(file.text, plans_for(projects.of(file.path).dialects))
    require_within_limits(file.path, document)
    edits = format_edits(document)
    text, output = applied(file.text, edits), sys.stdout.buffer
    if options.check or options.diff:
        if edits:
            output.write(diff(file, text) if options.diff else os.fsencode(file.path) + b"\n")
        return bool(edits)
    if file.path == files.STDIN:
        output.write(file.encoded(text))
    elif edits:
        files.replace(file, text)
    return 0
