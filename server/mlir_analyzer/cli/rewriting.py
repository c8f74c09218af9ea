"""What rewriting commands share: the file, the functions, and where the result goes."""

import argparse

from mlir_analyzer.cli import files, terminal
from mlir_analyzer.cli.diffs import diff
from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.cli.limits import require_within_limits
from mlir_analyzer.features.lookup.functions import is_function
from mlir_analyzer.project.projects import Projects
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import extent
from mlir_ir.analysis.plans import Plans
from mlir_ir.findings import Span, nearest


def add_target(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file, or - for stdin")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--diff", action="store_true", help="print the change, not the result")
    output.add_argument("--in-place", action="store_true", help="rewrite the file")
    parser.add_argument("--function", metavar="NAME", help="change only this function")


def read_target(options: argparse.Namespace) -> files.File:
    if options.in_place and options.file == files.STDIN:
        raise CommandError("--in-place needs a file, not standard input")
    return files.read(options.file)


def target_spans(document: Document, function: str | None) -> list[Span]:
    if function is None:
        return [(0, len(document.source))]
    name = function.removeprefix("@")
    functions = [op for op in document.walk() if op.plan.symbol is not None and is_function(op)]
    spans = [extent(document.source, op) for op in functions if op.plan.symbol == name]
    if not spans:
        match = nearest(name, (op.plan.symbol or "" for op in functions))
        raise CommandError(
            f"there is no function @{name}" + f"; did you mean @{match}?" * bool(match)
        )
    return spans


def function_spans(file: files.File, name: str | None) -> list[Span]:
    """There are none without a name."""
    if name is None:
        return []
    document = Document(file.text, Plans(Projects().of(file.path).dialects))
    require_within_limits(file.path, document)
    return target_spans(document, name)


def write_result(file: files.File, text: str, options: argparse.Namespace) -> None:
    if options.in_place:
        files.save(file, text)
    else:
        terminal.write_source(diff(file, text) if options.diff else file.encoded(text))
