"""`mlir-analyzer lower`."""

import argparse
import re

from mlir_analyzer import garbage
from mlir_analyzer.cli import files, terminal
from mlir_analyzer.cli.errors import working_on
from mlir_analyzer.cli.limits import require_within_limits
from mlir_analyzer.cli.rewriting import add_target, read_target, target_spans, write_result
from mlir_analyzer.cli.versions import add_version
from mlir_analyzer.features.lit.stale import stale_checks
from mlir_analyzer.project.projects import Projects
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import Options, Tile, lower
from mlir_passes.registry import NAMES, lowering_named


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = f"the lowerings to apply, in order: any of {', '.join(NAMES)}"
    parser.add_argument("names", type=_names, metavar="NAME[,NAME...]", help=names)
    add_target(parser)
    add_version(parser)
    parser.add_argument(
        "--tile", type=_tile, metavar="8x16", help="unroll ops without inst_data to this size"
    )


def run(options: argparse.Namespace) -> int:
    with working_on(options.file):
        return _lower(read_target(options), options)


def _lower(file: files.File, options: argparse.Namespace) -> int:
    plans = Plans(Projects(version=options.mlir_version).of(file.path).dialects)
    text, stuck = file.text, False
    for name in options.names:
        garbage.tidy()
        document = Document(text, plans)
        require_within_limits(file.path, document)
        spans = target_spans(document, options.function)
        outcome = lower(document, lowering_named(name), spans, Options(options.tile, narrow=False))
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
    write_result(file, text, options)
    return 0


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
