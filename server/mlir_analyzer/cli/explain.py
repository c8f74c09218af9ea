"""`mlir-analyzer explain`."""

import argparse
import sys

from mlir_analyzer.cli import terminal
from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.features.diagnostics.explanations import headline, reference, section
from mlir_analyzer.project.configuration import checked_code
from mlir_analyzer.project.rules import ALL, CODES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "code", nargs="?", metavar="CODE", help="a finding's code, or `all`; without one, a list"
    )


def run(options: argparse.Namespace) -> int:
    if options.code is None:
        width = max(map(len, CODES))
        text = "".join(f"{code:{width}}  {headline(code)}\n" for code in CODES)
    else:
        try:
            text = reference() if checked_code(options.code) == ALL else section(options.code)
        except ValueError as error:
            raise CommandError(str(error)) from error
    terminal.write(sys.stdout, text)
    return 0
