"""`mlir-analyzer apply-passes`."""

import argparse

from mlir_analyzer import garbage
from mlir_analyzer.cli import files, terminal
from mlir_analyzer.cli.errors import CommandError, working_on
from mlir_analyzer.cli.opt_tool import add_opt, chosen_opt
from mlir_analyzer.cli.rewriting import add_target, function_spans, read_target, write_result
from mlir_analyzer.project import pipelines
from mlir_analyzer.project.in_place import PassError, apply_passes, sections_of
from mlir_analyzer.project.opt import OptError
from mlir_ir.syntax.edits import applied
from mlir_ir.syntax.source import Source


def add_arguments(parser: argparse.ArgumentParser) -> None:
    forms = "passes, as in canonicalize,cse or 'builtin.module(func.func(cse))'"
    parser.add_argument("pipeline", metavar="PIPELINE", help=forms)
    add_target(parser)
    add_opt(parser, "the opt tool that has the passes", required=True)


def run(options: argparse.Namespace) -> int:
    with working_on(options.file):
        file = read_target(options)
        garbage.tidy()
        try:
            text = _after_passes(file, options)
        except PassError as error:
            line, column = Source(file.text).position(error.offset)
            terminal.remark(f"{file.path}:{line + 1}:{column + 1}: {error}")
            return 1
        except OptError as error:
            raise CommandError(str(error)) from error
        write_result(file, text, options)
    return 0


def _after_passes(file: files.File, options: argparse.Namespace) -> str:
    opt = chosen_opt(options)
    assert opt
    passes = pipelines.pass_names(opt)
    flags = pipelines.typed(options.pipeline, passes).flags
    sections = sections_of(file.text, pipelines.marker_for(file.text, flags, passes))
    functions = function_spans(file, options.function)
    return applied(file.text, apply_passes(opt, flags, file.text, sections, functions))
