"""`mlir-analyzer check`."""

import argparse
import os
import sys
from collections.abc import Iterator
from importlib import import_module

from mlir_analyzer.cli import files
from mlir_analyzer.cli.reports import Report, report
from mlir_analyzer.features.findings import findings, plans_for
from mlir_ir.analysis.document import Document
from mlir_ir.ods.registry import bundled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", default=["."], metavar="PATH", help="a file, a folder, or - for stdin"
    )
    parser.add_argument("--output-format", choices=["full", "json"], default="full")


def run(options: argparse.Namespace) -> int:
    reports = [each for path in _discover(options.paths) for each in _check(path)]
    text = import_module(f"mlir_analyzer.cli.formats.{options.output_format}").render(reports)
    sys.stdout.buffer.write(text.encode(errors="replace"))
    return any(each.severity == "error" for each in reports)


def _discover(paths: list[str]) -> Iterator[str]:
    for path in paths:
        if not os.path.isdir(path):
            yield path
        for folder, _, names in sorted(os.walk(path)):
            yield from (
                os.path.join(folder, name) for name in sorted(names) if name.endswith(".mlir")
            )


def _check(path: str) -> list[Report]:
    document = Document(files.read(path).text, plans_for(bundled()))
    return [report(path, document.source, each) for each in findings(document)]
