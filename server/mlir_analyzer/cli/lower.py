"""`mlir-analyzer lower`."""

import argparse
import re

from mlir_analyzer.cli import files, garbage, terminal
from mlir_analyzer.cli.diffs import diff
from mlir_analyzer.cli.errors import CommandError, working_on
from mlir_analyzer.cli.limits import require_within_limits
from mlir_analyzer.cli.versions import add_version
from mlir_analyzer.features.lit.stale import stale_checks
from mlir_analyzer.features.lookup.functions import is_function
from mlir_analyzer.project.projects import Projects
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import extent
from mlir_ir.analysis.plans import Plans
from mlir_ir.findings import Span, nearest
from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import Options, Tile, lower
from mlir_passes.registry import NAMES, lowering_named


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = f"the lowerings to apply, in order: any of {', '.join(NAMES)}"
    parser.add_argument("names", type=_names, metavar="NAME[,NAME...]", help=names)
    parser.add_argument("file", metavar="FILE", help="a file, or - for stdin")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--diff", action="store_true", help="print the change, not the result")
    output.add_argument("--in-place", action="store_true", help="rewrite the file")
    add_version(parser)
    parser.add_argument("--function", metavar="NAME", help="lower only this function")
    parser.add_argument(
        "--tile", type=_tile, metavar="8x16", help="unroll ops without inst_data to this size"
    )


def run(options: argparse.Namespace) -> int:
    if options.in_place and options.file == files.STDIN:
        raise CommandError("--in-place needs a file, not standard input")
    with working_on(options.file):
        return _lower(files.read(options.file), options)


def _lower(file: files.File, options: argparse.Namespace) -> int:
    plans = Plans(Projects(version=options.mlir_version).of(file.path).dialects)
    text, stuck = file.text, False
    for name in options.names:
        garbage.make_room(len(text))
        document = Document(text, plans)
        require_within_limits(file.path, document)
        spans = _spans(document, options.function)
        outcome = lower(document, lowering_named(name), spans, Options(options.tile))
        for left in outcome.left:
            line, column = document.source.position(left.start)
            where = f"{file.path}:{line + 1}:{column + 1}"
            terminal.remark(f"{where}: {name} leaves {left.name}: {left.reason}")
        if outcome.failure:
            terminal.remark(f"{file.path}: cannot apply {name}: {outcome.failure}")
            return 1
        if stale := stale_checks(document, name, outcome.edits):
            terminal.remark(f"{file.path}: {stale}")
        stuck |= bool(outcome.left)
        text = applied(text, outcome.edits)

    if stuck and text == file.text:
        return 1
    if options.in_place:
        files.save(file, text)
    else:
        terminal.write_source(diff(file, text) if options.diff else file.encoded(text))
    return 0


def _spans(document: Document, function: str | None) -> list[Span]:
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


def _names(text: str) -> list[str]:
    names = text.split(",")
    for name in names:
        if name not in NAMES:
            raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(NAMES)}")
    return names


def _tile(text: str) -> Tile:
    if not re.fullmatch(r"[1-9][0-9]{0,8}(x[1-9][0-9]{0,8})*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 8x16")
    return tuple(map(int, text.split("x")))
