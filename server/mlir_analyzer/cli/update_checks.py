"""`mlir-analyzer update-checks`."""

import argparse

from mlir_analyzer import garbage
from mlir_analyzer.cli import files, terminal
from mlir_analyzer.cli.diffs import diff
from mlir_analyzer.cli.errors import CommandError, working_on
from mlir_analyzer.cli.opt_tool import add_opt, chosen_opt
from mlir_analyzer.cli.rewriting import function_spans
from mlir_analyzer.lit.updating import update_checks
from mlir_analyzer.project.opt import OptError
from mlir_ir.syntax.edits import applied


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a test, or - for stdin")
    parser.add_argument("--diff", action="store_true", help="print the change, and write nothing")
    parser.add_argument("--function", metavar="NAME", help="update only this function's lines")
    parser.add_argument("--prefix", metavar="NAME", help="the prefix to update; CHECK by default")
    add_opt(parser, "the opt tool that stands for the one in the RUN lines", required=True)


def run(options: argparse.Namespace) -> int:
    opt, status = chosen_opt(options), 0
    assert opt
    for path in options.files:
        try:
            with working_on(path):
                file = files.read(path)
                garbage.tidy()
                functions = function_spans(file, options.function)
                try:
                    edits, remarks = update_checks(opt, file.text, path, options.prefix, functions)
                except OptError as error:
                    edits, remarks, status = [], [str(error)], max(status, 1)
                text = applied(file.text, edits)
                terminal.write_source(diff(file, text) if options.diff else files.save(file, text))
        except CommandError as error:
            terminal.complain(error)
            status = 2
        else:
            for remark in remarks:
                terminal.remark(f"{path}: {remark}")
    return status
